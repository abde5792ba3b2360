import { groupBy } from '../../kube/multimap';

/** The items of one list that the other lacks, counting repeats. */
export function surplus<T>(items: readonly T[], others: readonly T[]): T[] {
  return items.filter(beyond(others));
}

/** A test for the items of one list in turn: whether the other list has run out of that item. */
export function beyond<T>(others: readonly T[]): (item: T) => boolean {
  const left = new Map<T, number>();
  for (const other of others) left.set(other, (left.get(other) ?? 0) + 1);
  return (item) => {
    const count = left.get(item) ?? 0;
    left.set(item, count - 1);
    return count <= 0;
  };
}

/** Whether the items that both lists have, once each, are in another order. */
export function isReordered(before: readonly string[], after: readonly string[]): boolean {
  const [old, current] = [groupBy(before, String), groupBy(after, String)];
  const isShared = (item: string): boolean => old.get(item)?.length === 1 && current.get(item)?.length === 1;
  const order = after.filter(isShared);
  return before.filter(isShared).some((item, index) => item !== order[index]);
}

/** `a, b, c and 4 more`. */
export function abridge(items: readonly string[], limit: number): string {
  if (items.length <= limit + 1) return items.join(', ');
  return `${items.slice(0, limit).join(', ')} and ${items.length - limit} more`;
}
