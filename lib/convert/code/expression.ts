/** TypeScript expressions, as text with a type. The formatter drops the parentheses that are idle. */
import { isIdentifier, jsonLiteral, stringLiteral } from './literals';
import { runtimeValue } from './references';
import { isAssignable, join } from './relations';
import { BOOLEAN, INT, NUMBER, STRING, UNKNOWN, type Type } from './types';

export interface Expression {
  readonly code: string;
  readonly type: Type;
  /** It has an operator at its top, and needs parentheses inside another. */
  readonly isCompound?: boolean;
  /** If it is a constant's name with or without fields, and so costs nothing to repeat: those, joined by slashes. */
  readonly path?: string;
  /** The paths that are set when it is true, and those that are when it is false. */
  readonly proves?: readonly string[];
  readonly disproves?: readonly string[];
  /** Shorter code, for where nothing can tell a key that holds nil from one that is missing. */
  readonly terse?: string;
  /** What it holds, if it is a string literal. */
  readonly text?: string;
  /** It is a call of `field`, which can be given more names. */
  readonly isField?: boolean;
  /** Its opposite, where that reads better than a `!`. */
  readonly negation?: Expression;
  /** If it is `a && b` or `a || b`, its opposite without parentheses: `!a || !b`. */
  readonly inverse?: string;
  /** Its parts, if it is `test ? then : otherwise`. */
  readonly choice?: Readonly<Record<'test' | 'then' | 'otherwise', Expression>>;
}

export const NULL: Expression = { code: 'null', type: UNKNOWN };

export function operand({ code, isCompound }: Expression): string {
  return isCompound ? `(${code})` : code;
}

export function constant(value: string | number | boolean | null, isFloat = false): Expression {
  if (value === null) return NULL;
  if (typeof value === 'boolean') return { code: String(value), type: BOOLEAN };
  const code = jsonLiteral(value);
  if (typeof value === 'string') return { code, type: { ...STRING, choices: [value] }, text: value };
  return { code, type: { ...(isFloat ? NUMBER : INT), choices: [value] }, isCompound: value < 0 };
}

/** Calls a function of the runtime. */
export function call(name: string, args: readonly (Expression | string)[], type: Type = UNKNOWN): Expression {
  const codes = args.map((arg) => (typeof arg === 'string' ? arg : arg.code));
  return { code: `${runtimeValue(name)}(${codes.join(', ')})`, type };
}

export function memberCode(of: Expression, name: string, isLenient = false): string {
  if (isIdentifier(name)) return `${operand(of)}${isLenient ? '?.' : '.'}${name}`;
  return `${operand(of)}${isLenient ? '?.' : ''}[${stringLiteral(name)}]`;
}

export function not(test: Expression): Expression {
  const { proves, disproves } = test;
  const opposite = test.negation ?? { code: `!${operand(test)}`, type: BOOLEAN };
  return { ...opposite, proves: disproves, disproves: proves, negation: test };
}

export function conditional(test: Expression, then: Expression, otherwise: Expression): Expression {
  const type = join(then.type, otherwise.type);
  const { choice } = then;
  if (choice?.otherwise.code === otherwise.code) {
    const both = { code: `${operand(test)} && ${operand(choice.test)}`, type: BOOLEAN, isCompound: true };
    return { ...conditional(both, choice.then, otherwise), type };
  }
  // The branch that gives nothing reads best at the end, and else the test reads best without a `!`.
  const isSwapped = test.code.startsWith('!') && !test.isCompound && !isNothing(otherwise.code);
  const parts = isSwapped && test.negation ? [test.negation, otherwise, then] : [test, then, otherwise];
  const [when, first, second] = parts.map(operand);
  return { code: `${when} ? ${first} : ${second}`, type, isCompound: true, choice: { test, then, otherwise } };
}

export function isNothing(code: string): boolean {
  return ['undefined', 'null', '""', '[]', '{}'].includes(code);
}

/** As it is where TypeScript would take it for that type, and else with the check left to synthesis. */
export function fitted(expression: Expression, expected: Type): Expression {
  return isAssignable(expression.type, expected) ? expression : call('unchecked', [expression], expected);
}
