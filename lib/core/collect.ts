import { ApiObject, Chart } from 'cdk8s';
import type { IConstruct } from 'constructs';
import { Manifest } from '../kube/manifest';
import { isKubeObject, type KubeObject } from '../kube/object';
import { isClusterScoped } from '../kube/scope';
import { Cluster } from './cluster';
import { GroundworkError, messageOf, throwIfAny, type Problem } from './errors';
import { reportProgress } from './progress';
import { chartName, Release, type Declarations } from './release';

/** A final object, and the construct that made it. */
export interface RenderedObject {
  readonly json: KubeObject;
  readonly source: IConstruct;
}

/** A chart as plain JSON. A user's own Chart declares nothing. */
export interface RenderedRelease {
  readonly name: string;
  readonly chart: Chart;
  readonly declared?: Declarations;
  readonly objects: RenderedObject[];
}

export interface RenderedCluster {
  readonly cluster: Cluster;
  readonly releases: readonly RenderedRelease[];
}

/** The clusters of an app. Charts outside them are refused, since they would have no folder. */
export function clustersIn(scope: IConstruct): Cluster[] {
  if (Cluster.isCluster(scope)) return [scope];
  if (!Chart.isChart(scope)) return scope.node.children.flatMap(clustersIn);
  throw new GroundworkError({
    where: scope.node.path,
    message: "is in no cluster. Create it in one: new Cluster(app, 'prod') is its scope.",
  });
}

export interface RenderOptions {
  /** Nobody will change or keep the objects, so they need not be copies. */
  readonly borrow?: boolean;
}

/** Renders a cluster in one walk. Stock cdk8s revalidates the whole app for each chart instead. */
export function renderCluster(cluster: Cluster, { borrow = false }: RenderOptions = {}): RenderedCluster {
  const releases: RenderedRelease[] = [];
  const problems: Problem[] = [];

  function visit(construct: IConstruct, outer?: RenderedRelease): void {
    const report = (message: string): number => problems.push({ where: construct.node.path, message });
    const release = Chart.isChart(construct) ? emptyRelease(construct) : outer;
    if (release && release !== outer) {
      reportProgress('rendering', release.name);
      releases.push(release);
    }
    if (construct !== cluster && Cluster.isCluster(construct)) report('is inside another cluster. Move it to the app.');
    construct.node.validate().forEach(report);
    if (ApiObject.isApiObject(construct)) {
      try {
        release?.objects.push({ json: renderObject(construct, borrow), source: construct });
      } catch (error) {
        report(messageOf(error));
      }
    }
    for (const child of construct.node.children) visit(child, release);
  }

  visit(cluster);
  throwIfAny([...problems, ...nameClashes(releases.map(({ name, chart }) => [name, chart]))]);
  return { cluster, releases };
}

/** A problem for each construct whose folder name an earlier one has. */
export function nameClashes(named: readonly (readonly [string, IConstruct])[]): Problem[] {
  const owners = new Map<string, IConstruct>();
  return named.flatMap(([name, construct]) => {
    const owner = owners.get(name);
    owners.set(name, owner ?? construct);
    if (!owner) return [];
    return { where: construct.node.path, message: `is named "${name}", as ${owner.node.path} is. Rename one of them.` };
  });
}

function emptyRelease(chart: Chart): RenderedRelease {
  return Release.isRelease(chart)
    ? { name: chart.releaseName, chart, declared: chart._declared, objects: [] }
    : { name: chartName(chart), chart, objects: [] };
}

function renderObject(object: ApiObject, borrow: boolean): KubeObject {
  const json: unknown = borrow && Manifest.isManifest(object) ? object._borrowJson() : object.toJson();
  if (!isKubeObject(json)) throw new Error('lacks apiVersion, kind or metadata.name. Give it all three.');
  // cdk8s stamps a chart's namespace on every object, whatever its scope.
  const stamped = !Manifest.isManifest(object) && json.metadata.namespace === object.chart.namespace;
  if (stamped && isClusterScoped(json)) delete json.metadata.namespace;
  return json;
}
