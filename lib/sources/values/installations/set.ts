/** Helm's `--set`, in which Argo CD's parameters, k3s's `set` and Flux's `targetPath` are written. */
import { GroundworkError, show } from '../../../kube/errors';
import { isList, isMap, setKey, valueAt, type JsonMap } from '../../../kube/json';
import { SourceDocument } from '../../../yaml/documents';
import { Layers } from '../layers';

export interface Assignment {
  /** Such as `a.b[0].c\.d`. */
  readonly key: string;
  readonly text: string;
  /** As with `--set-string`. */
  readonly asText: boolean;
  readonly where: string;
}

/** A name, in which a backslash escapes, and any indexes. Helm stops at an index of five digits too. */
const SEGMENT = /((?:\\.|[^\\.[=])+)((?:\[\d{1,4}\])*)(?:\.(?!$)|$)/gy;

/** The documents, and after them one for each assignment. */
export function withAssignments(
  documents: readonly SourceDocument[],
  assignments: readonly Assignment[],
): SourceDocument[] {
  const result = [...documents];
  for (const assignment of assignments) {
    const value = layerFor(pathOf(assignment), valueOf(assignment), new Layers(result).merged);
    result.push(new SourceDocument(value, () => assignment.where));
  }
  return result;
}

function pathOf({ key, where }: Assignment): (string | number)[] {
  const segments = [...key.matchAll(SEGMENT)];
  if (key === '' || segments.map(([text]) => text).join('') !== key) {
    throw new GroundworkError({ where, message: `${show(key)} is not a key. Write it like "a.b[0].c".` });
  }
  return segments.flatMap(([, name = '', indexes = '']) => [
    unescaped(name),
    ...(indexes.match(/\d+/g) ?? []).map(Number),
  ]);
}

function valueOf({ text, asText }: Assignment): unknown {
  const scalar = (item: string): unknown => (asText ? unescaped(item) : typed(unescaped(item)));
  return /^\{.*\}$/s.test(text)
    ? text
        .slice(1, -1)
        .split(/(?<!\\),/)
        .map(scalar)
    : scalar(text);
}

function unescaped(text: string): string {
  return text.replace(/\\(.)/gs, '$1');
}

function typed(text: string): unknown {
  if (/^(true|false|null)$/i.test(text)) return JSON.parse(text.toLowerCase());
  return /^(0|[1-9]\d*|[-+]\d+)$/.test(text) && Number.isSafeInteger(Number(text)) ? Number(text) : text;
}

/** A later list replaces an earlier one, so a layer that sets an item repeats the rest of the list. */
function layerFor(path: readonly (string | number)[], value: unknown, below: unknown, inList = false): unknown {
  const [key, ...rest] = path;
  if (key === undefined) return value;
  const child = layerFor(rest, value, valueAt(below, [key]), inList || typeof key === 'number');
  if (typeof key === 'number') {
    const list = isList(below) ? below : [];
    const length = Math.max(list.length, key + 1);
    return Array.from({ length }, (_, index) => (index === key ? child : (list[index] ?? null)));
  }
  const map: JsonMap = inList && isMap(below) ? { ...below } : {};
  setKey(map, key, child);
  return map;
}
