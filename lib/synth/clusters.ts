import { Chart } from 'cdk8s';
import type { IConstruct } from 'constructs';
import { Cluster } from '../core/cluster';
import { GroundworkError, suggest, throwIfAny, type Problem } from '../kube/errors';

/** Where the error is placed when an app lacks the cluster that was asked for. */
export const CLUSTER_FLAG = '--cluster';

/** The clusters of an app, or only the named one. */
export function selectClusters(app: IConstruct, only?: string): Cluster[] {
  const clusters = clustersIn(app);
  throwIfAny(nameClashes(clusters.map(({ name, node }) => ({ name, path: node.path || name }))));
  if (only === undefined) return clusters;
  const selected = clusters.filter(
    (cluster) => cluster.name === only || cluster._scope.node.tryFindChild(only) === cluster,
  );
  if (selected.length > 0) return selected;
  const fix = suggest(
    only,
    clusters.map(({ name }) => name),
  );
  throw new GroundworkError({ where: CLUSTER_FLAG, message: `the app has no cluster "${only}". ${fix}` });
}

/** Charts outside any cluster are refused, since they would have no folder. */
function clustersIn(scope: IConstruct): Cluster[] {
  if (Cluster.isCluster(scope)) return [scope];
  if (!Chart.isChart(scope)) return scope.node.children.flatMap(clustersIn);
  throw new GroundworkError({
    where: scope.node.path,
    message: "is in no cluster. Create it in one: new Cluster(app, 'prod') is its scope.",
  });
}

/** A problem for each construct whose folder name an earlier one has. */
export function nameClashes(constructs: readonly { name: string; path: string }[]): Problem[] {
  const owners = new Map<string, string>();
  return constructs.flatMap(({ name, path }) => {
    const owner = owners.get(name);
    owners.set(name, owner ?? path);
    return owner === undefined
      ? []
      : { where: path, message: `is named "${name}", as ${owner} is. Rename one of them.` };
  });
}
