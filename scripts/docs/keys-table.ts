import { versionsWith } from '../../lib/sources/values/keys';
import type { ChartMapping } from '../../lib/sources/values/reader';
import { settingsOf, type Row } from '../../lib/sources/values/rows';
import { code, table } from './markdown';

/** A row for each key of a chart, with what becomes of it. */
export function keysTable({ keys, props }: ChartMapping<object>): string {
  const rows = Object.entries(keys).map(([key, row]) => {
    const versions = versionsWith(row, props);
    return [code(key), versions ? `${fate(row)} (only in ${versions.join(' and ')})` : fate(row)];
  });
  return table(['Key', 'Becomes'], rows);
}

function fate(row: Row): string {
  if (typeof row === 'object') {
    if ('unused' in row) return `Nothing, with a warning: ${row.unused}.`;
    if ('ignored' in row) return `Nothing: ${row.ignored}.`;
    if ('refused' in row) return `Refused unless left at its default. ${row.refused}`;
  }
  const place = (setting: string): string =>
    setting.startsWith('cluster.') ? `${code(setting.slice('cluster.'.length))} of the cluster` : code(setting);
  return settingsOf(row).map(place).join(', ') || 'Nothing.';
}
