/** Go's `fmt` and `strconv`. A bigint stands for an int, which prints without an exponent. */
import { isList, isMap } from '../../../kube/json';
import { spend } from '../rendering';
import { asText, goTypeOf, isBytes, isNil, keysOf, typeOf } from './values';

export const NO_VALUE = '<no value>';

/** What `{{ value }}` prints. */
export function show(value: unknown): string {
  return typeof value === 'string' ? value : isNil(value) ? NO_VALUE : formatValue(value);
}

/** The shortest form of a float64, which for a million is `1e+06`. */
export function formatFloat(value: number, exponentFrom: number = 6): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? 'NaN' : value > 0 ? '+Inf' : '-Inf';
  const size = Math.abs(value);
  const isPlain = size === 0 || (size >= 1e-4 && size < 10 ** exponentFrom);
  return isPlain ? String(value) : withTwoDigits(value.toExponential());
}

function withTwoDigits(exponential: string): string {
  return exponential.replace(/(?<=e[-+])\d$/, '0$&');
}

/** `%v`. */
export function formatValue(value: unknown): string {
  return formatted(value, { verb: 'v', flags: '' });
}

const ESCAPES = new Map(
  Object.entries({
    '\x07': 'a',
    '\b': 'b',
    '\f': 'f',
    '\n': 'n',
    '\r': 'r',
    '\t': 't',
    '\v': 'v',
    '"': '"',
    '\\': '\\',
  }),
);

/** `%q`. */
export function quoteText(text: string): string {
  const escaped = text.replace(/["\\]|[^ -~\p{L}\p{M}\p{N}\p{P}\p{S}]/gu, (char) => {
    const point = char.codePointAt(0) ?? 0;
    const [letter, digits] = point < 0x80 ? ['x', 2] : point < 0x10000 ? ['u', 4] : ['U', 8];
    return `\\${ESCAPES.get(char) ?? letter + point.toString(16).padStart(digits, '0')}`;
  });
  return `"${escaped}"`;
}

interface Directive {
  readonly verb: string;
  readonly flags: string;
  readonly width?: number;
  readonly precision?: number;
}

const BASES = new Map(Object.entries({ d: 10, v: 10, b: 2, o: 8, x: 16, X: 16 }));

function formatted(value: unknown, directive: Directive): string {
  const { verb, flags, width = 0 } = directive;
  const own = goTypeOf(value)?.text ?? (isBytes(value) && 'sqx'.includes(verb) ? Buffer.from(value).toString() : value);
  const inner = (item: unknown): string => (isNil(item) ? '<nil>' : formatted(item, directive));
  if (verb !== 'T' && typeof own === 'object' && own !== null) {
    spend(1);
    if (isList(own) || isBytes(own)) return `[${[...own].map(inner).join(' ')}]`;
    const entries = isMap(own) ? keysOf(own).map((key) => `${inner(key)}:${inner(own[key])}`) : [];
    return `map[${entries.join(' ')}]`;
  }
  const text = verb === 'T' ? typeOf(value) : scalarText(own, directive);
  if (text === undefined) {
    return `%!${verb}(${isNil(own) ? '<nil>' : `${typeOf(own)}=${formatted(own, { ...directive, verb: 'v' })}`})`;
  }
  if (width === 0) return text;
  spend(width);
  const padding = (flags.includes('0') && !flags.includes('-') ? '0' : ' ').repeat(
    Math.max(0, width - [...text].length),
  );
  if (flags.includes('-')) return text + padding;
  return padding.startsWith('0') && typeof own !== 'string' ? text.replace(/^[-+]?/, `$&${padding}`) : padding + text;
}

/** Nothing if the verb does not fit the value. */
function scalarText(value: unknown, directive: Directive): string | undefined {
  const { verb, flags, precision } = directive;
  if (typeof value === 'number' || typeof value === 'bigint') {
    const text = numberText(value, directive);
    return text && flags.includes('+') && verb !== 'v' && value >= 0 ? `+${text}` : text;
  }
  if (typeof value === 'boolean') return 'vt'.includes(verb) ? String(value) : undefined;
  if (typeof value !== 'string') return verb === 'v' ? '<nil>' : undefined;
  const text = precision === undefined ? value : [...value].slice(0, precision).join('');
  if (verb === 'q' || (verb === 'v' && flags.includes('#'))) return quoteText(text);
  if (verb === 'x') return Buffer.from(text).toString('hex');
  return 'sv'.includes(verb) ? text : undefined;
}

function numberText(value: number | bigint, { verb, precision }: Directive): string | undefined {
  if (typeof value === 'number') {
    if (verb === 'f' || verb === 'F') return fixed(value, precision ?? 6);
    if (verb === 'e') return withTwoDigits(value.toExponential(precision ?? 6));
    if (verb === 'g' || verb === 'v') {
      return precision ? formatFloat(Number(value.toPrecision(precision)), precision) : formatFloat(value);
    }
    if (!Number.isInteger(value)) return undefined;
  }
  if (verb === 'c') return String.fromCodePoint(Number(value));
  const base = BASES.get(verb);
  const digits =
    base &&
    BigInt(value)
      .toString(base)
      .replace(/\w+/, (size) => size.padStart(precision ?? 0, '0'));
  return digits ? (verb === 'X' ? digits.toUpperCase() : digits) : undefined;
}

/** Go rounds an exact half to the even digit, and JavaScript away from zero. */
function fixed(value: number, places: number): string {
  if (Math.abs(value) >= 1e21) return BigInt(value) + (0).toFixed(places).slice(1);
  const [, even] = new RegExp(`^(-?\\d+\\.\\d{${places}})(?<=[02468]\\.?)50*$`).exec(value.toFixed(100)) ?? [];
  return even?.replace(/\.$/, '') ?? value.toFixed(places);
}

export function printf(format: unknown, ...args: unknown[]): string {
  let next = 0;
  let isReordered = false;
  const text = asText(format).replace(
    /%([-+# 0]*)(\d+|\*)?(\.\d*)?(?:\[(\d+)\])?(.?)/gsu,
    (
      _,
      flags: string,
      width: string | undefined,
      places: string | undefined,
      index: string | undefined,
      verb: string,
    ) => {
      if (verb === '%' || verb === '') return verb || '%!(NOVERB)';
      const size = Number(width === '*' ? args[next++] : (width ?? 0));
      if (index) [next, isReordered] = [Number(index) - 1, true];
      if (next >= args.length) return `%!${verb}(${index ? 'BADINDEX' : 'MISSING'})`;
      return formatted(args[next++], {
        verb,
        flags,
        width: size,
        precision: places ? Number(places.slice(1)) : undefined,
      });
    },
  );
  if (isReordered || next >= args.length) return text;
  const extra = args.slice(next).map((arg) => (isNil(arg) ? '<nil>' : `${typeOf(arg)}=${formatValue(arg)}`));
  return `${text}%!(EXTRA ${extra.join(', ')})`;
}

/** A space goes between two arguments if neither is text. */
export function print(...args: unknown[]): string {
  const isApart = (index: number): boolean =>
    index > 0 && typeof args[index] !== 'string' && typeof args[index - 1] !== 'string';
  return args.map((arg, index) => (isApart(index) ? ' ' : '') + formatValue(arg)).join('');
}

export function println(...args: unknown[]): string {
  return `${args.map(formatValue).join(' ')}\n`;
}
