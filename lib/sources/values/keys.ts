/** Finds the keys that a chart does not read. */
import type * as z from 'zod';
import { show, suggest } from '../../kube/errors';
import { availability, schemaAt } from '../../core/shape';
import { listVersions, versionsOf } from '../../core/versions';
import { isMap, type JsonMap } from '../../kube/json';
import type { Draft } from './draft';
import { settingsOf, type Row, type Rows } from './rows';

/** A row's key, or the rest of it below some path, and the versions that have it if not all do. */
interface Key {
  readonly path: readonly string[];
  readonly versions: readonly string[] | undefined;
}

/**
 * Reports each key that the chart does not have in the draft's version, and takes it out of `values`.
 * Returns the rows of that version.
 */
export function sortOutKeys(draft: Draft, values: JsonMap, rows: Rows, props: z.ZodType): [string, Row][] {
  const version = draft.get('version');
  const isRead = ({ versions }: Key): boolean => typeof version !== 'string' || (versions?.includes(version) ?? true);
  const keys = Object.entries(rows).map(([key, row]) => ({
    key,
    row,
    path: key.split('.'),
    versions: versionsWith(row, props),
  }));
  let advice = ' With --ignore-unknown, such keys only draw a warning.';

  function drop(map: JsonMap, path: readonly string[], fault: string, fix: string): void {
    Reflect.deleteProperty(map, path.at(-1) ?? '');
    if (draft.options.ignoreUnknown) draft.warnings.push(draft.problemAt(path, `${fault}, so it is ignored. ${fix}`));
    else draft.problems.push(draft.problemAt(path, `${fault}. ${fix}${advice}`));
    advice = '';
  }

  function visit(map: JsonMap, parent: readonly string[], known: readonly Key[]): void {
    for (const [name, value] of Object.entries(map)) {
      const path = [...parent, name];
      const below = known.filter((key) => key.path[parent.length] === name);
      const own = below.find((key) => key.path.length === path.length);
      if (below.length === 0) {
        const siblings = new Set(known.filter(isRead).flatMap((key) => key.path.slice(parent.length, path.length)));
        const fix = `${heldKeys(path, value)}${suggest(name, [...siblings])}`;
        drop(map, path, 'is not a value of this chart', fix);
      } else if (own && isRead(own)) {
        if (isMap(value)) visitOpen(value, path, below);
      } else if (!own && isMap(value)) visit(value, path, below);
      else if (!below.some(isRead)) lacking(map, path, below);
      else if (isMap(value)) visit(value, path, below);
      else if (value !== null) draft.problems.push(draft.problemAt(path, `must be a map, not ${show(value)}.`));
    }
  }

  /** A row takes every key below it, except one with a row of its own for other versions. */
  function visitOpen(map: JsonMap, parent: readonly string[], known: readonly Key[]): void {
    for (const [name, value] of Object.entries(map)) {
      const path = [...parent, name];
      const below = known.filter((key) => key.path[parent.length] === name);
      if (below.some((key) => key.path.length === path.length) && !below.some(isRead)) lacking(map, path, below);
      else if (below.length > 0 && isMap(value)) visitOpen(value, path, below);
    }
  }

  function lacking(map: JsonMap, path: readonly string[], below: readonly Key[]): void {
    const having = [...new Set(below.flatMap(({ versions = [] }) => versions))];
    const standard = having.find((name) => name === versionsOf(props)?.standard);
    const fix = `Remove it, or use --chart-version ${listVersions(having)}${standard ? ` (the default is ${standard})` : ''}.`;
    drop(map, path, `is not a value of version ${String(version)}`, fix);
  }

  const given = leavesOf('', values).length;
  const [first = ''] = Object.keys(values);
  visit(values, [], keys);
  if (draft.options.ignoreUnknown && given > 0 && leavesOf('', values).length === 0) {
    const message =
      "is not a value of this chart, and neither is any other, so all would be ignored. Check that the file is this chart's, and give its values at the top.";
    draft.problems.push(draft.problemAt([first], message));
  }
  return keys.filter(isRead).map(({ key, row }) => [key, row]);
}

/** The versions whose chart has a key: those that its row names, or else those that have the prop which it fills. */
export function versionsWith(row: Row, props: z.ZodType): readonly string[] | undefined {
  if (typeof row !== 'string' && row.versions) return row.versions;
  const lists = settingsOf(row).map((setting) => {
    const path = setting.split('.');
    const schemas = path.map((_, index) => schemaAt(props, path.slice(0, index + 1)));
    return schemas.map((schema) => schema && availability.get(schema)).findLast(Boolean);
  });
  return lists.length > 0 && lists.every((list) => list !== undefined) ? [...new Set(lists.flat())] : undefined;
}

/** Names what goes with an unknown map, since the mistake may be its place and not its name. */
function heldKeys(path: readonly string[], value: unknown): string {
  const held = isMap(value) ? leavesOf(path.join('.'), value) : [];
  return held.length === 0 ? '' : `It holds ${held.slice(0, 12).join(', ')}${held.length > 12 ? ', ...' : '.'} `;
}

function leavesOf(at: string, value: unknown): string[] {
  return isMap(value) ? Object.entries(value).flatMap(([key, inner]) => leavesOf(`${at}.${key}`, inner)) : [at];
}
