const SYNTAX = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:([KMGTPE])i|([numkMGTPE])|[eE]([+-]?\d{1,3}))?$/;
const DECIMAL_POWERS = new Map(Object.entries({ n: -9, u: -6, m: -3, k: 3, M: 6, G: 9, T: 12, P: 15, E: 18 }));
const BINARY_PREFIXES = 'KMGTPE';

/** A Kubernetes quantity as an exact fraction, so that no sum or ratio picks up a binary rounding error. */
export class Quantity {
  /** Reads `2`, `'500m'`, `'1.5Gi'` or `'1e3'`. Gives nothing for whatever is no quantity. */
  static parse(value: unknown): Quantity | undefined {
    const match = typeof value === 'string' || typeof value === 'number' ? SYNTAX.exec(String(value)) : null;
    if (!match) return undefined;
    const [, sign = '', whole = '', fraction = '', binary, decimal = '', exponent = '0'] = match;
    const digits = BigInt(sign + whole + fraction) * 1024n ** BigInt(binary ? BINARY_PREFIXES.indexOf(binary) + 1 : 0);
    const power = (DECIMAL_POWERS.get(decimal) ?? Number(exponent)) - fraction.length;
    const scale = 10n ** BigInt(Math.abs(power));
    return power < 0 ? new Quantity(digits, scale) : new Quantity(digits * scale, 1n);
  }

  /** Reads a value that has already been validated. */
  static of(value: string | number): Quantity {
    const quantity = Quantity.parse(value);
    if (!quantity) throw new RangeError(`${value} is not a quantity`);
    return quantity;
  }

  /** The denominator is positive. */
  private constructor(
    private readonly numerator: bigint,
    private readonly denominator: bigint,
  ) {}

  dividedBy({ numerator, denominator }: Quantity): Quantity {
    if (numerator === 0n) throw new RangeError('a quantity cannot be divided by zero');
    const sign = numerator < 0n ? -1n : 1n;
    return new Quantity(this.numerator * denominator * sign, this.denominator * numerator * sign);
  }

  /** Negative, zero or positive as this is less than, equal to or more than the other. */
  compare(other: Quantity): number {
    return Math.sign(Number(this.numerator * other.denominator - other.numerator * this.denominator));
  }

  /** Plain decimal text without a suffix or trailing zeros. By default it rounds as the API server does. */
  toDecimal(places = 9, rounding: 'up' | 'down' | 'nearest' = 'up'): string {
    const negative = this.numerator < 0n;
    const scaled = (negative ? -this.numerator : this.numerator) * 10n ** BigInt(places);
    const bias = { up: this.denominator - 1n, down: 0n, nearest: this.denominator / 2n }[rounding];
    const digits = String((scaled + bias) / this.denominator).padStart(places + 1, '0');
    const point = digits.length - places;
    const fraction = digits.slice(point).replace(/0+$/, '');
    return `${negative ? '-' : ''}${digits.slice(0, point)}${fraction && `.${fraction}`}`;
  }
}

/** Whether two values are quantities that the API server stores as the same amount: `'0.5'` and `'500m'`. */
export function sameQuantity(a: unknown, b: unknown): boolean {
  const amount = Quantity.parse(a)?.toDecimal();
  return amount !== undefined && amount === Quantity.parse(b)?.toDecimal();
}
