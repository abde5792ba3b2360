import { textAt } from '../kube/fields';
import { isList, isMap, valueAt, type JsonMap } from '../kube/json';
import { sameQuantity } from '../kube/quantity';
import { flagName, joinFlags } from './arguments';
import { parseEmbedded, parseStructure } from './embedded';
import { groupBy, surplus } from './lists';
import { isSecret } from './meaning';

/** Keys from an object's root. An item of a list is its name or position in brackets. */
export type Path = readonly string[];

/** One difference, with values that are not yet fit to print. With neither value, only order or layout changed. */
export interface FieldChange {
  readonly path: Path;
  readonly before?: unknown;
  readonly after?: unknown;
  /** Whether the path is a list of text, and the values are items of it. */
  readonly item?: boolean;
  /** Whether the values are a Secret's. */
  readonly secret?: boolean;
}

const QUANTITY = /^(limits|requests|hard|overhead|capacity|minAllowed|maxAllowed|min|max|default|defaultRequest)$/;
/** Maps whose entries are told one by one, even if the whole map comes or goes. */
const OPENED = /^(annotations|binaryData|data|labels|stringData|values)$/;

/** Whether two values are the same JSON, but for the order of keys. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (isList(a)) return isList(b) && a.length === b.length && a.every((item, index) => sameJson(item, b[index]));
  if (!isMap(a) || !isMap(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => sameJson(a[key], valueAt(b, [key])));
}

export function compareFields(before: unknown, after: unknown, path: Path = []): FieldChange[] {
  if (sameJson(before, after)) return [];
  const key = path.at(-1) ?? '';
  const [first, second] = [before, after].map((value) => (value === undefined && OPENED.test(key) ? {} : value));
  if (isMap(first) && isMap(second)) return compareMaps(first, second, path);
  if (isList(before ?? after) && isList(after ?? before) && before !== null && after !== null) {
    const changes = compareLists(isList(before) ? before : [], isList(after) ? after : [], path);
    return before && after ? changes : orElse(changes, { path, before, after });
  }
  if ((QUANTITY.test(path.at(-2) ?? '') || key === 'sizeLimit') && sameQuantity(before, after)) return [];
  if (typeof before === 'string' && typeof after === 'string') return compareTexts(before, after, path);
  return [{ path, before, after }];
}

export function formatPath(path: Path): string {
  return path.map((step, index) => (index === 0 || step.startsWith('[') ? step : `.${step}`)).join('');
}

export function startsWith(path: Path, prefix: Path): boolean {
  return prefix.every((step, index) => path[index] === step);
}

function orElse(changes: FieldChange[], fallback: FieldChange): FieldChange[] {
  return changes.length > 0 ? changes : [fallback];
}

function compareMaps(before: JsonMap, after: JsonMap, path: Path): FieldChange[] {
  const secret = isSecret(before) || isSecret(after);
  return [...new Set([...Object.keys(before), ...Object.keys(after)])].flatMap((key) => {
    const [old, current] = [valueAt(before, [key]), valueAt(after, [key])];
    if (secret && key === 'data') return compareSecretData(old, current, [...path, key]);
    const changes = compareFields(old, current, [...path, key]);
    if (!secret || /^(type|immutable|name|namespace)$/.test(key)) return changes;
    // Some tools copy a whole Secret into an annotation.
    return changes.map((change) => ({ ...change, secret: change.path[path.length + 1] !== 'labels' }));
  });
}

/** Tells no more than the key, since even the keys of a file inside a Secret may be secret. */
function compareSecretData(before: unknown, after: unknown, path: Path): FieldChange[] {
  const keys = new Set([before, after].flatMap((data) => (isMap(data) ? Object.keys(data) : [])));
  return [...keys].flatMap((key) => {
    const [old, current] = [valueAt(before, [key]), valueAt(after, [key])];
    if (sameJson(old, current)) return [];
    const [first, second] = [old, current].map((value) =>
      typeof value === 'string' ? parseEmbedded(key, Buffer.from(value, 'base64').toString()) : undefined,
    );
    if (first !== undefined && sameJson(first, second)) return [];
    return [{ path: [...path, key], before: old, after: current, secret: true }];
  });
}

function compareTexts(before: string, after: string, path: Path): FieldChange[] {
  if (path.at(-2) !== 'data') return [{ path, before, after }];
  const [first, second] = [before, after].map((text) => parseEmbedded(path.at(-1) ?? '', text));
  if (first !== undefined && second !== undefined) return compareFields(first, second, path);
  // Text that merely parses as YAML may be something else, so that its layout counts.
  const [old, current] = [before, after].map((text) => (text.includes('\n') ? parseStructure(text) : undefined));
  return old && current ? orElse(compareFields(old, current, path), { path }) : [{ path, before, after }];
}

function compareLists(before: unknown[], after: unknown[], path: Path): FieldChange[] {
  if (before.every(isText) && after.every(isText)) return orElse(compareWords(before, after, path), { path });
  const [old, current] = [byName(before), byName(after)];
  if (old && current) {
    const changes = [...new Set([...old.keys(), ...current.keys()])].flatMap((name) =>
      compareFields(old.get(name), current.get(name), [...path, `[${name}]`]),
    );
    const shared = (names: Map<string, unknown>): string[] =>
      [...names.keys()].filter((name) => old.has(name) && current.has(name));
    return sameJson(shared(old), shared(current)) ? changes : [...changes, { path }];
  }
  // Without names, what lies between the equal start and the equal end is compared by position.
  let [start, end] = [0, 0];
  const shortest = Math.min(before.length, after.length);
  while (start < shortest && sameJson(before[start], after[start])) start++;
  while (start + end < shortest && sameJson(before.at(-1 - end), after.at(-1 - end))) end++;
  const [gone, come] = [before.slice(start, before.length - end), after.slice(start, after.length - end)];
  return (gone.length > come.length ? gone : come).flatMap((_, index) =>
    compareFields(gone[index], come[index], [...path, `[${start + index}]`]),
  );
}

/** Compares lists of text. A flag that one side loses and the other gains has changed its value. */
function compareWords(before: string[], after: string[], path: Path): FieldChange[] {
  const [old, current] = [joinFlags(before), joinFlags(after)];
  const words = [
    ...surplus(old, current).map((word) => ({ word, change: { path, item: true, before: word } })),
    ...surplus(current, old).map((word) => ({ word, change: { path, item: true, after: word } })),
  ];
  // A script that is edited has changed too.
  const groups = groupBy(words, ({ word }) => flagName(word) ?? (word.includes('\n') ? '\n' : word));
  return [...groups.values()].flatMap((group): FieldChange[] => {
    const changes = group.map(({ change }): FieldChange => change);
    const [{ before: lost } = {}, { after: gained } = {}] = changes;
    return changes.length === 2 && lost && gained ? [{ path, item: true, before: lost, after: gained }] : changes;
  });
}

function byName(items: unknown[]): Map<string, unknown> | undefined {
  const named = new Map<string, unknown>();
  for (const item of items) {
    const name = textAt(item, 'mountPath') ?? textAt(item, 'name');
    if (name === undefined || named.has(name)) return undefined;
    named.set(name, item);
  }
  return named;
}

export function isText(value: unknown): value is string {
  return typeof value === 'string';
}
