/**
 * Kubernetes' own CEL functions. The library has no opaque types, so an address, a range, a URL, an amount or an
 * optional value is a map with one key, which no field can have.
 */
import type { CelFunc, CelInput, CelList, CelMap, CelValue } from '@bufbuild/cel';
import { fromByteArray, parse as parseAddress, parseCIDR } from 'ipaddr.js';
import { familyOf, isAddress, isCidr, rangeContains } from '../../../../kube/address';
import { Quantity } from '../../../../kube/quantity';
import { dnsLabel, labelKey, labelValue, serviceName, subdomain, type Format } from '../formats';
import { goPattern, type Library } from './library';

type Opaque = 'ip' | 'cidr' | 'url' | 'quantity' | 'format' | 'optional';

const NAMED_FORMATS = new Map<string, Format>(
  Object.entries({
    dns1123Label: dnsLabel(),
    dns1123Subdomain: subdomain(),
    dns1035Label: serviceName,
    qualifiedName: labelKey,
    labelValue,
  }),
);

const wrap = (type: Opaque, value: CelInput): Map<string, CelInput> => new Map([[`\0${type}`, value]]);
/** An optional value holds a list of one item, or of none. */
export const optionalOf = (value?: CelInput): Map<string, CelInput> =>
  wrap('optional', value === undefined ? [] : [value]);

function textOf(type: Opaque, value: CelMap | string): string {
  const text = typeof value === 'string' ? value : value.get(`\0${type}`);
  if (typeof text !== 'string') throw new Error(`expected a value of the type ${type}`);
  return text;
}

/** Marks an error that the server's evaluation ends in too. */
export const REFUSED = 'is not a valid';

const isIp = (text: string): boolean => isAddress(text) && !/^::ffff:/i.test(text);
const isUrl = (text: string): boolean =>
  text.startsWith('/') || (/^[a-z][-+.a-z0-9]*:/i.test(text) && !/^[^/]*\/\/[^/]*\s/.test(text));
const canonical = (text: string): string => parseAddress(text).toString();
const URL_PARTS =
  /^(?:(?<scheme>[^:/?#]+):)?(?:\/\/(?:[^/?#]*@)?(?<host>(?<name>\[[^\]]*\]|[^:/?#]*)(?::(?<port>\d*))?))?(?<path>[^?#]*)(?:\?(?<query>[^#]*))?/;

/** A type that is read from text: `isIP(text)` and `ip(text)`. */
function readers(
  cel: Library,
  type: Opaque,
  test: string,
  isValid: (text: string) => boolean,
  normal: (text: string) => string = String,
): CelFunc[] {
  const { STRING, BOOL, DYN } = cel.CelScalar;
  return [
    cel.celFunc(test, [STRING], BOOL, isValid),
    cel.celFunc(type, [STRING], DYN, (text) => {
      if (!isValid(text)) throw new Error(`a value ${REFUSED} ${type}`);
      return wrap(type, normal(text));
    }),
  ];
}

function network(cel: Library): CelFunc[] {
  const { STRING, BOOL, INT, DYN } = cel.CelScalar;
  const MAP = cel.mapType(DYN, DYN);
  const isIn = (name: string, ...ranges: string[]): CelFunc =>
    cel.celMethod(name, MAP, [], BOOL, function () {
      return ranges.some((range) => rangeContains(range, textOf('ip', this))) !== (name === 'isGlobalUnicast');
    });
  const bits = (range: string): number => parseCIDR(range)[1];
  const start = (range: string): string => parseCIDR(range)[0].toString();
  const urlPart = (name: string, part: string): CelFunc =>
    cel.celMethod(name, MAP, [], STRING, function () {
      const text = URL_PARTS.exec(textOf('url', this))?.groups?.[part] ?? '';
      return part === 'name' ? text.replace(/^\[|\]$/g, '') : text;
    });
  const [unspecified, loopback, linkLocal] = [
    ['0.0.0.0/32', '::/128'],
    ['127.0.0.0/8', '::1/128'],
    ['169.254.0.0/16', 'fe80::/10'],
  ];
  return [
    ...readers(cel, 'ip', 'isIP', isIp, canonical),
    ...readers(cel, 'cidr', 'isCIDR', isCidr, (text) => `${start(text)}/${bits(text)}`),
    ...readers(cel, 'url', 'isURL', isUrl),
    cel.celFunc('ip.isCanonical', [STRING], BOOL, (text) => canonical(text) === text),
    cel.celFunc('string', [MAP], STRING, (value) => textOf(value.has('\0ip') ? 'ip' : 'cidr', value)),
    cel.celMethod('family', MAP, [], INT, function () {
      return familyOf(textOf('ip', this)) === 'ipv4' ? 4n : 6n;
    }),
    isIn('isUnspecified', ...unspecified),
    isIn('isLoopback', ...loopback),
    isIn('isLinkLocalUnicast', ...linkLocal),
    isIn('isLinkLocalMulticast', '224.0.0.0/24', 'ff02::/16'),
    isIn('isGlobalUnicast', ...unspecified, ...loopback, ...linkLocal, '255.255.255.255/32', '224.0.0.0/4', 'ff00::/8'),
    ...[STRING, MAP].flatMap((other) => [
      cel.celMethod('containsIP', MAP, [other], BOOL, function (address) {
        return rangeContains(textOf('cidr', this), textOf('ip', address));
      }),
      cel.celMethod('containsCIDR', MAP, [other], BOOL, function (range) {
        const [outer, inner] = [textOf('cidr', this), textOf('cidr', range)];
        return bits(outer) <= bits(inner) && rangeContains(outer, start(inner));
      }),
    ]),
    cel.celMethod('ip', MAP, [], DYN, function () {
      return wrap('ip', start(textOf('cidr', this)));
    }),
    cel.celMethod('prefixLength', MAP, [], INT, function () {
      return BigInt(bits(textOf('cidr', this)));
    }),
    cel.celMethod('masked', MAP, [], DYN, function () {
      const [address, length] = parseCIDR(textOf('cidr', this));
      const bytes = address
        .toByteArray()
        .map((byte, at) => byte & (0xff00 >> Math.min(Math.max(length - 8 * at, 0), 8)));
      return wrap('cidr', `${fromByteArray(bytes).toString()}/${length}`);
    }),
    ...Object.entries({
      getScheme: 'scheme',
      getHost: 'host',
      getHostname: 'name',
      getPort: 'port',
      getEscapedPath: 'path',
    }).map(([name, part]) => urlPart(name, part)),
    cel.celMethod('getQuery', MAP, [], DYN, function () {
      const query = new URLSearchParams(URL_PARTS.exec(textOf('url', this))?.groups?.query);
      return new Map([...query.keys()].map((key) => [key, query.getAll(key)]));
    }),
  ];
}

function quantities(cel: Library): CelFunc[] {
  const { INT, DYN } = cel.CelScalar;
  const MAP = cel.mapType(DYN, DYN);
  const NANO = 10n ** 9n;
  const nanosOf = (text: string): string => Quantity.of(text).dividedBy(Quantity.of('1n')).toDecimal(0);
  const nanos = (value: CelMap | bigint): bigint =>
    typeof value === 'bigint' ? value * NANO : BigInt(textOf('quantity', value));
  const signOf = (amount: bigint): bigint => BigInt(Math.sign(Number(amount)));
  const unary = (name: string, result: (amount: bigint) => CelInput): CelFunc =>
    cel.celMethod(name, MAP, [], DYN, function () {
      return result(nanos(this));
    });
  const binary = (name: string, result: (a: bigint, b: bigint) => CelInput): CelFunc[] =>
    [MAP, INT].map((other) =>
      cel.celMethod(name, MAP, [other], DYN, function (b) {
        return result(nanos(this), nanos(b));
      }),
    );
  return [
    ...readers(cel, 'quantity', 'isQuantity', (text) => Quantity.parse(text) !== undefined, nanosOf),
    unary('sign', signOf),
    unary('isInteger', (amount) => amount % NANO === 0n),
    unary('asInteger', (amount) => amount / NANO),
    unary('asApproximateFloat', (amount) => Number(amount) / Number(NANO)),
    ...binary('compareTo', (a, b) => signOf(a - b)),
    ...binary('isGreaterThan', (a, b) => a > b),
    ...binary('isLessThan', (a, b) => a < b),
    ...binary('add', (a, b) => wrap('quantity', String(a + b))),
    ...binary('sub', (a, b) => wrap('quantity', String(a - b))),
  ];
}

function collections(cel: Library): CelFunc[] {
  const { STRING, BOOL, INT, DYN } = cel.CelScalar;
  const LIST = cel.listType(DYN);
  const operator = (text: string): ((a: CelValue, b: CelValue) => CelValue) => {
    let program: ReturnType<typeof cel.plan> | undefined;
    return (a, b) => {
      const result = (program ??= cel.plan(cel.celEnv(), cel.parse(`a ${text} b`)))({ a, b });
      if (cel.isCelError(result)) throw result;
      return result;
    };
  };
  const [equal, less, plus] = [operator('=='), operator('<'), operator('+')];
  const holds =
    (list: CelList) =>
    (item: CelValue): boolean =>
      [...list].some((one) => equal(one, item));
  const ofList = (name: string, result: (items: CelValue[]) => CelInput): CelFunc =>
    cel.celMethod(name, LIST, [], DYN, function () {
      return result([...this]);
    });
  const matchesIn = (text: string, pattern: string): string[] => {
    const [matcher, found] = [goPattern(pattern).matcher(text), new Array<string>()];
    while (matcher.find()) found.push(matcher.group() ?? '');
    return found;
  };
  return [
    ofList('isSorted', (items) => items.every((item, at) => !less(item, items[at - 1] ?? item))),
    ofList('sort', (items) => items.sort((a, b) => Number(less(b, a)) - Number(less(a, b)))),
    ofList('sum', (items) => (items.length > 0 ? items.reduce(plus) : 0n)),
    ofList('min', (items) => items.reduce((a, b) => (less(b, a) ? b : a))),
    ofList('max', (items) => items.reduce((a, b) => (less(a, b) ? b : a))),
    ofList('distinct', (items) => items.filter((item, at) => items.findIndex((one) => equal(one, item)) === at)),
    ofList('reverse', (items) => items.reverse()),
    ofList('flatten', (items) => items.flatMap((item) => (cel.isCelList(item) ? [...item] : [item]))),
    cel.celMethod('indexOf', LIST, [DYN], INT, function (item) {
      return BigInt([...this].findIndex((one) => equal(one, item)));
    }),
    cel.celMethod('lastIndexOf', LIST, [DYN], INT, function (item) {
      return BigInt([...this].findLastIndex((one) => equal(one, item)));
    }),
    cel.celFunc('sets.contains', [LIST, LIST], BOOL, (a, b) => [...b].every(holds(a))),
    cel.celFunc('sets.intersects', [LIST, LIST], BOOL, (a, b) => [...b].some(holds(a))),
    cel.celFunc('sets.equivalent', [LIST, LIST], BOOL, (a, b) => [...b].every(holds(a)) && [...a].every(holds(b))),
    cel.celMethod('find', STRING, [STRING], STRING, function (pattern) {
      return matchesIn(this, pattern)[0] ?? '';
    }),
    cel.celMethod('findAll', STRING, [STRING], LIST, function (pattern) {
      return matchesIn(this, pattern);
    }),
    cel.celMethod('findAll', STRING, [STRING, INT], LIST, function (pattern, most) {
      return matchesIn(this, pattern).slice(0, most < 0 ? undefined : Number(most));
    }),
  ];
}

function optionals(cel: Library): CelFunc[] {
  const { STRING, BOOL, DYN } = cel.CelScalar;
  const MAP = cel.mapType(DYN, DYN);
  /** A value that is not optional stands for itself. */
  const contentOf = (value: CelValue): CelValue | undefined => {
    const content = cel.isCelMap(value) ? value.get('\0optional') : undefined;
    return cel.isCelList(content) ? content.get(0) : value;
  };
  return [
    cel.celFunc('optional.of', [DYN], DYN, optionalOf),
    cel.celFunc('optional.none', [], DYN, () => optionalOf()),
    cel.celMethod('optionalEntry', DYN, [DYN], DYN, function (key) {
      const parent = contentOf(this);
      if (cel.isCelList(parent)) return optionalOf(parent.get(Number(key)));
      return optionalOf((cel.isCelMap(parent) && typeof key === 'string' ? parent.get(key) : undefined) ?? undefined);
    }),
    cel.celMethod('hasValue', MAP, [], BOOL, function () {
      return contentOf(this) !== undefined;
    }),
    cel.celMethod('value', MAP, [], DYN, function () {
      const content = contentOf(this);
      if (content === undefined) throw new Error(`an empty optional ${REFUSED} value`);
      return content;
    }),
    cel.celMethod('orValue', MAP, [DYN], DYN, function (other) {
      return contentOf(this) ?? other;
    }),
    cel.celMethod('or', MAP, [MAP], DYN, function (other) {
      return contentOf(this) === undefined ? other : this;
    }),
    ...[...NAMED_FORMATS.keys()].map((name) => cel.celFunc(`format.${name}`, [], DYN, () => wrap('format', name))),
    cel.celMethod('validate', MAP, [STRING], DYN, function (text) {
      const format = NAMED_FORMATS.get(textOf('format', this));
      return optionalOf(format?.test(text) === false ? [`must be ${format.expected}`] : undefined);
    }),
  ];
}

export function kubernetesFunctions(cel: Library): CelFunc[] {
  return [...cel.strings, ...network(cel), ...quantities(cel), ...collections(cel), ...optionals(cel)];
}

const TEXT = String.raw`r'[^']*'|r"[^"]*"|'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"`;
const STEP = String.raw`\.\??\s*(\w+)\b(?!\()|\[\??(${TEXT}|[\w.]+)\]`;

/** The parser lacks `a.?b.c` and `a[?'b']`, so each step of such a path becomes a call. */
export function withoutOptionalSyntax(expression: string): string {
  return expression.replace(new RegExp(String.raw`${TEXT}|(?=\.\?|(?<=[\w)\]])\[\?)(?:${STEP})+`, 'g'), (part) =>
    /^[.[]/.test(part)
      ? part.replace(
          new RegExp(STEP, 'g'),
          (_, field?: string, key?: string) => `.optionalEntry(${key ?? `'${field}'`})`,
        )
      : part,
  );
}

export function mentionsOldSelf(expression: string): boolean {
  return /\boldSelf\b/.test(expression.replace(new RegExp(TEXT, 'g'), ''));
}
