/** Going through lists and maps as `range` does, and putting them together as adjacent lines of YAML are. */
import { isList, isMap, setKey, type JsonMap } from '../../../kube/json';
import { until } from '../functions/lists';
import { isNil, keysOf, refuse, truthy, typeOf } from '../go/values';
import { spend } from '../rendering';
import type { Maybe } from './types';

/** What `range` goes through with two variables: indexes and items, or keys in order and their values. */
export function pairs<T>(all: Maybe<readonly T[]>): [number, T][];
export function pairs<T>(all: Maybe<Readonly<Record<string, T>>>): [string, T][];
export function pairs(all: unknown): [string | number, unknown][];
export function pairs(all: unknown): [string | number, unknown][] {
  if (isNil(all)) return [];
  if (typeof all === 'number') return pairs(until(Math.max(all, 0)));
  if (!isList(all) && !isMap(all)) refuse(`range cannot go through a ${typeOf(all)}`);
  const found: [string | number, unknown][] = isList(all)
    ? [...all.entries()]
    : keysOf(all).map((key) => [key, all[key]]);
  spend(found.length);
  return found;
}

/** What `range` goes through: a list's items, or a map's values in the order of their keys. */
export function items<T>(all: Maybe<readonly T[] | Readonly<Record<string, T>>>): T[];
export function items(all: unknown): unknown[];
export function items(all: unknown): unknown[] {
  return pairs(all).map(([, item]) => item);
}

/** A map that fits any place, since its entries are known only at synthesis. */
type Entries = Record<string, never>;

/** A map to spread into another, or none. */
export function entriesOf(value: unknown): Entries {
  return merged([value]);
}

/** One map with the entries of several. Of two equal keys the later counts. */
export function merged(maps: readonly unknown[]): Entries;
export function merged(maps: readonly unknown[]): JsonMap {
  const all: JsonMap = {};
  for (const map of maps) {
    if (!truthy(map)) continue;
    if (!isMap(map)) refuse(`a value is a ${typeOf(map)} where a map is needed`);
    for (const key of Object.keys(map)) if (map[key] !== undefined) setKey(all, key, map[key]);
  }
  return all;
}

/** A list to spread into another, or none. */
export function itemsOf<T = never>(value: unknown): T[];
export function itemsOf(value: unknown): unknown[] {
  if (!truthy(value)) return [];
  return isList(value) ? value : refuse(`a value is a ${typeOf(value)} where a list is needed`);
}

/** One list or one map, whichever the parts are. */
export function joined<T = never>(parts: readonly unknown[]): T;
export function joined(parts: readonly unknown[]): unknown {
  const given = parts.filter((part) => !isNil(part));
  if (given.length <= 1) return given[0] ?? null;
  return given.some(isList) ? given.flatMap((part) => itemsOf<unknown>(part)) : merged(given);
}

/** A key with no lines under it is null in YAML. */
export function orNull<T extends object>(collection: T): T | null {
  return Object.values(collection).some((item) => item !== undefined) ? collection : null;
}
