/** Writes TypeScript. */
import * as estree from 'prettier/plugins/estree';
import * as typescript from 'prettier/plugins/typescript';
import { format } from 'prettier/standalone';
import { compareText, isList, isMap } from '../../kube/json';

/** An expression that stands in a value, where it is written as it is. */
export class Code {
  constructor(readonly text: string) {}
}

/** The value of a key that the type of its map is not to see. */
export class Unchecked {
  constructor(readonly value: unknown) {}
}

export function literal(value: unknown): string {
  if (value instanceof Code) return value.text;
  if (value instanceof Unchecked) return `${literal(value.value)} as object`;
  if (isList(value)) return `[${value.map(literal).join(', ')}]`;
  if (isMap(value)) {
    const fields = Object.entries(value).flatMap(([key, item]) => {
      if (item === undefined) return [];
      if (item instanceof Unchecked) return `...({ ${propertyName(key)}: ${literal(item.value)} } as object)`;
      return item instanceof Code && item.text === key ? key : `${propertyName(key)}: ${literal(item)}`;
    });
    return `{ ${fields.join(', ')} }`;
  }
  return typeof value === 'string' && /\n./.test(value) ? template([value]) : JSON.stringify(value);
}

export function template(parts: readonly (string | Code)[]): string {
  // A control character would not survive an editor, nor a carriage return the compiler.
  const escaped = (text: string): string =>
    text
      .replace(/[`\\]|\$(?=\{|$)/g, '\\$&')
      .replace(/[^\P{C}\n\t]|[\u2028\u2029]/gu, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`);
  return `\`${parts.map((part) => (part instanceof Code ? `\${${part.text}}` : escaped(part))).join('')}\``;
}

/** Written plainly, `__proto__` would set the prototype. */
function propertyName(key: string): string {
  return key === '__proto__' ? `['__proto__']` : JSON.stringify(key);
}

/** Text that stays within one comment of either sort. */
export function commentText(text: string): string {
  return text.replace(/\s+/g, ' ').replaceAll('*/', '* /');
}

/** @param names By module. A name may start with `type `. */
export function imports(names: Readonly<Record<string, readonly string[]>>): string[] {
  const bare = (name: string): string => name.replace(/^type /, '');
  return Object.entries(names).flatMap(([module, list]) => {
    const sorted = [...new Set(list)].sort((a, b) => compareText(bare(a), bare(b)));
    const areTypes = sorted.every((name) => name !== bare(name));
    const clause = areTypes ? `type { ${sorted.map(bare).join(', ')} }` : `{ ${sorted.join(', ')} }`;
    return sorted.length > 0 ? `import ${clause} from ${JSON.stringify(module)};` : [];
  });
}

export function formatted(lines: readonly string[]): Promise<string> {
  const options = { parser: 'typescript', plugins: [typescript, estree], singleQuote: true, printWidth: 100 };
  return format(lines.join('\n'), { ...options, embeddedLanguageFormatting: 'off' });
}
