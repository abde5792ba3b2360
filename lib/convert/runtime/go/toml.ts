/** TOML as Helm's `toToml` writes it. */
import { isList, isMap, type JsonMap } from '../../../kube/json';
import { formatFloat } from './format';
import { isNil, keysOf } from './values';

export function writeToml(root: JsonMap): string {
  const lines: string[] = [];
  function table(map: JsonMap, path: readonly string[]): void {
    const keys = keysOf(map).filter((key) => !isNil(map[key]));
    const margin = '  '.repeat(path.length);
    for (const key of keys)
      if (tablesIn(map[key]).length === 0) lines.push(`${margin}${nameOf(key)} = ${inline(map[key])}`);
    for (const key of keys) {
      const name = [...path, key].map(nameOf).join('.');
      const isArray = isList(map[key]);
      for (const inner of tablesIn(map[key])) {
        if (lines.length > 0 && (isArray || path.length === 0)) lines.push('');
        lines.push(isArray ? `${margin}[[${name}]]` : `${margin}[${name}]`);
        table(inner, [...path, key]);
      }
    }
  }
  table(root, []);
  return lines.map((line) => `${line}\n`).join('');
}

function tablesIn(value: unknown): JsonMap[] {
  return isMap(value) ? [value] : isList(value) && value.every(isMap) ? value : [];
}

function nameOf(key: string): string {
  return /^[\w-]+$/.test(key) ? key : JSON.stringify(key);
}

function inline(value: unknown): string {
  if (isList(value)) return `[${value.map(inline).join(', ')}]`;
  if (isMap(value))
    return `{${keysOf(value)
      .map((key) => `${nameOf(key)} = ${inline(value[key])}`)
      .join(', ')}}`;
  return typeof value === 'number' ? formatFloat(value).replace(/^-?\d+$/, '$&.0') : JSON.stringify(value);
}
