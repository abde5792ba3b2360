/** The order of the objects within one release. */
import { textAt } from '../../kube/fields';
import { groupOf, podTemplatePath, typeOf, type KubeObject } from '../../kube/object';
import { isBuiltInGroup } from '../../kube/scope';
import type { PlainObject, PlainRelease } from '../model';
import type { Problem } from '../../kube/errors';
import type { Guards } from './guards';
import { API_SERVICE, CRD, definedBy, definitionOf, NAMESPACE, WEBHOOK_CONFIGURATIONS } from '../../kube/well-known';
import { sortTopologically } from './topology';

/** Objects that one call of kubectl can apply. The next stage needs them to be ready. */
export interface Stage {
  /**
   * `definitions` are the CRDs and Namespaces of a release that also has objects of those kinds. `guarded` objects
   * pass through a webhook or an API server that runs in `main`.
   */
  readonly name: (typeof STAGES)[number];
  readonly objects: readonly PlainObject[];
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
export function stagesOf(release: PlainRelease, guards: Guards, problems: Problem[]): Stage[] {
  const ranked = release.objects
    .map((object) => ({ object, rank: rankOf(object.json) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ object }) => object);
  const dependencies = dependenciesWithin(release);
  const prerequisitesOf = (object: PlainObject): PlainObject[] => dependencies.get(object) ?? [];
  const { order, cycles } =
    dependencies.size > 0 ? sortTopologically(ranked, prerequisitesOf) : { order: ranked, cycles: [] };
  for (const cycle of cycles) {
    const paths = cycle.map(({ source }) => source).join(', ');
    const message = `has objects that depend on each other: ${paths}. Remove one of the dependencies.`;
    problems.push({ where: release.path, message });
  }

  const earliestStage = stageFinder(release, guards);
  const stages = new Map<PlainObject, number>();
  for (const object of order) {
    const stage = prerequisitesOf(object).reduce(
      (latest, other) => Math.max(latest, stages.get(other) ?? DEFINITIONS),
      earliestStage(object.json),
    );
    stages.set(object, stage);
  }
  return STAGES.map((name, stage) => ({
    name,
    // An encrypted file is applied by itself, after the others of its stage.
    objects: order
      .filter((object) => stages.get(object) === stage)
      .sort((a, b) => Number(a.encrypted !== undefined) - Number(b.encrypted !== undefined)),
  })).filter(({ objects }) => objects.length > 0);
}

function stageFinder(release: PlainRelease, guards: Guards): (object: KubeObject) => number {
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

/** Whether a CRD or an APIService sends the API server to a pod. */
export function isServedByPods(definition: KubeObject): boolean {
  return typeOf(definition) === API_SERVICE || textAt(definition, 'spec', 'conversion', 'strategy') === 'Webhook';
}

function dependenciesWithin({ objects }: PlainRelease): Map<PlainObject, PlainObject[]> {
  const dependent = objects.filter(({ after }) => after);
  const bySource = new Map(dependent.length > 0 ? objects.map((object) => [object.source, object]) : []);
  return new Map(
    dependent.map((object) => [object, object.after?.flatMap((source) => bySource.get(source) ?? []) ?? []]),
  );
}
