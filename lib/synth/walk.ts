/** The one step that sees constructs. Stock cdk8s revalidates the whole app for each chart instead. */
import { ApiObject, Chart } from 'cdk8s';
import type { IConstruct } from 'constructs';
import { Cluster } from '../core/cluster';
import { noDeclarations } from '../core/declarations';
import { messageOf, throwIfAny, type Problem } from '../kube/errors';
import { publicDataOf } from '../core/public-data';
import { reportProgress } from '../kube/progress';
import { chartName, Release } from '../core/release';
import { deepCopy } from '../kube/json';
import { LoadedManifest } from '../kube/loaded-manifest';
import { Manifest } from '../kube/manifest';
import { nameClashes } from './clusters';
import { settleNamespaces } from './default-namespaces';
import { Dependencies } from './dependencies';
import type { PlainCluster, PlainObject, PlainRelease } from './model';
import { renderObjects } from './render';

export interface WalkOptions {
  /** Nobody will change or keep the objects, so they need not be copies. */
  readonly borrow?: boolean;
  /** Builds each release's delete hooks too. */
  readonly deleteHooks?: boolean;
}

export interface Walked {
  readonly cluster: PlainCluster;
  /** Dependencies that lead out of the cluster. The objects are whole in spite of them. */
  readonly problems: Problem[];
}

interface Visited {
  readonly chart: Chart;
  readonly name: string;
  readonly path: string;
  readonly outer?: Visited;
  readonly objects: PlainObject[];
  /** The default of the nearest release around it that declares one, or a nearer chart's own. */
  readonly namespace?: string;
  isLoaded?: boolean;
}

/** Turns a cluster's constructs into releases of plain JSON. */
export function walk(cluster: Cluster, { borrow = false, deleteHooks = false }: WalkOptions = {}): Walked {
  const charts: Visited[] = [];
  const problems: Problem[] = [];
  const dependencies = new Dependencies();

  function visit(construct: IConstruct, path: string, scopePath: string, outer?: Visited): void {
    const report = (message: string): number => problems.push({ where: path, message });
    let release = outer;
    if (Chart.isChart(construct)) {
      const name = Release.isRelease(construct) ? construct.releaseName : chartName(construct);
      reportProgress('rendering', name);
      const declared = Release.isRelease(construct) ? construct._declared.defaultNamespace : undefined;
      const namespace = declared ?? (outer?.namespace && (construct.namespace ?? outer.namespace));
      charts.push((release = { chart: construct, name, path, outer, namespace, objects: [] }));
    }
    if (construct !== cluster && Cluster.isCluster(construct)) report('is inside another cluster. Move it to the app.');
    construct.node.validate().forEach(report);
    dependencies.note(construct);
    if (release && ApiObject.isApiObject(construct)) {
      const { objects } = release;
      // A Manifest's id only repeats the object's name, which every message has.
      const place = Manifest.isManifest(construct) ? scopePath : path;
      const origin = LoadedManifest.isLoaded(construct) ? construct.origin : undefined;
      if (origin) release.isLoaded = true;
      try {
        for (const json of renderObjects(construct, borrow)) {
          const known = json.kind === 'Secret' && { publicData: publicDataOf(construct) };
          objects.push({ json, source: path, place, ...origin, ...known });
        }
      } catch (error) {
        report(messageOf(error));
      }
    }
    for (const child of construct.node.children) visit(child, child.node.path, path, release);
  }

  const { name, facts, node } = cluster;
  visit(cluster, node.path, '');
  throwIfAny([...problems, ...nameClashes(charts)]);
  settleNamespaces(charts);

  const resolved = dependencies.resolve(cluster, charts);
  const releases = charts.map((visited) => {
    const release = plainRelease(visited, deleteHooks);
    const objects = release.objects.map((object) => resolved.withPrerequisites(object));
    return { ...release, objects, dependsOn: resolved.releasesBefore(visited.chart) };
  });
  return { cluster: { name, path: node.path, facts, releases }, problems: resolved.problems };
}

function plainRelease(
  { chart, name, path, outer, objects }: Visited,
  withHooks: boolean,
): Omit<PlainRelease, 'dependsOn'> {
  const identity = { name, id: chart.node.id, path };
  if (!Release.isRelease(chart)) return { ...identity, declared: noDeclarations(), objects, deleteHooks: [] };
  // Building them resolves their images, so it comes before the declarations are read.
  const deleteHooks = withHooks ? chart.deleteHooks() : [];
  const declared = deepCopy(chart._declared);
  const parent = declared.hook && outer;
  // A step is built from its release's settings.
  if (Release.isRelease(parent?.chart)) declared.resolvedImages.push(...parent.chart._declared.resolvedImages);
  return { ...identity, declared, stepOf: parent?.name, objects: withOwnedFields(objects, chart), deleteHooks };
}

function withOwnedFields(objects: readonly PlainObject[], { _controllerOwned }: Release): readonly PlainObject[] {
  if (_controllerOwned.length === 0) return objects;
  const owned = _controllerOwned.map(({ object, paths }) => ({ source: object.node.path, paths }));
  return objects.map((object) => {
    const controllerOwned = owned.flatMap(({ source, paths }) => (source === object.source ? paths : []));
    return controllerOwned.length > 0 ? { ...object, controllerOwned } : object;
  });
}
