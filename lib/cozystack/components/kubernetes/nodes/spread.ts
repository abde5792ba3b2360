/** The spread constraints that Cozystack's settings give every machine. */
import { compareText, isList, isMap, valueAt, type JsonMap } from '../../../../kit';
import { BadValue } from '../../../../kit/values';
import { embeddedYaml } from '../../../application-values';

export const SPREAD_KEY = 'scheduling.globalAppTopologySpreadConstraints';

function isConstraint(value: unknown): value is JsonMap {
  const fields = isMap(value) ? Object.values(value) : [];
  return fields.length > 0 && fields.every((field) => typeof field !== 'object');
}

/** The constraints, each with its keys sorted as Helm prints them. Throws a `BadValue`. */
export function spreadConstraintsIn(clusterValues: JsonMap): JsonMap[] {
  const given = embeddedYaml(valueAt(clusterValues, SPREAD_KEY.split('.')) ?? null);
  if (given === undefined) return [];
  const list = isMap(given) && Object.keys(given).length === 1 ? given.topologySpreadConstraints : undefined;
  if (!isList(list) || !list.every(isConstraint)) {
    throw new BadValue(
      'must hold the one key topologySpreadConstraints, with a list of maps that nest nothing. The selector is added for you.',
    );
  }
  return list.map((constraint) => Object.fromEntries(Object.entries(constraint).sort(([a], [b]) => compareText(a, b))));
}
