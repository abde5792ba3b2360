/** The keywords of a CRD's schema that bound a value whose type is right. */
import { createRequire } from 'node:module';
import type * as Re2 from 're2js';
import { isAddress, isCidr } from '../../../kube/address';
import { show } from '../../../kube/errors';
import { isList, isMap, valueAt, type JsonMap } from '../../../kube/json';
import type { Schema } from '../../../kube/schema';
import { shared } from '../shared';

const DATE = String.raw`\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])`;
const TIME = String.raw`(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:.\d+)?(?:z|[+-]\d\d:\d\d)`;
const fits =
  (pattern: RegExp) =>
  (text: string): boolean =>
    pattern.test(text);

/** The server knows a few more, such as credit card numbers, and ignores any that it does not know. */
const TEXT_FORMATS = new Map<string, (text: string) => boolean>([
  ['byte', (text) => text.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(text)],
  ['cidr', (text) => isCidr(text.replace(/\b0+(?=\d)/g, ''))],
  ['date', fits(new RegExp(`^${DATE}$`))],
  ['date-time', fits(new RegExp(`^${DATE}t${TIME}$`, 'i'))],
  ['email', fits(/.@./)],
  ['ipv4', (text) => text.includes('.') && isAddress(text.replace(/\b0+(?=\d)/g, ''))],
  ['ipv6', (text) => text.includes(':') && isAddress(text)],
  ['uri', fits(/^(?:[a-z][-+.a-z0-9]*:|\/|\*$)/i)],
  ['uuid', fits(/^[0-9a-f]{8}(?:-?[0-9a-f]{4}){3}-?[0-9a-f]{12}$/i)],
]);

/** A pattern as Go reads it. JavaScript's own engine serves where the two agree, since it need not be loaded. */
const patternOf = shared(({ pattern = '' }: Schema): { test(text: string): boolean } | undefined => {
  try {
    if (!/\[:\^?\w+:\]|\\[pPAzQ]|\\x\{|\(\?[^:]/.test(pattern)) return new RegExp(pattern);
    const { RE2JS } = createRequire(__filename)('re2js') as typeof Re2;
    return RE2JS.compile(pattern);
  } catch {
    return undefined;
  }
});

/** What a value should have been, if it is not of its schema's type. */
export function typeProblem(value: unknown, schema: Schema): string | undefined {
  if (schema['x-kubernetes-int-or-string']) {
    return typeof value === 'string' || Number.isInteger(value) ? undefined : 'a whole number or text';
  }
  switch (schema.type) {
    case 'string':
      return typeof value === 'string' ? undefined : 'text';
    case 'object':
      return isMap(value) ? undefined : 'a map';
    case 'array':
      return isList(value) ? undefined : 'a list';
    case 'integer':
      return Number.isInteger(value) ? undefined : 'a whole number';
    case 'number':
      return typeof value === 'number' ? undefined : 'a number';
    case 'boolean':
      return typeof value === 'boolean' ? undefined : 'true or false';
    default:
      return undefined;
  }
}

/** What is wrong with a value, if it is out of its schema's bounds. */
export function outOfBounds(value: unknown, schema: Schema): string | undefined {
  if (typeof value === 'number') return numberProblem(value, schema);
  if (typeof value === 'string') return textProblem(value, schema);
  if (isList(value)) return listProblem(value, schema);
  return isMap(value) ? mapProblem(value, schema) : undefined;
}

function mapProblem(map: JsonMap, { minProperties, maxProperties, properties = {} }: Schema): string | undefined {
  if (!minProperties && typeof maxProperties !== 'number') return undefined;
  const defaulted = Object.keys(properties).filter((key) => properties[key]?.default !== undefined);
  const count = new Set([...Object.keys(map).filter((key) => map[key] !== null), ...defaulted]).size;
  if (count < (minProperties ?? 0)) return `must have at least ${minProperties} fields, not ${count}.`;
  return count > (maxProperties ?? Infinity) ? `must have at most ${maxProperties} fields, not ${count}.` : undefined;
}

function numberProblem(value: number, schema: Schema): string | undefined {
  const { minimum = -Infinity, maximum = Infinity, exclusiveMinimum, exclusiveMaximum } = schema;
  if (exclusiveMinimum ? value <= minimum : value < minimum) {
    return `must be ${exclusiveMinimum ? 'more than' : 'at least'} ${minimum}, not ${value}.`;
  }
  if (exclusiveMaximum ? value >= maximum : value > maximum) {
    return `must be ${exclusiveMaximum ? 'less than' : 'at most'} ${maximum}, not ${value}.`;
  }
  const { multipleOf, format, type } = schema;
  if (multipleOf && Number.isInteger(multipleOf) && value % multipleOf !== 0)
    return `must be a multiple of ${multipleOf}.`;
  return type === 'integer' && format === 'int32' && value !== (value | 0)
    ? 'must be a whole number of 32 bits.'
    : undefined;
}

function textProblem(value: string, schema: Schema): string | undefined {
  const { minLength, maxLength, pattern } = schema;
  if (minLength && [...value].length < minLength) return `must have at least ${minLength} characters.`;
  if (typeof maxLength === 'number' && [...value].length > maxLength)
    return `must have at most ${maxLength} characters.`;
  if (pattern && patternOf(schema)?.test(value) === false) return `must match ${pattern}, and ${show(value)} does not.`;
  const isOfFormat = schema.format === undefined || (TEXT_FORMATS.get(schema.format)?.(value) ?? true);
  return isOfFormat ? undefined : `must have the format ${schema.format}, and ${show(value)} does not.`;
}

function listProblem(items: unknown[], schema: Schema): string | undefined {
  const { minItems, maxItems, 'x-kubernetes-list-type': type, 'x-kubernetes-list-map-keys': keys } = schema;
  if (minItems && items.length < minItems) return `must have at least ${minItems} items, not ${items.length}.`;
  if (typeof maxItems === 'number' && items.length > maxItems) {
    return `must have at most ${maxItems} items, not ${items.length}.`;
  }
  if (type !== 'set' && type !== 'map') return undefined;
  const identities = items.map((item) =>
    JSON.stringify(keys ? keys.map((key) => valueAt(item, [key]) ?? schema.items?.properties?.[key]?.default) : item),
  );
  const repeated = firstRepeated(identities);
  return repeated === undefined ? undefined : `has ${repeated} twice.`;
}

export function firstRepeated<T>(items: readonly T[]): T | undefined {
  const seen = new Set<T>();
  return items.find((item) => seen.size === seen.add(item).size);
}
