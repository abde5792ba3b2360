import { settingsOf, type Row, type Rows } from '../../lib/values/rows';
import { code, table } from './markdown';

/** A row for each key of a chart, with what becomes of it. */
export function keysTable(keys: Rows): string {
  const rows = Object.entries(keys).map(([key, row]) => [code(key), fate(row)]);
  return table(['Key', 'Becomes'], rows);
}

function fate(row: Row): string {
  if (typeof row === 'object') {
    if ('unused' in row) return `Nothing, with a warning: ${row.unused}.`;
    if ('ignored' in row) return `Nothing: ${row.ignored}.`;
    if ('refused' in row) return `Refused off its default. ${row.refused}`;
  }
  const place = (setting: string): string =>
    setting.startsWith('cluster.') ? `${code(setting.slice('cluster.'.length))} of the cluster` : code(setting);
  return settingsOf(row).map(place).join(', ') || 'Nothing.';
}
