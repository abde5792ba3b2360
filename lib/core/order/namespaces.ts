/** Gives every namespace that a cluster's releases use one owner. */
import { Chart } from 'cdk8s';
import { RootConstruct, type IConstruct } from 'constructs';
import { textAt } from '../../kube/fields';
import { compareText, unlessEmpty, valueAt, when } from '../../kube/json';
import { podTemplateOf, typeOf, type KubeObject } from '../../kube/object';
import { baselineViolations, ENFORCE_LABEL } from '../../kube/pod-security';
import type { Labels } from '../../kube/workload';
import type { Cluster } from '../cluster';
import type { RenderedCluster, RenderedObject, RenderedRelease } from '../collect';
import { HELM_RELEASE, NAMESPACE } from './kinds';

/** The release that holds the Namespaces which no other one makes. */
const OWNER = 'namespaces';
const BUILT_IN = ['default', 'kube-node-lease', 'kube-public', 'kube-system'];
const OF_COZYSTACK = ['cozy-public', 'cozy-system', 'tenant-root'];
const USE = 'groundwork:namespace';

/** What a release needs of a namespace that its objects do not show. It counts if synthesis adds that Namespace. */
export interface NamespaceUse {
  readonly name: string;
  /** Pods that an operator or a Helm chart starts there need more than the `baseline` Pod Security level allows. */
  readonly privileged?: boolean;
  /** Labels that it must have, such as one that exempts it from the release's own webhook. */
  readonly labels?: Labels;
}

/** Declares that a release uses a namespace. */
export function useNamespace(release: Chart, use: NamespaceUse): void {
  release.node.addMetadata(USE, use, { stackTrace: false });
}

function declaredUses({ chart }: RenderedRelease): NamespaceUse[] {
  return chart.node.metadata.filter(({ type }) => type === USE).map(({ data }) => data as NamespaceUse);
}

/** The namespace that a HelmRelease installs into, where that is not its own. */
function targetOf(object: KubeObject): string | undefined {
  return typeOf(object) === HELM_RELEASE ? textAt(object, 'spec', 'targetNamespace') : undefined;
}

/** The namespaces that a release needs, each with the first construct that does. */
export function namespacesUsedBy(release: RenderedRelease): Map<string, IConstruct> {
  const used = new Map<string, IConstruct>(declaredUses(release).map(({ name }) => [name, release.chart]));
  for (const { json, source } of release.objects) {
    for (const name of [json.metadata.namespace, targetOf(json)]) if (name && !used.has(name)) used.set(name, source);
  }
  return used;
}

/** The release that makes each namespace. A Namespace object counts before one that appears at run time. */
export function namespaceOwners(releases: readonly RenderedRelease[]): Map<string, RenderedRelease> {
  const written = new Map<string, RenderedRelease>();
  const atRuntime = new Map<string, RenderedRelease>();
  for (const release of releases) {
    for (const { kind, name } of release.declared?.runtimeObjects ?? []) {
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
export function existingNamespaces({ facts: { existingNamespaces, provides, delivery } }: Cluster): Set<string> {
  const ofTool = delivery.tool === 'kubectl' ? [] : [delivery.namespace];
  return new Set([
    ...BUILT_IN,
    ...existingNamespaces,
    ...ofTool,
    ...when(provides.includes('cozystack'), ...OF_COZYSTACK),
  ]);
}

/**
 * Adds the Namespaces that nothing makes. They share a release of their own, so that their owner does not change as
 * releases come and go, and no release waits for another's pods to get a namespace.
 */
export function addNamespaces({ cluster, releases }: RenderedCluster): RenderedCluster {
  const existing = existingNamespaces(cluster);
  const owners = namespaceOwners(releases);
  const missing = new Map<string, IConstruct>();
  for (const release of releases) {
    for (const [name, user] of namespacesUsedBy(release)) {
      if (!existing.has(name) && !owners.has(name) && !missing.has(name)) missing.set(name, user);
    }
  }
  if (missing.size === 0) return { cluster, releases };

  const labels = labelsOf(missing, releases);
  const added = [...missing]
    .sort(([a], [b]) => compareText(a, b))
    .map(([name, source]): RenderedObject => {
      const needed = unlessEmpty(labels.get(name));
      const metadata = needed ? { name, labels: needed } : { name };
      return { json: { apiVersion: 'v1', kind: 'Namespace', metadata }, source };
    });
  // The chart is outside the user's tree, which synthesis must not change.
  const owner = releases.find(({ name }) => name === OWNER) ?? {
    name: OWNER,
    chart: new Chart(new RootConstruct(cluster.node.id), OWNER),
    objects: [],
  };
  const others = releases.filter((release) => release !== owner);
  return { cluster, releases: [{ ...owner, objects: [...added, ...owner.objects] }, ...others] };
}

function labelsOf(namespaces: ReadonlyMap<string, unknown>, releases: readonly RenderedRelease[]): Map<string, Labels> {
  const found = new Map<string, Labels>();
  const add = ({ name, privileged, labels }: NamespaceUse): void => {
    found.set(name, { ...found.get(name), ...labels, ...(privileged && { [ENFORCE_LABEL]: 'privileged' }) });
  };
  for (const release of releases) {
    declaredUses(release).forEach(add);
    for (const { json } of release.objects) {
      const name = json.metadata.namespace ?? '';
      const template = namespaces.has(name) && podTemplateOf(json);
      if (template) add({ name, privileged: baselineViolations(template).length > 0 });
    }
  }
  return found;
}
