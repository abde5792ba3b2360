/** Flux's variables as constants of the program. */
import { isList, isMap, valueAt } from '../../../kube/json';
import { parseText } from '../../../sources/repository';
import { Code, literal, template } from '../code';
import type { Application } from './applications';
import { ownersOf } from './delivery';

/** Nothing that the program itself names is in capitals alone. */
const USABLE = /^(?!JSON$)[A-Z][A-Z\d_]*$/;

/** Puts constants where an application's files have variables, and remembers which. */
export class Constants {
  readonly used = new Map<string, string>();

  /**
   * @param written The value as it was before its variables were replaced.
   * @param variables What its Kustomization sets.
   */
  in(value: unknown, written: unknown, variables?: ReadonlyMap<string, string | undefined>): unknown {
    const below = (item: unknown, key: string | number): unknown => this.in(item, valueAt(written, [key]), variables);
    if (written === undefined || !variables) return value;
    if (isList(value)) return value.map(below);
    if (isMap(value)) return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, below(item, key)]));
    const isScalar = typeof value === 'string' || typeof value === 'number';
    if (!isScalar || typeof written !== 'string' || !written.includes('${')) return value;

    const found = new Map<string, string>();
    const pieces = parseText(written).map((part): [text: string, name?: string] => {
      if (typeof part === 'string') return [part];
      const { name, operator, operand } = part;
      const text = variables.get(name);
      const isPlain = /^(:?[-=])?$/.test(operator);
      if (text === undefined) return [isPlain && operator && !String(value).includes(part.text) ? operand : part.text];
      if (!isPlain || !text || !USABLE.test(name) || (this.used.get(name) ?? text) !== text) return [text];
      found.set(name, text);
      return [text, name];
    });
    if (found.size === 0 || pieces.map(([text]) => text).join('') !== String(value)) return value;
    for (const [name, text] of found) this.used.set(name, text);
    const only = pieces.length === 1 ? pieces[0]?.[1] : undefined;
    const code = only ?? template(pieces.map(([text, name]) => (name ? new Code(name) : text)));
    return new Code(typeof value === 'number' ? `Number(${code})` : code);
  }
}

/** The variables that have one value in the whole repository, unless a single application has them to itself. */
export function sharedVariables(applications: readonly Application[]): Map<string, string> {
  const uses = new Map<string, (string | undefined)[]>();
  for (const application of applications) {
    const own = new Map(
      ownersOf(application)
        .reverse()
        .flatMap(({ variables }) => [...(variables ?? [])]),
    );
    for (const [name, value] of own) uses.set(name, [...(uses.get(name) ?? []), value]);
  }
  return new Map(
    [...uses].flatMap(([name, [first, ...others]]) =>
      first !== undefined && others.length > 0 && others.every((value) => value === first) ? [[name, first]] : [],
    ),
  );
}

export function declaration(name: string, value: string): string {
  return `const ${name} = ${literal(value)};`;
}
