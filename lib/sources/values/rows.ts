import { show } from '../../kube/errors';
import { isList, isMap } from '../../kube/json';

/**
 * What becomes of one key of a chart. A setting is a prop's dotted path, or a fact of the cluster after `cluster.`.
 * A row takes everything below its key.
 */
export type Row =
  /** The setting that takes the value. */
  | string
  /** With `versions`, only those have the key. Without, the versions that have its settings do. */
  | (Treatment & { readonly versions?: readonly string[] });

type Treatment =
  /** The setting, and how the value changes on its way there. Undefined leaves the default. */
  | { readonly to: string; readonly read: (value: unknown) => unknown }
  /** The reader's `finish` step reads it, to fill these settings. */
  | { readonly finishes: readonly string[] }
  /** It has no effect, for this reason. Off its default, it draws a warning. */
  | { readonly unused: string; readonly default?: unknown }
  /** It is accepted without a word, for this reason. */
  | { readonly ignored: string }
  /** It is refused off its default, with this fix. */
  | { readonly refused: string; readonly default?: unknown };

/** The rows of a chart, by dotted key. */
export type Rows = Readonly<Record<string, Row>>;

/** Thrown by a row's `read` to refuse a value. The reader adds the key, the file and the line. */
export class BadValue extends Error {}

/** The settings that a row fills. */
export function settingsOf(row: Row): readonly string[] {
  if (typeof row === 'string') return [row];
  return 'to' in row ? [row.to] : 'finishes' in row ? row.finishes : [];
}

/** Rows for a block of the chart that goes to a group of props: both sides get their prefix. */
export function under(keyPrefix: string, propPrefix: string, rows: Rows): Rows {
  const place = (setting: string): string =>
    setting.startsWith('cluster.') || !propPrefix ? setting : `${propPrefix}.${setting}`;
  const move = (row: Row): Row => {
    if (typeof row === 'string') return place(row);
    if ('to' in row) return { ...row, to: place(row.to) };
    return 'finishes' in row ? { ...row, finishes: row.finishes.map(place) } : row;
  };
  return Object.fromEntries(Object.entries(rows).map(([key, row]) => [`${keyPrefix}.${key}`, move(row)]));
}

/** Rows for keys that only some versions of the chart have. A row whose prop `needs` a feature does without. */
export function onlyIn(versions: readonly string[], rows: Rows): Rows {
  const limit = (row: Row): Row => ({
    ...(typeof row === 'string' ? { to: row, read: (value) => value } : row),
    versions,
  });
  return Object.fromEntries(Object.entries(rows).map(([key, row]) => [key, limit(row)]));
}

/** Rows for keys that have the same name as their props. */
export function same(...keys: string[]): Rows {
  return Object.fromEntries(keys.map((key) => [key, key]));
}

/** Reads `a, b,` as `['a', 'b']`. A real list passes. */
export function commaList(value: unknown): unknown[] {
  if (value === null) return [];
  if (isList(value)) return value;
  if (typeof value !== 'string' && typeof value !== 'number') {
    throw new BadValue(`must be items separated by commas, not ${show(value)}.`);
  }
  return String(value)
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);
}

/** Reads `[{ name: a }]` as `['a']`. */
export function secretNames(value: unknown): unknown {
  if (!isList(value)) return value;
  return value.map((item) => {
    if (isMap(item) && Object.keys(item).join() === 'name') return item.name;
    throw new BadValue(`each item must be a map with one key, "name", not ${show(item)}.`);
  });
}

/** Leaves the default for a value that a template's `default` function would replace. */
export function orDefault(value: unknown): unknown {
  return value === null || value === '' || value === 0 ? undefined : value;
}

/** Reads a switch that no prop takes as it stands. A removed one is off. */
export function isOn(value: unknown): boolean {
  if (value === true || value === 'true') return true;
  if (value === false || value === 'false' || value === null) return false;
  throw new BadValue(`must be true or false, not ${show(value)}.`);
}

/** Reads a switch that turns something off into a prop that turns it on. */
export function isOff(value: unknown): boolean {
  return !isOn(value);
}
