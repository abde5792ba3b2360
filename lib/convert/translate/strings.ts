/** Text that is put together from parts. */
import { call, constant, type Expression } from '../code/expression';
import { templateText } from '../code/literals';
import { runtimeValue } from '../code/references';
import { expose } from '../code/relations';
import { isCertain, isOnly, mayBeNil, noteUse, STRING, type Type } from '../code/types';

export type Part = string | Expression;

/** Whether JavaScript prints it as Go does. */
export function printsAlike(type: Type): boolean {
  if (type.kind !== 'scalar' || mayBeNil(type)) return false;
  return type.isInt === true || !type.of.includes('number');
}

/** An int as text, for the runtime's functions, which take every number for a float. */
export function withIntAsText(value: Expression): Expression {
  const { type } = value;
  return type.kind === 'scalar' && type.isInt && !mayBeNil(type)
    ? { code: `String(${value.code})`, type: STRING }
    : value;
}

/** A template literal. The runtime's tags print each value as Go does. */
export function tagged(tag: string | undefined, parts: readonly Part[], type: Type = STRING): Expression {
  let code = '';
  let text = '';
  for (const part of [...parts, undefined]) {
    const written = typeof part === 'string' ? part : part?.text;
    if (written !== undefined) {
      text += written;
      continue;
    }
    code += templateText(text);
    text = '';
    if (typeof part === 'object') code += `\${${(tag ? withIntAsText(part) : part).code}}`;
  }
  return { code: `${tag ? runtimeValue(tag) : ''}\`${code}\``, type };
}

export function notePrinted(parts: readonly Part[]): void {
  for (const part of parts) {
    if (typeof part === 'string') continue;
    noteUse(part.type, 'printed');
    expose(part.type);
  }
}

/** What a template prints for these parts. */
export function concatenated(parts: readonly Part[]): Expression {
  notePrinted(parts);
  const values = parts.filter((part) => typeof part !== 'string');
  const [only] = values;
  if (!only) return constant(parts.filter((part) => typeof part === 'string').join(''));
  if (parts.length > 1) return tagged(values.every(({ type }) => printsAlike(type)) ? undefined : 'text', parts);
  const text = withIntAsText(only);
  return isOnly(text.type, 'string') && isCertain(text.type) ? text : call('show', [text], STRING);
}

/** `printf` as a template literal, if its verbs only put in what is sure to be of their kind. */
export function formatted(format: string, args: readonly Expression[]): Expression | undefined {
  const pieces = format.split(/(%.)/s);
  const verbs = pieces.filter((_, index) => index % 2 === 1);
  verbs.forEach((verb, index) => verb === '%s' && args[index] && noteUse(args[index].type, 'string'));
  const fits = (verb: string, index: number): boolean => {
    const type = args[index]?.type;
    if (!type || !printsAlike(type)) return false;
    return verb === '%v' || (verb === '%s' && isOnly(type, 'string')) || (verb === '%d' && isOnly(type, 'number'));
  };
  if (args.length === 0 && !format.includes('%')) return constant(format);
  if (args.length === 0 || verbs.length !== args.length || format.endsWith('%') || !verbs.every(fits)) return undefined;
  const parts = pieces.map((piece, index) => (index % 2 === 0 ? piece : (args[(index - 1) / 2] ?? '')));
  return concatenated(parts.filter((part) => part !== ''));
}
