import { isDeepStrictEqual } from 'node:util';
import { throwIfAny } from '../../kube/errors';
import { deepCopy, isList, isMap, setKey, valueAt, type JsonMap } from '../../kube/json';
import type { SourceDocument } from '../../yaml/documents';

/** Helm's merge: maps combine key by key, and anything else, `null` included, replaces. */
export function mergeValues(base: JsonMap, over: JsonMap): JsonMap {
  const merged = { ...base };
  for (const [key, value] of Object.entries(over)) {
    const under = valueAt(base, [key]);
    setKey(merged, key, isMap(under) && isMap(value) ? mergeValues(under, value) : value);
  }
  return merged;
}

/** Values files laid over each other, the later winning. */
export class Layers {
  readonly merged: JsonMap;

  constructor(private readonly documents: readonly SourceDocument[]) {
    throwIfAny(
      documents
        .filter(({ value }) => !isMap(value))
        .map(({ value, locate }) => ({ where: locate([]), message: notValues(value) })),
    );
    this.merged = documents
      .map(({ value }) => deepCopy(value))
      .filter(isMap)
      .reduce(mergeValues, {});
  }

  /** The value at a path: `null` if it or a parent was removed, and undefined if it was not given. */
  at(path: readonly string[]): unknown {
    return path.reduce<unknown>((parent, key) => (parent === null ? null : valueAt(parent, [key])), this.merged);
  }

  /** The file and line that gave a path, or its nearest parent. Nothing if no file has any of it. */
  locate(path: readonly PropertyKey[]): string | undefined {
    if (path.length === 0) return undefined;
    const document = this.documents.findLast(({ value }) => valueAt(value, path) !== undefined);
    return document ? document.locate(path) : this.locate(path.slice(0, -1));
  }

  /**
   * The key that a field of a finished object was passed through from: the one with the field's value whose path ends
   * most like the field's. Nothing if there is none, or no single one.
   */
  sourceOf(field: readonly PropertyKey[], value: unknown): PropertyKey[] | undefined {
    const likeness = (path: readonly PropertyKey[]): number => {
      const differsAt = path.toReversed().findIndex((key, index) => key !== field.at(-1 - index));
      return differsAt === -1 ? path.length : differsAt;
    };
    const [best, second] = pathsIn(this.merged)
      .filter((path) => likeness(path) > 0 && isDeepStrictEqual(valueAt(this.merged, path), value))
      .sort((a, b) => likeness(b) - likeness(a));
    return best && second && likeness(best) === likeness(second) ? undefined : best;
  }
}

/** It does not quote the document, which may be a file of passwords that was given by mistake. */
function notValues(value: unknown): string {
  return `must be a map of values, not ${isList(value) ? 'a list' : 'a single value'}. Write lines of "key: value".`;
}

/** The path of every key and item, at any depth. */
export function pathsIn(value: unknown): PropertyKey[][] {
  const entries = isList(value) ? [...value.entries()] : isMap(value) ? Object.entries(value) : [];
  return entries.flatMap(([key, item]) => [[key], ...pathsIn(item).map((rest) => [key, ...rest])]);
}
