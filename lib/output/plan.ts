import type { IConstruct } from 'constructs';
import { checkCluster } from '../checks/synthesis';
import type { Cluster } from '../core/cluster';
import { clustersIn, nameClashes, renderCluster } from '../core/collect';
import { GroundworkError, suggest, throwIfAny, type Problem } from '../core/errors';
import { orderReleases, type OrderedRelease } from '../core/graph';
import { applyImagePolicy, changesObjects } from '../core/image-rewrite';
import { addNamespaces } from '../core/order/namespaces';
import { annotateRelease } from './delivery/annotations';
import { fluxProblems } from './delivery/flux';

/** A cluster's releases, checked and in order: all that is needed to write its folder. */
export interface ClusterPlan {
  readonly cluster: Cluster;
  readonly releases: readonly OrderedRelease[];
  readonly warnings: readonly Problem[];
}

/** The clusters of an app, or only the named one. */
export function selectClusters(app: IConstruct, only?: string): Cluster[] {
  const clusters = clustersIn(app);
  throwIfAny(nameClashes(clusters.map((cluster) => [cluster.name, cluster])));
  if (only === undefined) return clusters;
  const selected = clusters.filter(({ name, node }) => name === only || node.id === only);
  if (selected.length > 0) return selected;
  const mend = suggest(
    only,
    clusters.map(({ name }) => name),
  );
  throw new GroundworkError({ where: '--cluster', message: `the app has no cluster "${only}". ${mend}` });
}

export function planCluster(cluster: Cluster): ClusterPlan {
  const rendered = renderCluster(cluster, { borrow: !changesObjects(cluster.facts.images) });
  const order = orderReleases(addNamespaces(applyImagePolicy(rendered)));
  const { delivery } = cluster.facts;
  if (delivery.tool === 'flux') throwIfAny(fluxProblems(order.releases));
  const releases = order.releases.map((release) => annotateRelease(release, cluster));
  const declared = releases.flatMap((release) => release.declared?.warnings ?? []);
  return { cluster, releases, warnings: [...declared, ...order.warnings, ...checkCluster({ cluster, releases })] };
}
