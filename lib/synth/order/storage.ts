/** The links of volumes: what claims one comes after its StorageClass. */
import type { ClusterFacts } from '../../core/cluster-props';
import { productOf } from '../../kube/ecosystem/products';
import type { Problem } from '../../kube/errors';
import { listAt, textAt } from '../../kube/fields';
import { when } from '../../kube/json';
import { typeOf, type KubeObject } from '../../kube/object';
import type { PlainRelease } from '../model';
import type { Providers } from './declared';
import { Preferences } from './inferred';
import type { Links } from './links';

/** What a cluster's `provides` lists if its default StorageClass is made by other means. */
const DEFAULT_CLASS = 'default-storage-class';

/** A class by its name, or the default one. */
type Wanted = string | undefined;

function classesOf(object: KubeObject): Wanted[] {
  const type = typeOf(object);
  const templates = type === 'apps/StatefulSet' ? listAt(object, 'spec', 'volumeClaimTemplates') : [];
  return [...templates, ...when(type === '/PersistentVolumeClaim', object)].map((claim) =>
    textAt(claim, 'spec', 'storageClassName'),
  );
}

function holdersOfClasses(releases: readonly PlainRelease[]): Map<Wanted, PlainRelease> {
  const holders = new Map<Wanted, PlainRelease>();
  for (const release of releases) {
    if (release.declared.provides.includes(DEFAULT_CLASS)) holders.set(undefined, release);
    for (const { json } of release.objects) {
      if (typeOf(json) !== 'storage.k8s.io/StorageClass') continue;
      holders.set(json.metadata.name, release);
      const isDefault = textAt(json, 'metadata', 'annotations', 'storageclass.kubernetes.io/is-default-class');
      if (isDefault === 'true') holders.set(undefined, release);
    }
  }
  return holders;
}

/** Warns where the cluster's storage driver brings no class unasked, and a release needs the default one. */
export function linkStorage(
  releases: readonly PlainRelease[],
  facts: ClusterFacts,
  providers: Providers,
  links: Links,
): Problem[] {
  const holders = holdersOfClasses(releases);
  const [driver] = [...providers].flatMap(([name, releases]) => (productOf(name).makesVolumes ? releases : []));
  const preferences = new Preferences();
  const unserved: PlainRelease[] = [];
  for (const release of releases) {
    const visible = release.objects.flatMap(({ json }) => classesOf(json));
    for (const name of new Set([...visible, ...when(release.declared.claimsVolumes, undefined)])) {
      const holder = holders.get(name);
      const first = holder ?? (name === undefined ? driver : undefined);
      if (first) preferences.add(release, first, `needs volumes of the ${name ?? 'default'} class`);
      if (first && !holder) unserved.push(release);
    }
  }
  preferences.settle(links);

  const [first] = unserved;
  if (!first || facts.provides.includes(DEFAULT_CLASS)) return [];
  const others = unserved.length > 1 ? `, as do ${unserved.length - 1} other releases` : '';
  const message = `needs volumes of the default StorageClass${others}. Nothing makes one, so a new cluster stops there. Give ${driver?.path} a storage pool and a default class, or list "${DEFAULT_CLASS}" in the cluster's "provides".`;
  return [{ where: first.path, message }];
}
