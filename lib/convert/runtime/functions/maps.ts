/** Functions on maps. `set`, `unset` and the merges change their first argument, and charts rely on that. */
import { isList, isMap, type JsonMap } from '../../../kube/json';
import { asMap, asText, entryOf, goTypeOf, isNil, keysOf, refuse, setEntry, truthy } from '../go/values';
import { spend } from '../rendering';
import { toString } from './text';

export function dict(...pairs: unknown[]): JsonMap {
  const map: JsonMap = {};
  for (let at = 0; at < pairs.length; at += 2)
    setEntry(map, toString(pairs[at]), at + 1 < pairs.length ? pairs[at + 1] : '');
  return map;
}

/** A key that is absent gives empty text. */
export function get(map: unknown, key: unknown): unknown {
  return hasKey(map, key) ? asMap(map)[asText(key)] : '';
}

export function hasKey(map: unknown, key: unknown): boolean {
  return entryOf(asMap(map), asText(key)) !== undefined;
}

export function set(map: unknown, key: unknown, value: unknown): JsonMap {
  if (isNil(map)) refuse(`cannot set "${asText(key)}" in a map that is not set`);
  setEntry(asMap(map), asText(key), value);
  return asMap(map);
}

export function unset(map: unknown, key: unknown): JsonMap {
  if (hasKey(map, key)) Reflect.deleteProperty(asMap(map), asText(key));
  return asMap(map);
}

/** Sorted, where Go's order is random. */
export function keys(...maps: unknown[]): string[] {
  return maps.flatMap((map) => keysOf(asMap(map)));
}

export function values(map: unknown): unknown[] {
  return keys(map).map((key) => get(map, key));
}

export function pluck(key: unknown, ...maps: unknown[]): unknown[] {
  return maps.filter((map) => hasKey(map, key)).map((map) => get(map, key));
}

export function pick(map: unknown, ...names: unknown[]): JsonMap {
  return Object.fromEntries(Object.entries(asMap(map)).filter(([key]) => names.includes(key)));
}

export function omit(map: unknown, ...names: unknown[]): JsonMap {
  return Object.fromEntries(Object.entries(asMap(map)).filter(([key]) => !names.includes(key)));
}

/** The keys of a path, a fallback, and the map. */
export function dig(...args: unknown[]): unknown {
  if (args.length < 3) refuse('dig needs a key, a fallback and a map');
  let value = args.at(-1);
  for (const key of args.slice(0, -2)) {
    if (isNil(value)) refuse(`cannot dig for "${asText(key)}" in a value that is not set`);
    if (!hasKey(value, key)) return args.at(-2);
    value = get(value, key);
  }
  return value;
}

export function deepCopy<T>(value: T): T;
export function deepCopy(value: unknown): unknown {
  if (typeof value !== 'object' || goTypeOf(value)) return value;
  spend(1);
  if (isList(value)) return value.map(deepCopy);
  if (!isMap(value)) return value;
  const copy: JsonMap = {};
  for (const key of Object.keys(value)) if (value[key] !== undefined) setEntry(copy, key, deepCopy(value[key]));
  return copy;
}

/** Fills in what the target lacks, or has empty. */
export function merge(target: unknown, ...sources: unknown[]): JsonMap {
  return sources.reduce<JsonMap>((map, source) => mergeInto(map, asMap(source), false), asMap(target));
}

export function mergeOverwrite(target: unknown, ...sources: unknown[]): JsonMap {
  return sources.reduce<JsonMap>((map, source) => mergeInto(map, asMap(source), true), asMap(target));
}

/** The rules of Go's mergo, by which the target comes to share maps with the source. */
function mergeInto(target: JsonMap, source: JsonMap, overwrites: boolean): JsonMap {
  for (const key of Object.keys(source)) {
    const [own, other] = [entryOf(target, key), source[key]];
    if (other === undefined || own === other || (other === null && !overwrites)) continue;
    if (isMap(own) && isMap(other) && !goTypeOf(own)) mergeInto(own, other, overwrites);
    if (!truthy(own) || (overwrites && !(isMap(own) && isMap(other)))) setEntry(target, key, other);
  }
  return target;
}
