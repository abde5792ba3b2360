/** Go's view of our data: nil is `null` or `undefined`, a map's `undefined` entry is absent, and a number is a float64. */
import { compareText, isList, isMap, type JsonMap } from '../../../kube/json';

/** A template refuses its input, as it would in Helm. */
export class Refusal extends Error {
  /** The file and line, if it was interpreted. */
  where?: string;
}

export function refuse(message: string): never {
  throw new Refusal(message);
}

/** What sets a value such as `.Files` or `.Chart` apart from the plain map or list that holds its data. */
export interface GoType {
  readonly name: string;
  readonly kind: 'struct' | 'ptr' | 'map' | 'slice';
  readonly methods?: Readonly<Record<string, (...args: unknown[]) => unknown>>;
  /** What it prints as, and what `toJson` makes of it. */
  readonly text?: string;
  readonly json?: unknown;
}

const GO_TYPE = Symbol('Go type');

export function withGoType<T extends object>(data: T, type: GoType): T {
  return Object.defineProperty(data, GO_TYPE, { value: type });
}

export function goTypeOf(value: unknown): GoType | undefined {
  return typeof value === 'object' && value !== null ? (value as { [GO_TYPE]?: GoType })[GO_TYPE] : undefined;
}

export function isNil(value: unknown): value is null | undefined {
  return value === null || value === undefined;
}

/** `instanceof` would fail across realms, as under jest. */
export function isBytes(value: unknown): value is Uint8Array {
  return ArrayBuffer.isView(value);
}

/** Whether `{{ if }}` takes it: all but nil, false, 0 and what is empty. */
export function truthy(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return Boolean(value);
  if (isList(value) || isBytes(value)) return value.length > 0;
  for (const key in value) if (Reflect.get(value, key) !== undefined) return true;
  return goTypeOf(value)?.text !== undefined;
}

/** In the order in which Go ranges over them and prints them. */
export function keysOf(map: JsonMap): string[] {
  return Object.keys(map)
    .filter((key) => map[key] !== undefined)
    .sort(compareText);
}

/** Neither what maps inherit nor the getters of a `Context` count. */
export function entryOf(map: JsonMap, key: string): unknown {
  return Object.prototype.propertyIsEnumerable.call(map, key) ? map[key] : undefined;
}

export function setEntry(map: JsonMap, key: string, value: unknown): void {
  if (key in map)
    Object.defineProperty(map, key, { value: value ?? null, enumerable: true, writable: true, configurable: true });
  else map[key] = value ?? null;
}

export function kindOf(value: unknown): string {
  if (isNil(value)) return 'invalid';
  if (typeof value === 'object') return goTypeOf(value)?.kind ?? (isMap(value) ? 'map' : 'slice');
  if (typeof value === 'bigint') return 'int';
  return typeof value === 'number' ? 'float64' : typeof value === 'boolean' ? 'bool' : 'string';
}

export function typeOf(value: unknown): string {
  if (isNil(value)) return '<nil>';
  if (typeof value !== 'object') return kindOf(value);
  return (
    goTypeOf(value)?.name ?? (isMap(value) ? 'map[string]interface {}' : isList(value) ? '[]interface {}' : '[]uint8')
  );
}

function wrongType(expected: string, value: unknown): never {
  const names: Record<string, string> = { invalid: 'nothing', slice: 'a list', float64: 'a number', string: 'text' };
  return refuse(`expected ${expected}, and got ${names[kindOf(value)] ?? `a ${kindOf(value)}`}`);
}

export function asText(value: unknown): string {
  return typeof value === 'string' ? value : wrongType('text', value);
}

export function asInteger(value: unknown): number {
  return typeof value === 'number' && Number.isInteger(value) ? value : wrongType('a whole number', value);
}

export function asBoolean(value: unknown): boolean {
  return typeof value === 'boolean' ? value : wrongType('true or false', value);
}

export function asList(value: unknown): unknown[] {
  return isList(value) ? value : wrongType('a list', value);
}

/** Go's nil map reads as an empty one. */
export function asMap(value: unknown): JsonMap {
  return isMap(value) ? value : isNil(value) ? {} : wrongType('a map', value);
}

export function deepEqual(a: unknown, b: unknown): boolean {
  if (a === b || (isNil(a) && isNil(b))) return true;
  if (isList(a) && isList(b)) return a.length === b.length && a.every((item, index) => deepEqual(item, b[index]));
  if (!isMap(a) || !isMap(b)) return false;
  const keys = keysOf(a);
  return deepEqual(keys, keysOf(b)) && keys.every((key) => deepEqual(a[key], b[key]));
}
