/** Arithmetic. What is no number counts as 0, as in Sprig. */
import { parseInteger } from '../../template/literals';
import { asInteger, asText, refuse } from '../go/values';
import { toString } from './text';

export function int(value: unknown): number {
  if (typeof value === 'string') return parseInteger(value.replace(/\.0+$/, '')) ?? 0;
  return Math.trunc(float64(value)) || 0;
}

export function float64(value: unknown): number {
  if (typeof value === 'string') return /^[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?$/i.test(value) ? Number(value) : 0;
  return typeof value === 'object' || value === undefined ? 0 : Number(value);
}

export function atoi(text: unknown): number {
  return /^[-+]?\d+$/.test(asText(text)) ? Number(text) : 0;
}

/** Reads octal digits. */
export function toDecimal(value: unknown): number {
  return /^[-+]?[0-7]+$/.test(toString(value)) ? parseInt(toString(value), 8) : 0;
}

export function add(...terms: unknown[]): number {
  return terms.reduce<number>((sum, term) => sum + int(term), 0);
}

export function add1(value: unknown): number {
  return int(value) + 1;
}

export function sub(a: unknown, b: unknown): number {
  return int(a) - int(b);
}

export function mul(...factors: unknown[]): number {
  return factors.reduce<number>((product, factor) => product * int(factor), 1) || 0;
}

export function div(a: unknown, b: unknown): number {
  return (int(a) - mod(a, b)) / int(b) || 0;
}

export function mod(a: unknown, b: unknown): number {
  return int(b) === 0 ? refuse('cannot divide by zero') : int(a) % int(b) || 0;
}

export function max(...values: unknown[]): number {
  return Math.max(...values.map(int));
}

export function min(...values: unknown[]): number {
  return Math.min(...values.map(int));
}

export function maxf(...values: unknown[]): number {
  return Math.max(...values.map(float64));
}

export function minf(...values: unknown[]): number {
  return Math.min(...values.map(float64));
}

export function floor(value: unknown): number {
  return Math.floor(float64(value));
}

export function ceil(value: unknown): number {
  return Math.ceil(float64(value));
}

export function round(value: unknown, places: unknown, threshold: unknown = 0.5): number {
  const scale = 10 ** asInteger(places);
  const scaled = scale * float64(value);
  return (scaled % 1 >= float64(threshold) ? Math.ceil(scaled) : Math.floor(scaled)) / scale;
}

/** Sprig computes in decimals, so that 0.1 and 0.2 make 0.3. Here they are whole numbers of this many places. */
const PLACES = 80;
const ONE = 10n ** BigInt(PLACES);
/** A quotient is rounded to 16 places. */
const QUOTIENT_UNIT = ONE / 10n ** 16n;

function inDecimals(values: readonly unknown[], operate: (a: bigint, b: bigint) => bigint): number {
  const decimals = values.map((value) => {
    const [digits = '', exponent] = float64(value).toExponential(undefined).split('e');
    const shift = PLACES + Number(exponent) - (digits.split('.')[1]?.length ?? 0);
    return shift < 0 ? 0n : BigInt(digits.replace('.', '')) * 10n ** BigInt(shift);
  });
  return Number(`${decimals.reduce(operate)}e-${PLACES}`);
}

export function addf(...terms: unknown[]): number {
  return inDecimals([0, ...terms], (a, b) => a + b);
}

export function add1f(value: unknown): number {
  return addf(value, 1);
}

export function subf(value: unknown, ...terms: unknown[]): number {
  return inDecimals([value, ...terms], (a, b) => a - b);
}

export function mulf(value: unknown, ...factors: unknown[]): number {
  return inDecimals([value, ...factors], (a, b) => (a * b) / ONE);
}

export function divf(value: unknown, ...divisors: unknown[]): number {
  return inDecimals([value, ...divisors], (a, b) => {
    const halves = b === 0n ? refuse('cannot divide by zero') : (2n * a * ONE) / b / QUOTIENT_UNIT;
    return ((halves + (halves < 0n ? -1n : 1n)) / 2n) * QUOTIENT_UNIT;
  });
}
