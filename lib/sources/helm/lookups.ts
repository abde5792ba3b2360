/** A chart's `lookup`, answered from what the program states. */
import { GroundworkError } from '../../kube/errors';
import type { JsonMap } from '../../kube/json';
import { groupOf, type KubeObject } from '../../kube/object';
import type { Pass } from './rendering';
import { some } from './unstable';

/** The arguments of a call. An empty name asks for a list, and an empty namespace for one across all. */
export type Lookup = readonly [apiVersion: string, kind: string, namespace: string, name: string];

/** What `lookup` returns, or nothing if the program has yet to say. */
export function answerTo(lookup: Lookup, { lookups, standIns = [] }: Pass): JsonMap | undefined {
  const found = find(lookup, [...(lookups ?? []), ...standIns]);
  // Stand-ins cannot tell what else a list would hold.
  return lookups || (found.kind && !found.items) ? found : undefined;
}

/** An object that states no namespace is found in any. */
function find([apiVersion, kind, namespace, name]: Lookup, objects: readonly KubeObject[]): JsonMap {
  const items = objects.filter(
    ({ metadata, ...type }) =>
      type.kind === kind &&
      groupOf(type) === groupOf({ apiVersion }) &&
      (!name || metadata.name === name) &&
      (!metadata.namespace || metadata.namespace === namespace || !(namespace || name)),
  );
  const [first] = items;
  if (!first) return {};
  return name ? { ...first } : { apiVersion, kind: `${kind}List`, metadata: {}, items };
}

export function existingSecretsLine(names: readonly string[]): string {
  return `existingSecrets: [${[...new Set(names)].map((name) => `'${name}'`).join(', ')}]`;
}

/** The chart called `lookup`, and the program does not say what it finds. */
export class UnansweredLookups extends GroundworkError {
  constructor(where: string, asked: readonly Lookup[]) {
    const described = asked.map(([, kind, namespace, name]) =>
      name ? `${kind} ${namespace && `${namespace}/`}${name}` : `every ${kind}${namespace && ` in ${namespace}`}`,
    );
    const secrets = asked.flatMap(([, kind, , name]) => (kind === 'Secret' && name ? name : []));
    const message =
      `is missing, and the chart looks up ${some([...new Set(described)])} in the cluster, which synthesis cannot ask. ` +
      `If the chart is to find nothing, as in a new cluster, add lookups: []. ` +
      `Otherwise list what it is to find, as kubectl get prints it: lookups: [{ apiVersion, kind, metadata, ... }].` +
      (secrets.length > 0
        ? ` Keep a Secret's data out of the program: if the chart has generated it, add ${existingSecretsLine(secrets)}.`
        : '');
    super({ where, setting: 'lookups', message });
  }
}
