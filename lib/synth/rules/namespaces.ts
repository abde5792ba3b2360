/** Gives every namespace that a cluster's releases use one owner. */
import { kubeVersionOf } from '../../core/cluster';
import type { ClusterFacts } from '../../core/cluster-props';
import { noDeclarations, type NamespaceUse } from '../../core/declarations';
import { productOf } from '../../kube/ecosystem/products';
import { textAt } from '../../kube/fields';
import { compareText, unlessEmpty, valueAt } from '../../kube/json';
import { podTemplateOf, typeOf, type KubeObject } from '../../kube/object';
import { baselineViolations, ENFORCE_LABEL } from '../../kube/pod-security';
import type { Labels } from '../../kube/workload';
import type { PlainCluster, PlainObject, PlainRelease } from '../model';
import { HELM_RELEASE, NAMESPACE } from '../../kube/well-known';

/** The release that holds the Namespaces which no other one makes. */
const OWNER = 'namespaces';
const BUILT_IN = ['default', 'kube-node-lease', 'kube-public', 'kube-system'];

/** The namespace that a HelmRelease installs into, where that is not its own. */
function targetOf(object: KubeObject): string | undefined {
  return typeOf(object) === HELM_RELEASE ? textAt(object, 'spec', 'targetNamespace') : undefined;
}

/** The namespaces that a release needs, each with the path of the first construct that does. */
export function namespacesUsedBy(release: PlainRelease): Map<string, string> {
  const used = new Map<string, string>(release.declared.namespaces.map(({ name }) => [name, release.path]));
  for (const { json, source } of release.objects) {
    for (const name of [json.metadata.namespace, targetOf(json)]) if (name && !used.has(name)) used.set(name, source);
  }
  return used;
}

/** The release that makes each namespace. A Namespace object counts before one that appears at run time. */
export function namespaceOwners(releases: readonly PlainRelease[]): Map<string, PlainRelease> {
  const written = new Map<string, PlainRelease>();
  const atRuntime = new Map<string, PlainRelease>();
  for (const release of releases) {
    for (const { kind, name } of release.declared.creates) {
      if (kind === 'Namespace') atRuntime.set(name, release);
    }
    for (const { json } of release.objects) {
      if (typeOf(json) === NAMESPACE) written.set(json.metadata.name, release);
      const target = targetOf(json);
      if (target && valueAt(json, ['spec', 'install', 'createNamespace']) === true) atRuntime.set(target, release);
    }
  }
  return new Map([...atRuntime, ...written]);
}

/** The namespaces that are there before any release is. */
export function existingNamespaces({ existingNamespaces, provides, delivery }: ClusterFacts): Set<string> {
  const ofTool = delivery.tool === 'kubectl' ? [] : [delivery.namespace];
  return new Set([
    ...BUILT_IN,
    ...existingNamespaces,
    ...ofTool,
    ...provides.flatMap((name) => productOf(name).namespaces ?? []),
  ]);
}

/**
 * Adds the Namespaces that nothing makes. They share a release of their own, so that their owner does not change as
 * releases come and go, and no release waits for another's pods to get a namespace.
 */
export function addNamespaces(cluster: PlainCluster): PlainCluster {
  const { releases } = cluster;
  const existing = existingNamespaces(cluster.facts);
  const owners = namespaceOwners(releases);
  const missing = new Map<string, string>();
  for (const release of releases) {
    for (const [name, user] of namespacesUsedBy(release)) {
      if (!existing.has(name) && !owners.has(name) && !missing.has(name)) missing.set(name, user);
    }
  }
  if (missing.size === 0) return cluster;

  const labels = labelsOf(missing, cluster);
  const added = [...missing]
    .sort(([a], [b]) => compareText(a, b))
    .map(([name, source]): PlainObject => {
      const needed = unlessEmpty(labels.get(name));
      const metadata = needed ? { name, labels: needed } : { name };
      return { json: { apiVersion: 'v1', kind: 'Namespace', metadata }, source, place: source, isAdded: true };
    });
  const owner = releases.find(({ name }) => name === OWNER) ?? {
    name: OWNER,
    id: OWNER,
    path: `${cluster.path}/${OWNER}`,
    declared: noDeclarations(),
    dependsOn: [],
    deleteHooks: [],
    objects: [],
  };
  const others = releases.filter((release) => release !== owner);
  return { ...cluster, releases: [{ ...owner, objects: [...added, ...owner.objects] }, ...others] };
}

function labelsOf(namespaces: ReadonlyMap<string, unknown>, { releases, facts }: PlainCluster): Map<string, Labels> {
  const found = new Map<string, Labels>();
  const add = ({ name, privileged, labels }: NamespaceUse): void => {
    found.set(name, { ...found.get(name), ...labels, ...(privileged && { [ENFORCE_LABEL]: 'privileged' }) });
  };
  for (const release of releases) {
    release.declared.namespaces.forEach(add);
    for (const { json } of release.objects) {
      const name = json.metadata.namespace ?? '';
      const template = namespaces.has(name) && podTemplateOf(json);
      if (template) add({ name, privileged: baselineViolations(template, kubeVersionOf(facts).minor).length > 0 });
    }
  }
  return found;
}
