/** Go's strings and numbers, as a template may spell them. */

const ESCAPED = new Map(
  Object.entries({ a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v', '\\': '\\' }),
);
/** Bytes are taken in runs, since several of them make one character. */
const ESCAPE =
  /((?:\\x[\da-fA-F]{2}|\\[0-3][0-7]{2})+)|\\u([\da-fA-F]{4})|\\U(00(?:0[\da-fA-F]|10)[\da-fA-F]{4})|\\(.)/gs;
const INTEGER = /^([-+]?)(0x[\da-f]+|0b[01]+|0o?[0-7]+|0|[1-9]\d*)$/i;
const HEX_FLOAT = /^([-+]?)0x([\da-f]*)(?:\.([\da-f]*))?p([-+]?\d+)$/i;
const FLOAT = /^[-+]?(?:(?:\d+\.\d*|\.\d+)(?:e[-+]?\d+)?|\d+e[-+]?\d+)$/i;

/** The text between quotes of any kind, or nothing if an escape is not valid. */
export function unquote(quoted: string): string | undefined {
  const [quote, inner] = [quoted.charAt(0), quoted.slice(1, -1)];
  if (quote === '`') return inner.replaceAll('\r', '');
  let isValid = true;
  const text = inner.replace(ESCAPE, (_, bytes?: string, short?: string, long?: string, letter: string = '') => {
    if (bytes) return Buffer.from(bytes.split('\\').slice(1).map(byteOf)).toString();
    const point = short ?? long;
    if (point) return String.fromCodePoint(parseInt(point, 16));
    isValid &&= letter === quote || ESCAPED.has(letter);
    return ESCAPED.get(letter) ?? letter;
  });
  return isValid ? text : undefined;
}

function byteOf(escape: string): number {
  return escape.startsWith('x') ? parseInt(escape.slice(1), 16) : parseInt(escape, 8);
}

/** A whole number in any base that Go knows. */
export function parseInteger(text: string): number | undefined {
  if (/^[-+]?_|__|_$/.test(text)) return undefined;
  const [, sign, digits] = INTEGER.exec(text.replaceAll('_', '')) ?? [];
  if (digits === undefined) return undefined;
  const size = Number(digits.replace(/^0(?=\d)/, '0o'));
  return sign === '-' ? 0 - size : size;
}

export function parseNumber(text: string): { value: number; isFloat: boolean } | undefined {
  const whole = parseInteger(text);
  if (whole !== undefined) return { value: whole, isFloat: false };
  const digits = text.replace(/(?<=\d)_(?=\d)/g, '');
  const [, sign, units, fraction = '', power] = HEX_FLOAT.exec(digits) ?? [];
  if (power) {
    const size = Number(`0x0${units}${fraction}`) * 2 ** (Number(power) - 4 * fraction.length);
    return { value: sign === '-' ? -size : size, isFloat: true };
  }
  return FLOAT.test(digits) ? { value: Number(digits), isFloat: true } : undefined;
}
