import { isList, isMap } from '../../../kube/json';
import { spend } from '../rendering';
import { goTypeOf, isBytes, keysOf } from './values';

/** What a value is to Go's JSON and YAML writers. */
export function marshalled(value: unknown): unknown {
  if (typeof value !== 'object') return typeof value === 'bigint' ? Number(value) : (value ?? null);
  spend(1);
  return goTypeOf(value)?.json ?? (isBytes(value) ? Buffer.from(value).toString('base64') : value);
}

/** JSON with sorted keys. `margin` is the line break and indentation of the pretty form. */
export function writeJson(given: unknown, margin?: string): string {
  const value = marshalled(given);
  if (!isList(value) && !isMap(value)) return JSON.stringify(value).replace(/[\u2028\u2029]/g, unicodeEscape);
  const inner = margin && `${margin}  `;
  const items = isList(value)
    ? value.map((item) => writeJson(item, inner))
    : keysOf(value).map((key) => `${writeJson(key)}:${margin ? ' ' : ''}${writeJson(value[key], inner)}`);
  const content = inner && items.length > 0 ? inner + items.join(`,${inner}`) + margin : items.join();
  return isList(value) ? `[${content}]` : `{${content}}`;
}

export function unicodeEscape(char: string): string {
  return `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
