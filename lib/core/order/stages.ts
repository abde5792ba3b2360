/** The order of the objects within one release. */
import type { IConstruct } from 'constructs';
import { textAt } from '../../kube/fields';
import { append } from '../../kube/multimap';
import { groupOf, podTemplatePath, typeOf, type KubeObject } from '../../kube/object';
import { isBuiltInGroup } from '../../kube/scope';
import type { RenderedObject, RenderedRelease } from '../collect';
import type { Problem } from '../errors';
import type { Guards } from './guards';
import { API_SERVICE, CRD, definedBy, definitionOf, NAMESPACE, WEBHOOK_CONFIGURATIONS } from './kinds';
import { sortTopologically } from './topology';

/** Objects that one call of kubectl can apply. The next stage needs them to be ready. */
export interface Stage {
  /**
   * `definitions` are the CRDs and Namespaces of a release that also has objects of those kinds. `guarded` objects
   * pass through a webhook or an API server that runs in `main`.
   */
  readonly name: (typeof STAGES)[number];
  readonly objects: readonly RenderedObject[];
}

const STAGES = ['definitions', 'main', 'guarded'] as const;
const [DEFINITIONS, MAIN, GUARDED] = [0, 1, 2];

/** What others refer to goes first. What sends the API server to a pod goes after the pods. */
const RANKS = [
  NAMESPACE,
  CRD,
  '/ServiceAccount',
  'rbac.authorization.k8s.io/ClusterRole',
  'rbac.authorization.k8s.io/Role',
  'built-in',
  'workload',
  'custom',
  API_SERVICE,
  ...WEBHOOK_CONFIGURATIONS,
];

function rankOf(object: KubeObject): number {
  const listed = RANKS.indexOf(typeOf(object));
  if (listed >= 0) return listed;
  if (!isBuiltInGroup(groupOf(object))) return RANKS.indexOf('custom');
  return RANKS.indexOf(podTemplatePath(object) ? 'workload' : 'built-in');
}

/** Sorts a release's objects into stages. Most releases need only `main`. */
export function stagesOf(release: RenderedRelease, guards: Guards, problems: Problem[]): Stage[] {
  const ranked = release.objects
    .map((object) => ({ object, rank: rankOf(object.json) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ object }) => object);
  const dependencies = dependenciesWithin(release);
  const prerequisitesOf = (object: RenderedObject): RenderedObject[] => dependencies.get(object) ?? [];
  const { order, cycles } =
    dependencies.size > 0 ? sortTopologically(ranked, prerequisitesOf) : { order: ranked, cycles: [] };
  for (const cycle of cycles) {
    const paths = cycle.map(({ source }) => source.node.path).join(', ');
    const message = `has objects that depend on each other: ${paths}. Remove one of the dependencies.`;
    problems.push({ where: release.chart.node.path, message });
  }

  const earliestStage = stageFinder(release, guards);
  const stages = new Map<RenderedObject, number>();
  for (const object of order) {
    const stage = prerequisitesOf(object).reduce(
      (latest, other) => Math.max(latest, stages.get(other) ?? DEFINITIONS),
      earliestStage(object.json),
    );
    stages.set(object, stage);
  }
  return STAGES.map((name, stage) => ({
    name,
    objects: order.filter((object) => stages.get(object) === stage),
  })).filter(({ objects }) => objects.length > 0);
}

function stageFinder(release: RenderedRelease, guards: Guards): (object: KubeObject) => number {
  const definitions = new Map<string, KubeObject>();
  for (const { json } of release.objects) {
    const defined = definedBy(json);
    if (defined !== undefined) definitions.set(defined, json);
  }
  const usesOwnKinds = definitions.size > 0 && release.objects.some(({ json }) => definitionOf(json, definitions));

  return (object) => {
    const type = typeOf(object);
    if (type === NAMESPACE || type === CRD) return usesOwnKinds ? DEFINITIONS : MAIN;
    const own = guards.of(object).filter((guard) => guard.release === release);
    const definition = definitionOf(object, definitions);
    if (definition) return own.length > 0 || isServedByPods(definition) ? GUARDED : MAIN;
    // The server itself may need what is beside it or cluster-wide, so that goes in before the webhook does.
    const { namespace } = object.metadata;
    return namespace && own.length > 0 && own.every(({ service }) => service?.namespace !== namespace) ? GUARDED : MAIN;
  };
}

function isServedByPods(definition: KubeObject): boolean {
  return typeOf(definition) === API_SERVICE || textAt(definition, 'spec', 'conversion', 'strategy') === 'Webhook';
}

/** What `addDependency` says of objects in one chart, or of the constructs around them. */
function dependenciesWithin({ chart, objects }: RenderedRelease): Map<RenderedObject, RenderedObject[]> {
  const scopesOf = ({ source }: RenderedObject): IConstruct[] => {
    const scopes: IConstruct[] = [];
    for (let scope: IConstruct | undefined = source; scope && scope !== chart; scope = scope.node.scope)
      scopes.push(scope);
    return scopes;
  };
  const stated = objects.flatMap((object) =>
    scopesOf(object).flatMap((scope) => scope.node.dependencies.map((dependency) => ({ object, dependency }))),
  );
  const dependencies = new Map<RenderedObject, RenderedObject[]>();
  if (stated.length === 0) return dependencies;

  const below = new Map<IConstruct, RenderedObject[]>();
  for (const object of objects) for (const scope of scopesOf(object)) append(below, scope, object);
  for (const { object, dependency } of stated) {
    for (const other of below.get(dependency) ?? []) if (other !== object) append(dependencies, object, other);
  }
  return dependencies;
}
