import { isList, isMap } from '../../../kube/json';
import type { SourceObject } from '../../../yaml/manifests';

/** Finding a line takes time, and no one reads more than this. */
const MAX_LENGTH = 30_000;

/** A part of an object with its keys in the order of its file, which kustomize has sorted. */
export function inWrittenOrder(
  value: unknown,
  locate: SourceObject['locate'],
  start: readonly PropertyKey[] = [],
): unknown {
  const file = locate([]).replace(/\d+$/, '');
  const ordered = (part: unknown, path: readonly PropertyKey[]): unknown => {
    if (isList(part)) return part.map((item, index) => ordered(item, [...path, index]));
    if (!isMap(part)) return part;
    const entries = Object.entries(part).map(([key, item]) => {
      const place = locate([...path, key]);
      return {
        key,
        item: ordered(item, [...path, key]),
        line: (place.startsWith(file) && Number(place.slice(file.length))) || Number.MAX_VALUE,
      };
    });
    return Object.fromEntries(entries.sort((a, b) => a.line - b.line).map(({ key, item }) => [key, item]));
  };
  return JSON.stringify(value).length > MAX_LENGTH ? value : ordered(value, start);
}
