import { isMap, valueAt } from '../kube/json';
import type { KubeObject } from '../kube/object';
import { entriesAt, listAt } from './rules';

/** Whether a role's rules are filled in from other ClusterRoles. */
export function isAggregated(role: KubeObject): boolean {
  return role.kind === 'ClusterRole' && isMap(role.aggregationRule);
}

/** Works out what the controller that aggregates ClusterRoles would gather. */
export class Aggregation {
  private readonly byLabel = new Map<string, KubeObject[]>();

  constructor(private readonly clusterRoles: readonly KubeObject[]) {
    for (const role of clusterRoles) {
      for (const label of entriesAt(role.metadata, 'labels')) append(this.byLabel, JSON.stringify(label), role);
    }
  }

  /** The roles whose stated rules an aggregated role ends up with, through any depth. Its own are overwritten. */
  sourcesOf(role: KubeObject): KubeObject[] {
    // A set visits what is added while it is iterated, and visits a cycle once.
    const reached = new Set([role]);
    for (const current of reached) {
      if (!isAggregated(current)) continue;
      for (const selector of listAt(current.aggregationRule, 'clusterRoleSelectors')) {
        for (const selected of this.select(selector)) reached.add(selected);
      }
    }
    return [...reached].filter((source) => !isAggregated(source));
  }

  private select(selector: unknown): KubeObject[] {
    const labels = entriesAt(selector, 'matchLabels');
    const expressions = listAt(selector, 'matchExpressions');
    const fewest = labels
      .map((label): readonly KubeObject[] => this.byLabel.get(JSON.stringify(label)) ?? [])
      .reduce((a, b) => (b.length < a.length ? b : a), this.clusterRoles);
    return fewest.filter(
      (role) =>
        labels.every(([key, value]) => labelOf(role, key) === value) &&
        expressions.every((expression) => satisfies(role, expression)),
    );
  }
}

/** Adds to the list under a key. */
export function append<T>(lists: Map<string, T[]>, key: string, item: T): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

function labelOf(role: KubeObject, key: string): unknown {
  return valueAt(role.metadata, ['labels', key]);
}

function satisfies(role: KubeObject, expression: unknown): boolean {
  const value = labelOf(role, String(valueAt(expression, ['key'])));
  switch (valueAt(expression, ['operator'])) {
    case 'In':
      return listAt(expression, 'values').includes(value);
    case 'NotIn':
      return !listAt(expression, 'values').includes(value);
    case 'Exists':
      return value !== undefined;
    case 'DoesNotExist':
      return value === undefined;
    default:
      return false;
  }
}
