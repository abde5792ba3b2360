/**
 * YAML's reading of what a template prints. Each function takes a value, or tags a template literal. What comes of
 * the text is known only at synthesis, so it has the type of the place that it goes to.
 */
import { GroundworkError } from '../../../kube/errors';
import { isList, isMap, valueAt } from '../../../kube/json';
import { parseDocuments } from '../../../yaml/documents';
import { plainScalar } from '../../../yaml/scalars';
import { toString } from '../functions/text';
import { NO_VALUE, show } from '../go/format';
import { isNil, refuse } from '../go/values';

/** Text that YAML reads as one unquoted scalar, wherever it stands. */
const SIMPLE = /^(?:[\w/]|--?\w)(?:[\w./=+@,-]|:(?=[\w/]))*$/;

function printed(first: unknown, values: readonly unknown[]): string {
  if (!isList(first) || !('raw' in first)) return show(first);
  return first.map((part, index) => (index === 0 ? '' : show(values[index - 1])) + String(part)).join('');
}

function finished(first: unknown, values: readonly unknown[]): string {
  return printed(first, values).replaceAll(NO_VALUE, '');
}

function documentsIn(source: string): unknown[] {
  try {
    return parseDocuments(source, '', { lastKeyWins: true }).map(({ value }) => value);
  } catch (error) {
    if (!GroundworkError.is(error)) throw error;
    return refuse(`a value makes text that is no YAML at its place: ${error.problems[0]?.message}`);
  }
}

function afterKey(source: string): unknown {
  const [map, more] = documentsIn(`key: ${source}\n`);
  if (more !== undefined || !isMap(map) || Object.keys(map).length !== 1) {
    refuse('a value makes text that is no YAML at its place: it goes on beyond its key.');
  }
  return valueAt(map, ['key']);
}

/** A template literal whose values are printed as Go prints them. */
export function text(parts: TemplateStringsArray, ...values: unknown[]): string {
  return printed(parts, values);
}

/** What YAML makes of text after a key, without quotes: `"80"` becomes 80, and nothing becomes null. */
export function scalar<T = never>(value: unknown, ...values: unknown[]): T;
export function scalar(value: unknown, ...values: unknown[]): unknown {
  if (typeof value === 'number' || typeof value === 'boolean') return value;
  const source = finished(value, values);
  return source === '' || SIMPLE.test(source) ? plainScalar(source) : afterKey(source);
}

/** What YAML makes of text that stands by itself, be that a scalar, a list or a map. */
export function yaml<T = never>(value: unknown, ...values: unknown[]): T;
export function yaml(value: unknown, ...values: unknown[]): unknown {
  const source = finished(value, values);
  if (source === '' || SIMPLE.test(source)) return plainScalar(source);
  // Indented, so that nothing in it ends the document.
  return afterKey(`\n${source}`.replace(/\n(?=[^\n])/g, '\n '));
}

/** The text of a block scalar with the header `|`, `|-`, `>` or `>-`, from the indented lines that follow that. */
export function block(header: string, lines: string): string {
  return String(afterKey(header + lines.replaceAll(NO_VALUE, '')));
}

/** What is left of a text that is written as a block scalar: `|` ends it with one line break, and `|-` with none. */
export function asBlock(header: string, content: string): string {
  return block(header, `\n${content}`.replaceAll('\n', '\n  '));
}

/** What YAML makes of a key without quotes: `on` becomes `true`. */
export function asKey(value: unknown, ...values: unknown[]): string {
  const source = finished(value, values);
  if (SIMPLE.test(source) && plainScalar(source) === source) return source;
  const [map] = documentsIn(`${source}: 0\n`);
  return (isMap(map) ? Object.keys(map)[0] : undefined) ?? refuse('a value makes text that is no key.');
}

/** Sprig's `quote`, once YAML has read it: the value as text, or null if there is none. */
export function quoted(value: unknown): string | null {
  return isNil(value) ? null : toString(value);
}

/** What YAML makes of text between double quotes, in which a backslash starts an escape. */
export function doubleQuoted(parts: TemplateStringsArray, ...values: unknown[]): string {
  const source = finished(parts, values);
  return /["\\\n\r]/.test(source) ? String(afterKey(`"${source.replaceAll('\n', '\n ')}"`)) : source;
}

/** What YAML makes of text between single quotes. */
export function singleQuoted(parts: TemplateStringsArray, ...values: unknown[]): string {
  const source = finished(parts, values);
  return /['\n\r]/.test(source) ? String(afterKey(`'${source.replaceAll('\n', '\n ')}'`)) : source;
}
