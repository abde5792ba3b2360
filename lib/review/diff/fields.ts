import { textAt } from '../../kube/fields';
import { isList, isMap, valueAt, when, type JsonMap } from '../../kube/json';
import { groupBy } from '../../kube/multimap';
import { contextOf, isGuarded, isSecret, maskText, OUTSIDE, type Context } from '../../kube/secrets';
import { flagName, joinFlags } from './arguments';
import { linesMove, parseEmbedded, tellsAll } from './embedded';
import { beyond, isReordered } from './lists';

/** Keys from an object's root. An item of a list is its name or position in brackets. */
export type Path = readonly string[];

/** One difference, with values that are not yet fit to print. With neither value, only order or layout changed. */
export interface FieldChange {
  readonly path: Path;
  /** What the surroundings say of the values, for redaction. */
  readonly context?: Context;
  readonly before?: unknown;
  readonly after?: unknown;
  /** Whether the path is a list of text, and the values are items of it. */
  readonly item?: boolean;
  /** Whether the values are a Secret's. */
  readonly secret?: boolean;
}

interface Place {
  readonly path: Path;
  readonly context: Context;
}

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

/** At least one change, unless the values are the same JSON. */
export function compareFields(
  before: unknown,
  after: unknown,
  at: Place = { path: [], context: OUTSIDE },
): FieldChange[] {
  if (sameJson(before, after)) return [];
  const whole = { ...at, before, after };
  const opens = OPENED.test(at.path.at(-1) ?? '');
  const [first, second] = [before, after].map((value) => (value === undefined && opens ? {} : value));
  if (isMap(first) && isMap(second)) return orElse(compareMaps(first, second, at), whole);
  if (isList(before ?? after) && isList(after ?? before) && before !== null && after !== null) {
    const changes = compareLists(isList(before) ? before : [], isList(after) ? after : [], at);
    return orElse(changes, before && after ? at : whole);
  }
  return isText(before) && isText(after) ? compareTexts(before, after, at) : [whole];
}

/** A key can hold a secret too, as a URL does. */
export function formatPath(path: Path): string {
  return path.map((step, index) => (index === 0 || step.startsWith('[') ? '' : '.') + maskText(step)).join('');
}

export function startsWith(path: Path, prefix: Path): boolean {
  return prefix.every((step, index) => path[index] === step);
}

function orElse(changes: FieldChange[], fallback: FieldChange): FieldChange[] {
  return changes.length > 0 ? changes : [fallback];
}

function compareMaps(before: JsonMap, after: JsonMap, { path, context }: Place): FieldChange[] {
  const secret = isSecret(before) || isSecret(after);
  return [...new Set([...Object.keys(before), ...Object.keys(after)])].flatMap((key) => {
    const [old, current] = [valueAt(before, [key]), valueAt(after, [key])];
    if (sameJson(old, current)) return [];
    const [was, is] = [contextOf(before, key, context), contextOf(after, key, context)];
    const at = { path: [...path, key], context: isGuarded(was) ? was : is };
    // Even the keys of a file inside a Secret may be secret.
    const changes = context.data
      ? [{ ...at, before: old, after: current, secret: true }]
      : compareFields(old, current, at);
    if (!secret || /^(apiVersion|type|immutable|name|namespace)$/.test(key)) return changes;
    // Some tools copy a whole Secret into an annotation.
    return changes.map((change) => ({
      ...change,
      secret: key !== 'metadata' || change.path[path.length + 1] !== 'labels',
    }));
  });
}

/** A pod reads the bytes of a file, so its data only serves to say better what has changed. */
function compareTexts(before: string, after: string, at: Place): FieldChange[] {
  const whole = { ...at, before, after };
  const isFile = at.path.at(-2) === 'data' && !isGuarded(at.context);
  const [old, current] = [before, after].map((text) =>
    isFile ? parseEmbedded(at.path.at(-1) ?? '', text) : undefined,
  );
  const moves = when(linesMove(before, after), at);
  if (old === undefined || current === undefined) return [whole, ...(isOnlyMoved(before, after) ? [] : moves)];
  const changes = compareFields(old, current, at);
  const told = changes.flatMap((change) => [...change.path, ...wordsIn(change.before), ...wordsIn(change.after)]);
  return orElse([...changes, ...when(!tellsAll(told, before, after), whole), ...moves], at);
}

function isOnlyMoved(before: string, after: string): boolean {
  return sameJson(before.split('\n').sort(), after.split('\n').sort());
}

function wordsIn(value: unknown): string[] {
  return isList(value) || isMap(value) ? Object.entries(value).flat().flatMap(wordsIn) : [String(value)];
}

function compareLists(before: unknown[], after: unknown[], at: Place): FieldChange[] {
  if (before.every(isText) && after.every(isText)) return compareWords(before, after, at);
  const below = (step: string | number, context: Context): Place => ({ path: [...at.path, `[${step}]`], context });
  const [old, current] = [byName(before), byName(after)];
  if (old && current) {
    const changes = [...new Set([...old.keys(), ...current.keys()])].flatMap((name) =>
      compareFields(old.get(name), current.get(name), below(name, at.context)),
    );
    return [...changes, ...when(isReordered([...old.keys()], [...current.keys()]), at)];
  }
  // Without names, what lies between the equal start and the equal end is compared by position.
  let [start, end] = [0, 0];
  const shortest = Math.min(before.length, after.length);
  while (start < shortest && sameJson(before[start], after[start])) start++;
  while (start + end < shortest && sameJson(before.at(-1 - end), after.at(-1 - end))) end++;
  const [gone, come] = [before.slice(start, before.length - end), after.slice(start, after.length - end)];
  return (gone.length > come.length ? gone : come).flatMap((_, offset) => {
    const [was, is] = [before, after].map((list) => contextOf(list, start + offset, at.context));
    return compareFields(gone[offset], come[offset], below(start + offset, (was?.lead ? was : is) ?? at.context));
  });
}

/** Compares lists of text. A flag that one side loses and the other gains has changed its value. */
function compareWords(before: string[], after: string[], at: Place): FieldChange[] {
  const [old, current] = [joinFlags(before), joinFlags(after)];
  const surplus = (words: string[], others: string[], side: 'before' | 'after'): [string, FieldChange][] => {
    const isNew = beyond(others);
    return words.flatMap((word, index): [string, FieldChange][] =>
      isNew(word) ? [[word, { ...at, context: contextOf(words, index, at.context), item: true, [side]: word }]] : [],
    );
  };
  const words = [...surplus(old, current, 'before'), ...surplus(current, old, 'after')];
  // A script that is edited has changed too.
  const groups = groupBy(words, ([word]) => flagName(word) ?? (word.includes('\n') ? '\n' : word));
  const changes = [...groups.values()].flatMap((group): FieldChange[] => {
    const [lost, gained, ...others] = group.map(([, change]) => change);
    const isEdit = others.length === 0 && isText(lost?.before) && isText(gained?.after);
    return isEdit ? [{ ...lost, after: gained.after }] : group.map(([, change]) => change);
  });
  return [...changes, ...when(isReordered(old, current), at)];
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
