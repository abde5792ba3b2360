/** The keywords of a CRD's schema that bound a value whose type is right. */
import { show } from '../../../kube/errors';
import { isList, valueAt } from '../../../kube/json';
import type { Schema } from '../../../kube/schema';
import { shared } from '../shared';

/** Nothing where Go's syntax differs from JavaScript's. */
const patternOf = shared(({ pattern }: Schema): RegExp | undefined => {
  if (pattern === undefined || /\[:\^?\w+:\]|\\[pPAzQ]|\\x\{/.test(pattern)) return undefined;
  try {
    return new RegExp(pattern);
  } catch {
    return undefined;
  }
});

/** What is wrong with a value, if it is out of its schema's bounds. */
export function outOfBounds(value: unknown, schema: Schema): string | undefined {
  if (typeof value === 'number') return numberProblem(value, schema);
  if (typeof value === 'string') return textProblem(value, schema);
  return isList(value) ? listProblem(value, schema) : undefined;
}

function numberProblem(value: number, schema: Schema): string | undefined {
  const { minimum = -Infinity, maximum = Infinity, exclusiveMinimum, exclusiveMaximum } = schema;
  if (exclusiveMinimum ? value <= minimum : value < minimum) {
    return `must be ${exclusiveMinimum ? 'more than' : 'at least'} ${minimum}, not ${value}.`;
  }
  if (exclusiveMaximum ? value >= maximum : value > maximum) {
    return `must be ${exclusiveMaximum ? 'less than' : 'at most'} ${maximum}, not ${value}.`;
  }
  return undefined;
}

function textProblem(value: string, schema: Schema): string | undefined {
  const { minLength, maxLength, pattern } = schema;
  if (minLength && [...value].length < minLength) return `must have at least ${minLength} characters.`;
  if (typeof maxLength === 'number' && [...value].length > maxLength)
    return `must have at most ${maxLength} characters.`;
  if (pattern && patternOf(schema)?.test(value) === false) return `must match ${pattern}, and ${show(value)} does not.`;
  return undefined;
}

function listProblem(items: unknown[], schema: Schema): string | undefined {
  const { minItems, maxItems, 'x-kubernetes-list-type': type, 'x-kubernetes-list-map-keys': keys } = schema;
  if (minItems && items.length < minItems) return `must have at least ${minItems} items, not ${items.length}.`;
  if (typeof maxItems === 'number' && items.length > maxItems) {
    return `must have at most ${maxItems} items, not ${items.length}.`;
  }
  if (type !== 'set' && type !== 'map') return undefined;
  const identities = items.map((item) => JSON.stringify(keys ? keys.map((key) => valueAt(item, [key])) : item));
  const repeated = firstRepeated(identities);
  return repeated === undefined ? undefined : `has ${repeated} twice.`;
}

export function firstRepeated<T>(items: readonly T[]): T | undefined {
  const seen = new Set<T>();
  return items.find((item) => seen.size === seen.add(item).size);
}
