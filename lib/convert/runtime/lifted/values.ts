import { sha256 } from '../../../kube/checksum';
import { isList, isMap } from '../../../kube/json';
import { toJson } from '../functions/formats';
import { NO_VALUE } from '../go/format';
import { isNil, refuse, truthy, typeOf } from '../go/values';

/** The value, unless it is empty in Go's sense: false, 0, or without characters, items or entries. */
export function ifSet<T>(value: T): T | undefined {
  return truthy(value) ? value : undefined;
}

/** Go's `or`: the first value that is not empty, or else the last. */
export function firstSet(...values: (() => unknown)[]): unknown {
  return values.slice(1).reduce((found, next) => (truthy(found) ? found : next()), values[0]?.());
}

/** Go's `and`: the first value that is empty, or else the last. */
export function firstUnset(...values: (() => unknown)[]): unknown {
  return values.slice(1).reduce((found, next) => (truthy(found) ? next() : found), values[0]?.());
}

/** A map whose field is about to be read. Like Helm, it refuses one that is not there. */
export function present<T>(value: T): NonNullable<T> {
  return value ?? refuse('cannot read a field of a value that is not set');
}

/** The same for a value that may also be something other than a map. */
export function presentMap<T>(value: T): Exclude<NonNullable<T>, string | number | boolean | readonly unknown[]>;
export function presentMap(value: unknown): unknown {
  return isMap(present(value)) ? value : refuse(`cannot read a field of a ${typeOf(value)}`);
}

/** A value that the compiler cannot show to fit its place. The checks judge it at synthesis. */
export function unchecked<T = never>(value: unknown): T;
export function unchecked(value: unknown): unknown {
  return value;
}

/** What `toYaml` gives once YAML has read it: a copy, with null for nothing. It has the type of its place. */
export function data<T = never>(value: unknown): T;
export function data(value: unknown): unknown {
  if (isList(value)) return value.map((item) => data<unknown>(item));
  // Helm removes what a missing value prints as only at the very end, which leaves a key with nothing after it.
  if (!isMap(value)) return isNil(value) || value === NO_VALUE ? null : value;
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  return Object.fromEntries(entries.map(([key, item]) => [key, data<unknown>(item)]));
}

/** A hash of what a template's function gives, for the annotation that restarts pods when that changes. */
export function checksum(objects: unknown): string {
  return sha256(toJson(objects));
}
