/** The links that follow from the objects themselves. */
import { listAt, textAt } from '../../kube/fields';
import { describeObject, groupOf, podTemplateOf, typeOf, type KubeObject } from '../../kube/object';
import { isBuiltInGroup } from '../../kube/scope';
import type { PlainRelease } from '../model';
import type { Problem } from '../../kube/errors';
import { isAmongGroups, providersOf } from '../../kube/ecosystem/products';
import type { Providers } from './declared';
import type { Guard, Guards } from './guards';
import { definedBy, definitionOf, HELM_RELEASE, isOpaque } from '../../kube/well-known';
import type { Links } from './links';
import { existingNamespaces, namespaceOwners, namespacesUsedBy } from '../rules/namespaces';
import type { ClusterFacts } from '../../core/cluster-props';
import { precedes } from './steps';

export const USES_NAMESPACE = 'uses the namespace';

type Releases = readonly PlainRelease[];

/** Links that give way, collected by the release that they lead to, so that each costs one walk of the graph. */
export class Preferences {
  private readonly waiting = new Map<PlainRelease, Map<PlainRelease, string>>();

  add(release: PlainRelease, first: PlainRelease, reason: string): void {
    const reasons = this.waiting.get(first) ?? new Map<PlainRelease, string>();
    if (!reasons.has(release)) this.waiting.set(first, reasons.set(release, reason));
  }

  /** Returns those that have given way. */
  settle(links: Links): { release: PlainRelease; first: PlainRelease; reason: string }[] {
    return [...this.waiting].flatMap(([first, waiting]) => {
      links.prefer(waiting, first);
      return [...waiting]
        .filter(([release]) => release !== first && !links.of(release).has(first))
        .map(([release, reason]) => ({ release, first, reason }));
    });
  }
}

/** The release that holds each object for which `keyOf` has a key. */
function holders(releases: Releases, keyOf: (object: KubeObject) => string | undefined): Map<string, PlainRelease> {
  const found = new Map<string, PlainRelease>();
  for (const release of releases) {
    for (const { json } of release.objects) {
      const key = keyOf(json);
      if (key !== undefined) found.set(key, release);
    }
  }
  return found;
}

function holdersOfType(releases: Releases, type: string): Map<string, PlainRelease> {
  return holders(releases, (json) =>
    typeOf(json) === type ? `${json.metadata.namespace}/${json.metadata.name}` : undefined,
  );
}

export function linkNamespaces(releases: Releases, facts: ClusterFacts, links: Links): void {
  const owners = namespaceOwners(releases);
  const existing = existingNamespaces(facts);
  const preferences = new Preferences();
  for (const release of releases) {
    for (const name of namespacesUsedBy(release).keys()) {
      const owner = owners.get(name);
      // A step ahead of the release that makes its namespace can only be for an upgrade, when that is there.
      if (owner && precedes(release, owner)) continue;
      // A release that only labels a namespace which is there anyway can come later.
      if (owner && existing.has(name)) preferences.add(release, owner, `${USES_NAMESPACE} ${name}`);
      else if (owner) links.need(release, owner, `${USES_NAMESPACE} ${name}`);
    }
  }
  preferences.settle(links);
}

/** Flux holds a HelmRelease back for those in its `dependsOn`, so waiting for it earlier would never end. */
export function linkHelmReleases(releases: Releases, links: Links): void {
  const charts = holdersOfType(releases, HELM_RELEASE);
  for (const release of new Set(charts.values())) {
    for (const { json } of release.objects.filter((object) => typeOf(object.json) === HELM_RELEASE)) {
      for (const reference of listAt(json, 'spec', 'dependsOn')) {
        const key = `${textAt(reference, 'namespace') ?? json.metadata.namespace}/${textAt(reference, 'name')}`;
        const first = charts.get(key);
        if (first) links.need(release, first, `depends on the HelmRelease ${key}`);
      }
    }
  }
}

/** A custom object comes after its CRD or APIService, or else after whatever provides its API group. Warns of circles. */
export function linkKinds(releases: Releases, providers: Providers, links: Links): Problem[] {
  const definitions = holders(releases, definedBy);
  const servers = releases.filter(({ declared }) => declared.serves.length > 0);
  const providersOfGroup = (group: string): Releases => [
    ...servers.filter(({ declared }) => isAmongGroups(group, declared.serves)),
    ...[group, ...providersOf(group)].flatMap((name) => providers.get(name) ?? []),
  ];
  const [defined, provided] = [new Preferences(), new Preferences()];
  for (const release of releases) {
    for (const { json } of release.objects) {
      const group = groupOf(json);
      if (isBuiltInGroup(group)) continue;
      const definer = definitionOf(json, definitions);
      const reason = `uses the kind ${json.kind}`;
      if (definer) defined.add(release, definer, reason);
      else for (const first of providersOfGroup(group)) provided.add(release, first, reason);
    }
  }
  const circles = defined.settle(links);
  provided.settle(links);
  return circles.map(({ release, first, reason }) => ({
    where: release.path,
    message: `${reason}, but ${first.name}, which defines it, waits for this release, so a new cluster gets neither. Move the CRD to a release of its own.`,
  }));
}

function needsPodNetwork(object: KubeObject): boolean {
  const template = podTemplateOf(object);
  return template !== undefined && !template.spec?.hostNetwork;
}

/** Pods come after the CNI, as do charts, which most likely have some. Warns of pods that the CNI waits for. */
export function linkNetwork(releases: Releases, cnis: Releases, links: Links): Problem[] {
  if (cnis.length === 0) return [];
  const waiting = releases.filter(({ objects }) => objects.some(({ json }) => needsPodNetwork(json) || isOpaque(json)));
  const reasons = new Map(waiting.map((release) => [release, 'needs the pod network']));
  for (const cni of cnis) links.prefer(reasons, cni);

  const names = cnis.map(({ name }) => name).join(', ');
  return [...links.closure(cnis)].flatMap((release) => {
    const stuck = cnis.includes(release) ? undefined : release.objects.find(({ json }) => needsPodNetwork(json));
    if (!stuck) return [];
    const message = `${describeObject(stuck.json)} needs the pod network, but ${names} waits for ${release.name}, so a new cluster never gets one. Move it to another release, or give it hostNetwork.`;
    return { where: stuck.source, message };
  });
}

/** A webhook's server comes before its configuration, and both before what it guards. */
export function linkWebhooks(releases: Releases, guards: Guards, links: Links): void {
  if (guards.all.length === 0) return;
  const services = holdersOfType(releases, '/Service');
  const serverOf = ({ service, release }: Guard): PlainRelease =>
    (service && services.get(`${service.namespace}/${service.name}`)) ?? release;

  const preferences = new Preferences();
  for (const guard of guards.all)
    preferences.add(guard.release, serverOf(guard), `registers the webhook ${guard.name}`);
  for (const release of releases) {
    for (const { json } of release.objects) {
      for (const guard of [...guards.of(json), ...guards.ofPods(json)]) {
        const reason = `is guarded by the webhook ${guard.name}`;
        preferences.add(release, serverOf(guard), reason);
        preferences.add(release, guard.release, reason);
      }
    }
  }
  preferences.settle(links);
}
