/** Functions on lists. None changes the list that it is given. */
import { isList, isMap } from '../../../kube/json';
import {
  asInteger,
  asList,
  asText,
  deepEqual,
  entryOf,
  isBytes,
  isNil,
  keysOf,
  refuse,
  truthy,
  typeOf,
} from '../go/values';
import { spend } from '../rendering';
import { int } from './numbers';

export function list(...items: unknown[]): unknown[] {
  return items.map((item) => item ?? null);
}

export function len(value: unknown): number {
  if (typeof value === 'string') return Buffer.byteLength(value);
  if (isList(value) || isBytes(value)) return value.length;
  return isMap(value) ? keysOf(value).length : refuse(`a ${typeOf(value)} has no length`);
}

/** The item of a list or the entry of a map, for each key in turn. */
export function index(collection: unknown, ...keys: unknown[]): unknown {
  if (isNil(collection)) refuse('cannot index a value that is not set');
  return keys.reduce<unknown>((holder, key) => {
    if (isMap(holder)) return entryOf(holder, asText(key));
    const items = typeof holder === 'string' ? Buffer.from(holder) : asList(holder);
    const at = asInteger(key);
    return at >= 0 && at < items.length ? items[at] : refuse(`the index ${at} is out of range`);
  }, collection);
}

export function first(items: unknown): unknown {
  return asList(items)[0];
}

export function last(items: unknown): unknown {
  return asList(items).at(-1);
}

export function rest(items: unknown): unknown[] {
  return asList(items).slice(1);
}

export function initial(items: unknown): unknown[] {
  return asList(items).slice(0, -1);
}

export function append(items: unknown, item: unknown): unknown[] {
  return concat(items, list(item));
}

export function prepend(items: unknown, item: unknown): unknown[] {
  return concat(list(item), items);
}

export function concat(...lists: unknown[]): unknown[] {
  const items = list().concat(...lists.map(asList));
  spend(items.length / 10);
  return items;
}

export function reverse(items: unknown): unknown[] {
  return asList(items).toReversed();
}

export function compact(items: unknown): unknown[] {
  return asList(items).filter(truthy);
}

export function uniq(items: unknown): unknown[] {
  return asList(items).filter((item, at, all) => all.findIndex((other) => deepEqual(item, other)) === at);
}

export function without(items: unknown, ...unwanted: unknown[]): unknown[] {
  return asList(items).filter((item) => !has(item, unwanted));
}

export function has(item: unknown, items: unknown): boolean {
  return asList(items ?? []).some((other) => deepEqual(item, other));
}

export function slice(items: unknown, start: unknown = 0, end?: unknown): unknown[] {
  const all = asList(items);
  const [from, to] = [int(start), int(end ?? all.length)];
  if (all.length > 0 && (from < 0 || to < from || to > all.length)) refuse(`slice ${from} ${to} is out of range`);
  return all.slice(from, to);
}

export function chunk(size: unknown, items: unknown): unknown[][] {
  const [length, all] = [asInteger(size), asList(items)];
  if (length < 1) refuse('a chunk needs a size of at least 1');
  return untilStep(0, all.length, length).map((start) => all.slice(start, start + length));
}

export function until(count: unknown): number[] {
  return untilStep(0, count, asInteger(count) < 0 ? -1 : 1);
}

export function untilStep(start: unknown, stop: unknown, step: unknown): number[] {
  const [from, by] = [asInteger(start), asInteger(step)];
  const length = by === 0 ? 0 : Math.max(0, Math.ceil((asInteger(stop) - from) / by));
  spend(length);
  return Array.from({ length }, (_, at) => from + at * by);
}

/** As the shell's `seq`: an end, a start and an end, or a start, a step and an end. */
export function seq(...bounds: unknown[]): string {
  if (bounds.length === 0 || bounds.length > 3) return '';
  const [start, end] = [bounds.length > 1 ? asInteger(bounds[0]) : 1, asInteger(bounds.at(-1))];
  const direction = end < start ? -1 : 1;
  return untilStep(start, end + direction, bounds.length === 3 ? bounds[1] : direction).join(' ');
}
