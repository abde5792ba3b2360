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

/** One `key=value` of a line, whose value is a list in braces or ends at a comma. */
const PAIR = /((?:\\.|[^\\=,])+)=(?:(\{(?:\\.|[^\\}])*\}),?|(?!\{)((?:\\.|[^\\,])*)(?:,|\\?$))/gsy;

/** The assignments of a whole `--set` line. No message quotes it, since it may hold a password. */
export function assignmentsIn(line: string, asText: boolean, where: string): Assignment[] {
  const pairs = [...line.matchAll(PAIR)];
  if (pairs.map(([pair]) => pair).join('') !== line) {
    const message =
      'is read as with "helm --set", where a comma starts another key=value and "{" a list. Put a backslash before each.';
    throw new GroundworkError({ where, message });
  }
  return pairs.map(([, key = '', list, text = '']) => ({ key, text: list ?? text, asText, where }));
}

/** Changes the values in place, as Helm does, and so also whatever shares a part with them. */
export function assign(values: JsonMap, assignment: Assignment): void {
  const into = (holder: unknown, [key, ...rest]: readonly (string | number)[], isItem: boolean): unknown => {
    if (key === undefined) return valueOf(assignment);
    if (typeof key === 'number' && (holder === undefined || isList(holder) || (isItem && holder === null))) {
      // A list that grows is a new one in Go.
      const list = holder && key < holder.length ? holder : [...(holder ?? [])];
      while (list.length < key) list.push(null);
      list[key] = into(list[key], rest, true);
      return list;
    }
    if (typeof key === 'string' && (holder === undefined || isMap(holder) || isItem)) {
      const map = isMap(holder) ? holder : {};
      setKey(map, key, into(valueAt(map, [key]), rest, false));
      return map;
    }
    const message = `${show(assignment.key)} leads through a value of another type, which Helm refuses. Change one of the two.`;
    throw new GroundworkError({ where: assignment.where, message });
  };
  into(values, pathOf(assignment), false);
}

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
