/** The INI dialect of oslo.config, which strips a pair of quotes and takes `$name` for another option's value. */
import * as z from 'zod';

type Value = string | number | boolean | undefined;

/** Options by section. What is undefined is left out. */
export type Sections = Record<string, Record<string, Value> | undefined>;

const QUOTED = /^(["'])(?:.*\1)?$/s;

/** Text that an option can hold. It may be a password, so no message quotes it. */
export const optionText = z.string().superRefine((text, context) => {
  if (text === '') context.addIssue('is empty. Give it a value.');
  if (/[\p{Cc}\u2028\u2029]/u.test(text)) context.addIssue('holds a line break or a control character. Remove it.');
  if (text.includes('\\$'))
    context.addIssue("holds a backslash before a dollar sign, which Kuryr's files cannot. Change it.");
});

export function toIni(sections: Sections): string {
  const lines = Object.entries(sections).flatMap(([section, options]) => {
    if (!options) return [];
    const given = Object.entries(options).filter(([, value]) => value !== undefined);
    return [`[${section}]`, ...given.map(([name, value]) => `${name} = ${escape(String(value))}`)];
  });
  return `${lines.join('\n')}\n`;
}

function escape(text: string): string {
  const literal = text.replace(/\$(?=[${A-Za-z_])/g, () => '$$');
  return literal !== literal.trim() || QUOTED.test(literal) ? `"${literal}"` : literal;
}

/** What Kuryr reads where a file has this after the `=`. A reference to another option stays as it is. */
export function unescape(written: string): string {
  const text = written.trim();
  return (QUOTED.test(text) ? text.slice(1, -1) : text).replaceAll('\\$', () => '$$').replaceAll('$$', () => '$');
}
