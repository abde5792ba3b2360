/** What the cluster's tool needs of the objects, and what it would refuse. */
import type { Problem } from '../../kube/errors';
import { append } from '../../kube/multimap';
import { describeObject, groupOf, type KubeObject } from '../../kube/object';
import { isBuiltInGroup, isClusterScoped } from '../../kube/scope';
import type { PlainCluster } from '../model';
import type { OrderedRelease } from '../order';
import { annotateUnit } from './annotations';
import { unorderedHooks } from './hooks';
import { groupProblems, lostWaits, substituteProblems, unusedSettings } from './settings';
import { inheritSettings, unitsOf } from './units';

type Ordered = PlainCluster<OrderedRelease>;

/** What a tool has no use for joins the warnings of the release that asks for it. */
export function prepareDelivery(given: Ordered): { cluster: Ordered; problems: Problem[] } {
  const { facts } = given;
  const { tool } = facts.delivery;
  const { units, problems } = unitsOf(inheritSettings(given));
  const annotated = new Map(units.flatMap((unit) => annotateUnit(unit, facts)).map((one) => [one.name, one]));
  const lost = new Map<string, Problem[]>();
  for (const warning of units.flatMap(lostWaits)) append(lost, warning.where, warning);
  const releases = given.releases.map((stated) => {
    const release = annotated.get(stated.name) ?? stated;
    const warnings = [
      ...stated.declared.warnings,
      ...unusedSettings(stated, tool),
      ...(lost.get(stated.path) ?? []),
      ...unorderedHooks(release, tool),
    ];
    return { ...release, declared: { ...release.declared, warnings } };
  });
  return {
    cluster: { ...given, releases },
    problems: [
      ...problems,
      ...releases.flatMap((release) => substituteProblems(release, tool)),
      ...units.flatMap(groupProblems),
      ...(tool === 'flux' ? fluxProblems(releases) : []),
    ],
  };
}

/** kubectl and Argo CD have a default namespace, and Flux has none. */
function fluxProblems(releases: readonly OrderedRelease[]): Problem[] {
  const isLost = (json: KubeObject): boolean =>
    !json.metadata.namespace && isBuiltInGroup(groupOf(json)) && !isClusterScoped(json);
  return releases
    .flatMap(({ objects }) => objects.filter(({ json }) => isLost(json)))
    .map(({ json, source }) => ({
      where: source,
      message: `${describeObject(json)} has no namespace, which Flux refuses. Give it one, or give its Chart one.`,
    }));
}
