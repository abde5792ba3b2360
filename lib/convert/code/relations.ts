/** How types relate: which fits where, and which holds two others. */
import {
  bareCode,
  isFromValues,
  mayBeNil,
  noteUse,
  optional,
  scalarOf,
  UNKNOWN,
  withoutTraits,
  type Type,
} from './types';

const WIDEST_UNION = 4;

/** True only where TypeScript agrees. */
export function isAssignable(from: Type, to: Type): boolean {
  if (to.kind === 'unknown') return true;
  if (from.isOptional && !to.isOptional) return false;
  if (from.kind === 'scalar' && to.kind === 'scalar' && !to.choices) return from.of.every((one) => to.of.includes(one));
  if ((from.kind === 'list' || from.kind === 'map') && to.kind === from.kind) return isAssignable(from.item, to.item);
  if (from.kind === 'context' && to.kind === 'context' && to.charts.length !== 1) return true;
  if (from.kind === 'struct' && to.kind === 'struct' && !from.name && !to.name) {
    const fits = ([key, wanted]: [string, Type]): boolean => {
      const given = from.fields.get(key);
      return given ? isAssignable(given, wanted) : wanted.isOptional === true;
    };
    return [...to.fields].every(fits) && [...from.fields.keys()].every((key) => to.fields.has(key));
  }
  const wanted = membersOf(to).map(bareCode);
  return membersOf(from).every((member) => wanted.includes(bareCode(member)));
}

function membersOf(type: Type): readonly Type[] {
  return type.kind === 'union' ? type.members : [type];
}

/** Notes that the values in a type go where we cannot see which of their keys are read. */
export function expose(type: Type): void {
  noteUse(type, 'whole');
  exposeParts(type);
}

export function exposeParts(type: Type): void {
  if (type.kind === 'list' || type.kind === 'map') expose(type.item);
  if (type.kind === 'struct' && !type.name) type.fields.forEach(expose);
}

/** The least type that both are assignable to. */
export function join(a: Type, b: Type): Type {
  const origins = [...new Set([...(a.origins ?? []), ...(b.origins ?? [])])];
  const isPresent = (isFromValues(a) || isFromValues(b)) && !mayBeNil(a) && !mayBeNil(b);
  return { ...joinShapes(a, b), isOptional: a.isOptional === true || b.isOptional === true, origins, isPresent };
}

function joinShapes(a: Type, b: Type): Type {
  if (a.kind === 'scalar' && b.kind === 'scalar') {
    const choices = a.choices && b.choices && [...new Set([...a.choices, ...b.choices])];
    return { ...scalarOf([...a.of, ...b.of]), isInt: a.isInt === true && b.isInt === true, choices };
  }
  if ((a.kind === 'list' || a.kind === 'map') && b.kind === a.kind) return { kind: a.kind, item: join(a.item, b.item) };
  if (a.kind === 'context' && b.kind === 'context') return { ...a, charts: [...new Set([...a.charts, ...b.charts])] };
  if (a.kind === 'struct' && b.kind === 'struct' && !a.name && !b.name) {
    const fields = new Map<string, Type>();
    for (const [key, field] of [...a.fields, ...b.fields]) {
      const [one, other] = [a.fields.get(key), b.fields.get(key)];
      fields.set(key, one && other ? join(one, other) : { ...optional(field), isPresent: false });
    }
    return { kind: 'struct', fields };
  }
  if (bareCode(a) === bareCode(b)) return a;
  const members = new Map([a, b].flatMap(membersOf).map((member) => [bareCode(member), withoutTraits(member)]));
  const areNamed = [...members.values()].every((one) => one.kind === 'struct' && one.name !== undefined);
  if (areNamed && members.size <= WIDEST_UNION) return { kind: 'union', members: [...members.values()] };
  exposeParts(a);
  exposeParts(b);
  return UNKNOWN;
}

/** A type as a parameter or a variable has it: without the constants that it happens to hold, and not endlessly deep. */
export function widened(type: Type, depth = 3): Type {
  if (type.kind === 'scalar') return { ...type, choices: undefined };
  const isNested = type.kind === 'list' || type.kind === 'map' || (type.kind === 'struct' && !type.name);
  if (!isNested) return type;
  if (depth === 0) {
    exposeParts(type);
    return { ...UNKNOWN, origins: type.origins };
  }
  if (type.kind !== 'struct') return { ...type, item: widened(type.item, depth - 1) };
  return { ...type, fields: new Map([...type.fields].map(([key, field]) => [key, widened(field, depth - 1)])) };
}

/** Changes whenever `join` has learnt something. */
export function fingerprint(type: Type): string {
  const parts = type.kind === 'struct' && !type.name ? [...type.fields.values()] : 'item' in type ? [type.item] : [];
  const traits = [type.origins?.length ?? 0, mayBeNil(type), type.isOptional === true];
  const extra = type.kind === 'context' ? type.charts.length : type.kind === 'scalar' && type.isInt === true;
  return [bareCode(type), ...traits, extra, ...parts.map(fingerprint)].join();
}
