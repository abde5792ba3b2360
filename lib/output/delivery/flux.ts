import type { Cluster } from '../../core/cluster';
import { deliveryName, type FluxDelivery } from '../../core/delivery-props';
import type { Problem } from '../../core/errors';
import type { OrderedRelease } from '../../core/graph';
import { CRD, isOpaque } from '../../core/order/kinds';
import { textAt } from '../../kube/fields';
import { unlessEmpty, type JsonMap } from '../../kube/json';
import { describeObject, groupOf, podTemplatePath, typeOf, type KubeObject } from '../../kube/object';
import { isBuiltInGroup, isClusterScoped } from '../../kube/scope';
import { entryFolder, repositoryPath, type Entry } from './paths';

/** Flux would otherwise wait a whole interval after a failure. */
const RETRY_INTERVAL = '1m';

/** A Kustomization for each release, and the root that applies them. */
export function fluxEntry(cluster: Cluster, releases: readonly OrderedRelease[], flux: FluxDelivery): Entry {
  const { namespace, source: sourceRef, interval, timeout, prune } = flux;
  const kustomization = (name: string, folder: string, spec: JsonMap): KubeObject => ({
    apiVersion: 'kustomize.toolkit.fluxcd.io/v1',
    kind: 'Kustomization',
    metadata: { name, namespace },
    spec: {
      sourceRef,
      path: `./${repositoryPath(cluster, flux, folder)}`,
      interval,
      retryInterval: RETRY_INTERVAL,
      timeout,
      ...spec,
    },
  });
  const child = (release: OrderedRelease): KubeObject =>
    kustomization(deliveryName(cluster, release.name), release.name, {
      prune,
      ...health(release),
      dependsOn: unlessEmpty([...release.after.keys()].map((name) => ({ name: deliveryName(cluster, name) }))),
    });

  return {
    // The root always prunes: a child's own setting decides whether its objects go with it. Deleting the root must
    // not take the cluster down.
    root: kustomization(deliveryName(cluster), entryFolder(flux), { prune: true, deletionPolicy: 'Orphan' }),
    children: new Map(releases.map((release) => [release.name, child(release)])),
  };
}

/** What Flux would refuse: kubectl and Argo CD have a default namespace, and Flux has none. */
export function fluxProblems(releases: readonly OrderedRelease[]): Problem[] {
  const isLost = (json: KubeObject): boolean =>
    !json.metadata.namespace && isBuiltInGroup(groupOf(json)) && !isClusterScoped(json);
  return releases
    .flatMap(({ objects }) => objects.filter(({ json }) => isLost(json)))
    .map(({ json, source }) => ({
      where: source.node.path,
      message: `${describeObject(json)} has no namespace, which Flux refuses. Give it one, or give its Chart one.`,
    }));
}

/** Whether a workload's pods are replaced only when something deletes them. */
export function rollsOnDelete(object: KubeObject): boolean {
  return textAt(object, 'spec', 'updateStrategy', 'type') === 'OnDelete';
}

/**
 * Flux takes a DaemonSet for ready once all its pods are new. Under OnDelete that is the work of an upgrade step,
 * which in turn waits for this release, so there the release's other workloads stand for it.
 */
function health({ objects }: OrderedRelease): JsonMap {
  const isStuck = (object: KubeObject): boolean => object.kind === 'DaemonSet' && rollsOnDelete(object);
  if (!objects.some(({ json }) => isStuck(json))) return { wait: true };
  const healthChecks = objects
    .map(({ json }) => json)
    .filter((json) => !isStuck(json) && (podTemplatePath(json) || typeOf(json) === CRD || isOpaque(json)))
    .map(({ apiVersion, kind, metadata: { name, namespace } }) => ({ apiVersion, kind, name, namespace }));
  return { healthChecks: unlessEmpty(healthChecks) };
}
