/** Sprig's functions on text. Lengths and offsets count bytes, as in Go. */
import { isList, type JsonMap } from '../../../kube/json';
import { formatValue, quoteText } from '../go/format';
import { asInteger, asText, isBytes, isNil, refuse } from '../go/values';
import { spend } from '../rendering';

export { print, printf, println } from '../go/format';

export function toString(value: unknown): string {
  return typeof value === 'string' ? value : isBytes(value) ? Buffer.from(value).toString() : formatValue(value);
}

export function toStrings(values: unknown): string[] {
  return present(isList(values) ? values : [values]);
}

function present(values: readonly unknown[]): string[] {
  return values.filter((value) => !isNil(value)).map(toString);
}

export function quote(...values: unknown[]): string {
  return present(values).map(quoteText).join(' ');
}

export function squote(...values: unknown[]): string {
  return present(values)
    .map((text) => `'${text}'`)
    .join(' ');
}

export function cat(...values: unknown[]): string {
  return present(values).join(' ');
}

export function join(separator: unknown, values: unknown): string {
  return toStrings(values).join(asText(separator));
}

export function sortAlpha(values: unknown): string[] {
  return isList(values) ? present(values).sort() : [toString(values)];
}

export function splitList(separator: unknown, text: unknown): string[] {
  return separator === '' ? [...asText(text)] : asText(text).split(asText(separator));
}

/** A map with the keys `_0`, `_1` and so on. */
export function split(separator: unknown, text: unknown): JsonMap {
  return splitn(separator, -1, text);
}

export function splitn(separator: unknown, count: unknown, text: unknown): JsonMap {
  const parts = count === 0 ? [] : splitList(separator, text);
  const last = asInteger(count) - 1;
  if (last >= 0 && last < parts.length) parts.push(parts.splice(last).join(asText(separator)));
  return Object.fromEntries(parts.map((part, index) => [`_${index}`, part]));
}

export function contains(part: unknown, text: unknown): boolean {
  return asText(text).includes(asText(part));
}

export function hasPrefix(prefix: unknown, text: unknown): boolean {
  return asText(text).startsWith(asText(prefix));
}

export function hasSuffix(suffix: unknown, text: unknown): boolean {
  return asText(text).endsWith(asText(suffix));
}

export function trim(text: unknown): string {
  return asText(text).trim();
}

export function trimAll(characters: unknown, text: unknown): string {
  const chars = [...asText(text)];
  const stays = (char: string): boolean => !asText(characters).includes(char);
  return chars.slice(chars.findIndex(stays), chars.findLastIndex(stays) + 1).join('');
}

export function trimPrefix(prefix: unknown, text: unknown): string {
  return asText(text).slice(hasPrefix(prefix, text) ? asText(prefix).length : 0);
}

export function trimSuffix(suffix: unknown, text: unknown): string {
  return suffix !== '' && hasSuffix(suffix, text) ? asText(text).slice(0, -asText(suffix).length) : asText(text);
}

export function nospace(text: unknown): string {
  return asText(text).replace(/\s/g, '');
}

export function replace(old: unknown, replacement: unknown, text: unknown): string {
  const parts = splitList(old, text);
  return (old === '' ? ['', ...parts, ''] : parts).join(asText(replacement));
}

export function repeat(count: unknown, text: unknown): string {
  if (asInteger(count) < 0) refuse('cannot repeat a text a negative number of times');
  spend(asInteger(count) * asText(text).length);
  return asText(text).repeat(asInteger(count));
}

export function indent(spaces: unknown, text: unknown): string {
  const margin = repeat(spaces, ' ');
  return margin + asText(text).replaceAll('\n', `\n${margin}`);
}

export function nindent(spaces: unknown, text: unknown): string {
  return `\n${indent(spaces, text)}`;
}

/** The first bytes, or for a negative length, the last. */
export function trunc(length: unknown, text: unknown): string {
  const [size, bytes] = [asInteger(length), Buffer.from(asText(text))];
  return (size < 0 ? bytes.subarray(size) : bytes.subarray(0, size)).toString();
}

export function substr(start: unknown, end: unknown, text: unknown): string {
  const [from, to, bytes] = [asInteger(start), asInteger(end), Buffer.from(asText(text))];
  const stop = from >= 0 && (to < 0 || to > bytes.length) ? bytes.length : to;
  if (stop > bytes.length || stop < Math.max(from, 0)) refuse(`substr ${from} ${to} is out of range`);
  return bytes.toString('utf8', Math.max(from, 0), stop);
}

export function abbrev(width: unknown, text: unknown): string {
  const size = asInteger(width);
  return size < 4 || Buffer.byteLength(asText(text)) <= size ? asText(text) : `${trunc(size - 3, text)}...`;
}

/** Shortens at both ends, and keeps the byte at `offset`. */
export function abbrevboth(offset: unknown, width: unknown, text: unknown): string {
  const [size, length] = [asInteger(width), Buffer.byteLength(asText(text))];
  if (size < (asInteger(offset) > 0 ? 7 : 4) || length <= size) return asText(text);
  const start = Math.min(asInteger(offset), length - (size - 3));
  return start <= 4 ? abbrev(size, text) : `...${abbrev(size - 3, substr(start, -1, text))}`;
}

export const hello: () => string = () => 'Hello!';

export function plural(one: unknown, many: unknown, count: unknown): string {
  return asText(asInteger(count) === 1 ? one : many);
}

export function wrap(width: unknown, text: unknown): string {
  return wrapped(asText(text), asInteger(width), '\n', false);
}

export function wrapWith(width: unknown, lineBreak: unknown, text: unknown): string {
  return wrapped(asText(text), asInteger(width), asText(lineBreak) || '\n', true);
}

function wrapped(text: string, given: number, lineBreak: string, breaksWords: boolean): string {
  const width = Math.max(given, 1);
  const lines: string[] = [];
  let rest = text;
  while (rest.length > width) {
    const before = rest.lastIndexOf(' ', width);
    const end = rest.startsWith(' ') ? 0 : before >= 0 ? before : breaksWords ? width : rest.indexOf(' ');
    if (end < 0) break;
    if (end > 0) lines.push(rest.slice(0, end));
    rest = rest.slice(rest[end] === ' ' ? end + 1 : end);
  }
  return [...lines, rest].join(lineBreak);
}
