/** The shell-like `${NAME}` that Flux replaces after a build. */
import { Broken } from '../failure';

/** One `${...}` of a text. */
export interface Expression {
  readonly text: string;
  readonly name: string;
  /** Such as `:=` or `^^`; empty for the plain value, and `length` for `${#NAME}`. */
  readonly operator: string;
  readonly operand: string;
}

const HEAD = /\$\{(#?)([\p{L}\p{N}_]+)(:[-=?+]|[-=+]|\^\^?|,,?|##?|%%?|\/[/#%]?|:|(?=\}))/uy;
const DEFAULT = /^:?[-=?+]$/;

/** Literal text, in which `$$` has become `$`, and expressions. */
export function parseText(text: string): (string | Expression)[] {
  const parts: (string | Expression)[] = [];
  let end = 0;
  for (const { index, 0: start } of text.matchAll(/\$[${]/g)) {
    if (index < end) continue;
    const part = start === '$$' ? '$' : expressionAt(text, index);
    parts.push(text.slice(end, index), part);
    end = index + (typeof part === 'string' ? 2 : part.text.length);
  }
  return [...parts, text.slice(end)].filter((part) => part !== '');
}

function expressionAt(text: string, start: number): Expression {
  const head = new RegExp(HEAD);
  head.lastIndex = start;
  const [, length, name, operator = ''] = head.exec(text) ?? [];
  for (let index = head.lastIndex, depth = 1; name && index < text.length; index++) {
    if (text.startsWith('${', index)) depth++;
    if (text[index] !== '}' || --depth > 0) continue;
    const operand = text.slice(head.lastIndex, index);
    return { text: text.slice(start, index + 1), name, operator: length ? 'length' : operator, operand };
  }
  const shown = /^[^}\n]{0,40}\}?/.exec(text.slice(start, start + 41))?.[0];
  throw new Broken(`Flux cannot read ${shown} as a variable. Write $\${ to keep it as it is.`);
}

export function hasDefault({ operator }: Expression): boolean {
  return DEFAULT.test(operator);
}

/** @param valueOf Gives nothing for an expression that is to stay as it is. */
export function substitute(text: string, valueOf: (expression: Expression) => string | undefined): string {
  const evaluate = (expression: Expression): string => {
    const value = valueOf(expression);
    if (value === undefined) return expression.text;
    if (hasDefault(expression)) return value || substitute(expression.operand, valueOf);
    return transformed(value, expression.operator, substitute(expression.operand, valueOf));
  };
  return parseText(text)
    .map((part) => (typeof part === 'string' ? part : evaluate(part)))
    .join('');
}

function transformed(value: string, operator: string, operand: string): string {
  if (operator === 'length') return String(Buffer.byteLength(value));
  if (operator === ':') {
    const [offset = 0, length] = operand.split(':').map(Number);
    return value.slice(offset).slice(0, length);
  }
  if (/^[,^]/.test(operator)) {
    const count = operator.length === 1 ? 1 : value.length;
    const head = value.slice(0, count);
    return (operator.startsWith('^') ? head.toUpperCase() : head.toLowerCase()) + value.slice(count);
  }
  if (operator.startsWith('/')) return replaced(value, operator, operand);
  return operator ? trimmed(value, operator, operand) : value;
}

function replaced(value: string, operator: string, operand: string): string {
  const [from = '', ...rest] = operand.split(/(?<!\\)\//).map((text) => text.replace(/\\([/\\])/g, '$1'));
  const to = rest.join('/');
  if (operator === '/#') return value.startsWith(from) ? to + value.slice(from.length) : value;
  if (operator === '/%') return value.endsWith(from) ? value.slice(0, value.length - from.length) + to : value;
  return operator === '//' ? value.replaceAll(from, () => to) : value.replace(from, () => to);
}

function trimmed(value: string, operator: string, glob: string): string {
  const pattern = new RegExp(`^${glob.replace(/\W/g, (sign) => ({ '*': '.*', '?': '.' })[sign] ?? `\\${sign}`)}$`, 's');
  const lengths = Array.from(value, (_, index) => index + 1);
  const isPrefix = operator.startsWith('#');
  const fits = (length: number): boolean => pattern.test(isPrefix ? value.slice(0, length) : value.slice(-length));
  const length = (operator.length === 1 ? lengths.find(fits) : lengths.findLast(fits)) ?? 0;
  return isPrefix ? value.slice(length) : value.slice(0, value.length - length);
}
