import * as functions from '.';

export type GoFunction = (...args: unknown[]) => unknown;

/** By the name that a template uses. */
export const FUNCTIONS: ReadonlyMap<string, GoFunction> = new Map(
  Object.entries<GoFunction>(functions).map(([name, run]) => [name === 'defaultTo' ? 'default' : name, run]),
);

/** Those that return an int, which unlike a float64 prints a million without an exponent. */
export const INT_FUNCTIONS: ReadonlySet<string> = new Set(
  'len int int64 atoi toDecimal add add1 sub mul div mod max min biggest randInt'.split(' '),
);

/** Those that tell an int from a float64. They take a bigint for an int. */
export const INT_AWARE_FUNCTIONS: ReadonlySet<string> = new Set(
  'print printf println quote squote cat toString kindOf kindIs typeOf typeIs'.split(' '),
);
