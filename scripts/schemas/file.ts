/** The committed file of schemas: the newest version in full, and each other as its differences from that. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compareText } from '../../lib/kube/json';
import { NEWEST_MINOR } from '../../lib/kube/version';
import { CATALOGUE_FILE, type CatalogueFile, type Tables } from '../../lib/review/checks/schema/catalogue';

export const SCHEMA_FOLDER = join(__dirname, '..', '..', 'lib', 'review', 'checks', 'schema');
export const FILE = join(SCHEMA_FOLDER, CATALOGUE_FILE);

/** The struct or scalar of an entry: `core.v1.Volume` of `[name]core.v1.Volume!`. */
export function innermost(entry: string): string {
  return entry.replace(/^(?:\[[^\]]*\]|\{\})+|!$/g, '');
}

/** Only the types that some kind leads to. */
export function reachable(tables: Tables): Tables {
  const kept: Tables = {};
  const visit = (name: string): void => {
    const table = tables[name];
    if (!table || name in kept) return;
    kept[name] = table;
    Object.values(table).map(innermost).forEach(visit);
  };
  visit('kinds');
  return kept;
}

/** Each version's tables in full. */
export function readVersions(): Map<number, Tables> {
  const file = JSON.parse(readFileSync(FILE, 'utf8')) as CatalogueFile;
  const base = Object.values(file).at(-1) ?? {};
  const expand = (own: Tables<string | null>): Tables => {
    const tables = Object.keys({ ...base, ...own }).map((name) => {
      const entries = Object.entries({ ...base[name], ...own[name] });
      return [
        name,
        Object.fromEntries(entries.filter((entry): entry is [string, string] => entry[1] !== null)),
      ] as const;
    });
    return reachable(Object.fromEntries(tables));
  };
  return new Map(Object.entries(file).map(([minor, own]) => [Number(minor), expand(own)]));
}

/** What turns `base` into `other`. Types that `other` lacks stay, since nothing in it refers to them. */
function differences(base: Tables<string | null>, other: Tables): Tables<string | null> {
  const changes = Object.entries(other).map(([name, table]) => {
    const keys = Object.keys({ ...base[name], ...table }).filter((key) => table[key] !== base[name]?.[key]);
    return [name, Object.fromEntries(keys.map((key) => [key, table[key] ?? null]))] as const;
  });
  return Object.fromEntries(changes.filter(([, table]) => Object.keys(table).length > 0));
}

export function sorted<T>(map: Record<string, T>): [string, T][] {
  return Object.entries(map).sort(([a], [b]) => compareText(a, b));
}

/** A line for each table, so that a new version makes a readable diff. */
export function formatVersions(versions: ReadonlyMap<number, Tables>): string {
  const base = versions.get(NEWEST_MINOR) ?? {};
  const parts = [...versions].map(([minor, tables]) => {
    const lines = sorted(minor === NEWEST_MINOR ? tables : differences(base, tables)).map(
      ([name, table]) => `"${name}":${JSON.stringify(Object.fromEntries(sorted(table)))}`,
    );
    return `"${minor}":{\n${lines.join(',\n')}\n}`;
  });
  return `{\n${parts.join(',\n')}\n}\n`;
}
