/** Reads fields of objects that have not been checked yet: a value of the wrong type counts as absent. */
import { isList, isMap, valueAt } from './json';

export function listAt(root: unknown, ...path: string[]): unknown[] {
  const value = valueAt(root, path);
  return isList(value) ? value : [];
}

export function textAt(root: unknown, ...path: string[]): string | undefined {
  const value = valueAt(root, path);
  return typeof value === 'string' ? value : undefined;
}

export function entriesAt(root: unknown, ...path: string[]): [string, unknown][] {
  const value = valueAt(root, path);
  return isMap(value) ? Object.entries(value) : [];
}
