/** Comparing, choosing and refusing. */
import { asBoolean, asText, deepEqual, isNil, kindOf, refuse, truthy, typeOf } from '../go/values';

export { deepEqual, kindOf, typeOf } from '../go/values';

export function and(...values: unknown[]): unknown {
  return values.at(values.findIndex((value) => !truthy(value)));
}

export function or(...values: unknown[]): unknown {
  return values.at(values.findIndex(truthy));
}

export function not(value: unknown): boolean {
  return !truthy(value);
}

export function empty(value: unknown): boolean {
  return !truthy(value);
}

/** Whether the first equals any of the others. */
export function eq(value: unknown, ...others: unknown[]): boolean {
  return others.some((other) => {
    if (isNil(value) || isNil(other)) return isNil(value) && isNil(other);
    if (kindOf(value) === 'struct' && typeOf(value) === typeOf(other)) return deepEqual(value, other);
    if (typeof value !== typeof other || typeof value === 'object') refuseToCompare(value, other);
    return value === other;
  });
}

export function ne(a: unknown, b: unknown): boolean {
  return !eq(a, b);
}

export function lt(a: unknown, b: unknown): boolean {
  if (typeof a === 'number' && typeof b === 'number') return a < b;
  return typeof a === 'string' && typeof b === 'string' ? a < b : refuseToCompare(a, b);
}

export function le(a: unknown, b: unknown): boolean {
  return !lt(b, a);
}

export function gt(a: unknown, b: unknown): boolean {
  return lt(b, a);
}

export function ge(a: unknown, b: unknown): boolean {
  return !lt(a, b);
}

function refuseToCompare(a: unknown, b: unknown): never {
  return refuse(`cannot compare a ${typeOf(a)} with a ${typeOf(b)}`);
}

/** Sprig's `default`. */
export function defaultTo(fallback: unknown, value?: unknown): unknown {
  return truthy(value) ? value : fallback;
}

export function coalesce(...values: unknown[]): unknown {
  return values.find(truthy);
}

export function all(...values: unknown[]): boolean {
  return values.every(truthy);
}

export function any(...values: unknown[]): boolean {
  return values.some(truthy);
}

export function ternary(ifTrue: unknown, ifFalse: unknown, condition: unknown): unknown {
  return asBoolean(condition) ? ifTrue : ifFalse;
}

export function kindIs(kind: unknown, value: unknown): boolean {
  return kind === kindOf(value);
}

export function typeIs(type: unknown, value: unknown): boolean {
  return type === typeOf(value);
}

export function typeIsLike(type: unknown, value: unknown): boolean {
  return type === typeOf(value).replace(/^\*/, '') || typeIs(type, value);
}

/** Helm gives a template no value that is a function. */
export function call(value: unknown): never {
  return refuse(`cannot call a ${typeOf(value)}`);
}

export function fail(message: unknown): never {
  return refuse(asText(message));
}

export function required<T>(message: unknown, value: T): NonNullable<T> {
  return value === null || value === undefined || value === '' ? fail(message) : value;
}
