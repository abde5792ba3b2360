/** What the compiler knows of a value before it runs. */
import { jsonLiteral, memberName } from './literals';
import { kubernetesType, runtimeType } from './references';

export type Primitive = 'string' | 'number' | 'boolean';

/**
 * What a template does with a value: it goes `whole` to a function that sees all its keys, is `tested` by `if`, has
 * its kind `inspected`, is `assigned` by `set`, or is used as a value of some kind.
 */
export type Use =
  | 'whole'
  | 'tested'
  | 'printed'
  | 'serialized'
  | 'ranged'
  | 'inspected'
  | 'assigned'
  | 'string'
  | 'number'
  | 'boolean'
  | 'list'
  | 'map';

/** One of a chart's values, on which translating notes what is done with it. */
export interface Origin {
  readonly uses: Set<Use>;
  /** The types of the Kubernetes fields that it becomes. */
  readonly destinations: Type[];
  /** Once it is inferred. */
  readonly type?: Type;
  /** What a template reaches from here by a key, or without one by a loop. */
  reach(name?: string): Origin[];
}

/** A chart whose templates' dot a value may be. */
export interface ChartOrigin {
  readonly chart: { readonly folder: string };
  readonly values: Origin;
  readonly contextType: string;
}

interface Traits {
  /** TypeScript takes it to be possibly null or undefined. */
  readonly isOptional?: boolean;
  /** The chart's values that it may be. Whatever their types say, a user can null them. */
  readonly origins?: readonly Origin[];
  /** A test or a default has shown that it is there. */
  readonly isPresent?: boolean;
}

export interface ScalarType extends Traits {
  readonly kind: 'scalar';
  readonly of: readonly Primitive[];
  /** Go prints an int with all its digits, and a float from a million on with an exponent. */
  readonly isInt?: boolean;
  readonly choices?: readonly (string | number)[];
}

export interface StructType extends Traits {
  readonly kind: 'struct';
  readonly fields: ReadonlyMap<string, Type>;
  /** The reference to its interface, if it has one. */
  readonly name?: string;
  readonly isOpen?: boolean;
}

export type Type =
  | ScalarType
  | StructType
  | (Traits &
      (
        | { readonly kind: 'unknown' }
        | { readonly kind: 'list' | 'map'; readonly item: Type }
        | { readonly kind: 'union'; readonly members: readonly Type[] }
        | { readonly kind: 'kube'; readonly title: string; readonly name: string }
        | { readonly kind: 'context'; readonly charts: readonly ChartOrigin[] }
      ));

export const UNKNOWN: Type = { kind: 'unknown' };
export const STRING: ScalarType = { kind: 'scalar', of: ['string'] };
export const NUMBER: ScalarType = { kind: 'scalar', of: ['number'] };
export const INT: ScalarType = { ...NUMBER, isInt: true };
export const BOOLEAN: ScalarType = { kind: 'scalar', of: ['boolean'] };
export const ANY_LIST: Type = { kind: 'list', item: UNKNOWN };
export const ANY_MAP: Type = { kind: 'map', item: UNKNOWN };

export function scalarOf(primitives: Iterable<Primitive>): ScalarType {
  const given = new Set(primitives);
  return { kind: 'scalar', of: (['string', 'number', 'boolean'] as const).filter((one) => given.has(one)) };
}

export function optional(type: Type): Type {
  return { ...type, isOptional: true };
}

export function withoutTraits(type: Type): Type {
  return { ...type, isOptional: false, origins: undefined, isPresent: false };
}

export function isOnly(type: Type, primitive: Primitive): boolean {
  return type.kind === 'scalar' && type.of.length === 1 && type.of[0] === primitive;
}

export function mayBeNil(type: Type): boolean {
  return !type.isPresent && (type.kind === 'unknown' || type.isOptional === true || isFromValues(type));
}

export function isFromValues(type: Type): boolean {
  return (type.origins?.length ?? 0) > 0;
}

/** Whether the code itself made it, so that its type holds whatever a user passes. */
export function isCertain(type: Type): boolean {
  return type.kind !== 'unknown' && !type.isOptional && !isFromValues(type);
}

export function noteUse(type: Type, use: Use): void {
  for (const origin of type.origins ?? []) origin.uses.add(use);
}

export function typeCode(type: Type): string {
  return type.isOptional && type.kind !== 'unknown' ? `${runtimeType('Maybe')}<${bareCode(type)}>` : bareCode(type);
}

/** Without regard to whether it is optional. */
export function bareCode(type: Type): string {
  switch (type.kind) {
    case 'unknown':
      return 'unknown';
    case 'scalar':
      return (type.choices?.map(jsonLiteral) ?? type.of).join(' | ');
    case 'list':
      return `readonly (${typeCode(type.item)})[]`;
    case 'map':
      return `Record<string, ${typeCode(type.item)}>`;
    case 'union':
      return type.members.map(bareCode).join(' | ');
    case 'kube':
      return `${runtimeType('Draft')}<${kubernetesType(type.name)}>`;
    case 'context': {
      const [chart, other] = type.charts;
      return chart && !other ? chart.contextType : `${runtimeType('Context')}<unknown>`;
    }
    case 'struct': {
      const member = ([key, field]: [string, Type]): string =>
        `${memberName(key)}${field.isOptional ? '?' : ''}: ${typeCode(field)}`;
      return type.name ?? `{ ${[...type.fields].map(member).join('; ')} }`;
    }
  }
}
