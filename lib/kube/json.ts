/** A map with text keys, as JSON and YAML have them. */
export type JsonMap = Record<string, unknown>;

/** Whether a value is a plain map: not a list, null or an instance of a class. */
export function isMap(value: unknown): value is JsonMap {
  if (typeof value !== 'object' || value === null) return false;
  // Comparing with Object.prototype alone would fail across realms, as under jest.
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** `Array.isArray` without its `any`. */
export function isList(value: unknown): value is unknown[] {
  return Array.isArray(value);
}

/** The value at a path of own keys, so that `constructor` is a key like any other. */
export function valueAt(root: unknown, path: readonly PropertyKey[]): unknown {
  let value = root;
  for (const key of path) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key)) return undefined;
    value = Reflect.get(value, key);
  }
  return value;
}

/** Assigns a key, even `__proto__`. */
export function setKey(map: JsonMap, key: string, value: unknown): void {
  if (key !== '__proto__') map[key] = value;
  else Object.defineProperty(map, key, { value, enumerable: true, writable: true, configurable: true });
}

type Leaf = (instance: unknown) => unknown;
type Keep = (value: unknown) => boolean;

/** A deep copy without undefined entries. `leaf` may replace an instance of a class, and what `keep` picks is shared. */
export function deepCopy<T>(value: T, leaf?: Leaf, keep?: Keep): T;
export function deepCopy(value: unknown, leaf?: Leaf, keep?: Keep): unknown {
  if (typeof value !== 'object' || keep?.(value)) return value;
  if (isList(value)) {
    const items = value.includes(undefined) ? value.filter((item) => item !== undefined) : value;
    return items.map((item) => deepCopy(item, leaf, keep));
  }
  if (!isMap(value)) return leaf ? leaf(value) : value;
  const copy: JsonMap = {};
  for (const key of Object.keys(value)) {
    const item = deepCopy(value[key], leaf, keep);
    if (item !== undefined) setKey(copy, key, item);
  }
  return copy;
}

/** The value, or nothing for an empty text, list or map, so that the field is left out. */
export function unlessEmpty<T extends object | string>(value: T | undefined): T | undefined {
  return value === undefined || Object.values(value).every((item) => item === undefined) ? undefined : value;
}

/** The items if the condition holds; for spreading into a list. */
export function when<const T>(condition: unknown, ...items: T[]): T[] {
  return condition ? items : [];
}

/** Orders text by code unit, which unlike `localeCompare` is the same on every machine. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
