import * as functions from '.';
import { counted } from '../../../core/counted';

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

/** Those that take more arguments than they must have. */
const OPEN = new Set(
  [
    'add addf all and any biggest call cat coalesce concat default dict dig divf eq html index js keys list max maxf merge',
    'mergeOverwrite min minf mul mulf mustMerge mustMergeOverwrite mustSlice mustWithout omit or pick pluck print',
    'printf println quote round seq slice squote subf tuple urlquery without',
    // Their stand-ins ignore their arguments.
    'bcrypt genCA genCAWithKey genPrivateKey genSelfSignedCert genSelfSignedCertWithKey genSignedCert',
    'genSignedCertWithKey getHostByName',
  ].flatMap((line) => line.split(' ')),
);

/** Go finds a wrong number of arguments only when it gets there, so charts have such calls in their rare branches. */
export function arityProblem(name: string, count: number): string | undefined {
  const least = name === 'default' ? 1 : (FUNCTIONS.get(name)?.length ?? 0);
  if (count === least || (count > least && OPEN.has(name))) return undefined;
  return `${name} takes ${OPEN.has(name) ? 'at least ' : ''}${counted(least, 'argument')}, and is given ${count}`;
}
