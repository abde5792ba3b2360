/** A chart's text as TypeScript source. Nothing else puts it there, so that it never becomes code. */
import { isList, isMap } from '../../kube/json';

/** Control characters, which also delimit our references, and what editors do not show. */
const INVISIBLE = /[^\P{C}\n\t]|[^\P{Z} ]/gu;

export function isIdentifier(name: string): boolean {
  return /^[A-Za-z_$][\w$]*$/.test(name);
}

function escapeInvisible(text: string): string {
  const unit = (one: string): string => `\\u${one.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return text.replace(INVISIBLE, (char) => (char === '\r' ? '\\r' : char.split('').map(unit).join('')));
}

/** Text as it stands between backticks. */
export function templateText(text: string): string {
  return escapeInvisible(text.replace(/\\|`|\$\{/g, '\\$&')).replace(/ (?=\n)/g, '\\x20');
}

export function stringLiteral(text: string): string {
  return /\n.*\S/s.test(text) ? `\`${templateText(text)}\`` : escapeInvisible(JSON.stringify(text));
}

/** A key of a type's member. */
export function memberName(key: string): string {
  return isIdentifier(key) ? key : escapeInvisible(JSON.stringify(key));
}

/** A key of an object literal, where a bare `__proto__` would set the prototype. */
export function propertyName(key: string): string {
  return key === '__proto__' ? '["__proto__"]' : memberName(key);
}

export function jsonLiteral(value: unknown): string {
  if (typeof value === 'string') return stringLiteral(value);
  if (isList(value)) return `[${value.map(jsonLiteral).join(', ')}]`;
  if (!isMap(value)) return String(value);
  const members = Object.entries(value).map(([key, item]) => `${propertyName(key)}: ${jsonLiteral(item)}`);
  return `{ ${members.join(', ')} }`;
}

function commentLines(text: string): string[] {
  // A comment must not instruct the compiler, the linter or the formatter either.
  const inert = text.replace(/@(?=ts-|jsx|jest-)|(?<=eslint|prettier)-/g, ' ').replace(/^(\s*)\/(?=\s*<)/gm, '$1');
  const lines = inert.split(/\r\n?|[\n\u2028\u2029]/).map((line) => line.replace(INVISIBLE, ' ').trimEnd());
  const filled = lines.map((line) => line !== '');
  const kept = lines.slice(filled.indexOf(true), filled.lastIndexOf(true) + 1);
  const margin = Math.min(...kept.filter(Boolean).map((line) => line.search(/\S/)));
  return kept.map((line) => line.slice(margin));
}

/** With the line break after it. */
export function lineComment(text: string): string {
  return commentLines(text)
    .map((line) => `// ${line}\n`)
    .join('');
}

/** With the line break after it. */
export function docComment(text: string): string {
  const lines = commentLines(text).map((line) => line.replaceAll('*/', '*\\/'));
  if (lines.length <= 1) return lines.map((line) => `/** ${line} */\n`).join('');
  return `/**\n${lines.map((line) => ` * ${line}`.trimEnd()).join('\n')}\n */\n`;
}
