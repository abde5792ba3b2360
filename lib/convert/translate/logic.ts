/** Conditions, comparisons and defaults: TypeScript's operators where they do what Go does. */
import { call, conditional, not, operand, type Expression } from '../code/expression';
import { runtimeValue } from '../code/references';
import { join } from '../code/relations';
import { BOOLEAN, isCertain, isFromValues, isOnly, noteUse, UNKNOWN, type Type } from '../code/types';
import { isCall, type Call, type Term } from '../program/pieces';
import type { Scope } from './scope';

/** An expression that is truthy where Go takes the term to be true. */
export function testOf(term: Term, scope: Scope): Expression {
  const [first, second] = 'args' in term ? term.args : [];
  if (isCall(term, 'not', 'empty') && first && !second) return not(testOf(first, scope));
  if (isCall(term, 'and', 'or') && first) return joined(term.name, operandsOf(term, scope, testOf), BOOLEAN);
  return truthOf(scope.evaluate(term));
}

export function truthOf(value: Expression): Expression {
  noteUse(value.type, 'tested');
  const proves = value.path === undefined ? value.proves : [value.path];
  return hasPlainTruth(value.type) ? { ...value, proves } : { ...call('truthy', [value], BOOLEAN), proves };
}

/** An empty list or map is false in Go, and TypeScript refuses to test a literal. */
function hasPlainTruth(type: Type): boolean {
  return type.kind === 'scalar' && (!type.choices || isFromValues(type));
}

/** Each is translated with what those before it have shown. */
function operandsOf({ name, args }: Call, outer: Scope, translate: typeof testOf): Expression[] {
  let scope = outer;
  return args.map((arg) => {
    const value = translate(arg, scope);
    scope = scope.assuming(truthOf(value), name === 'and');
    return value;
  });
}

function joined(name: 'and' | 'or', operands: readonly Expression[], type: Type): Expression {
  const [first, second] = operands;
  if (first && !second) return first;
  const code = operands.map(operand).join(name === 'and' ? ' && ' : ' || ');
  const proves = name === 'and' ? operands.flatMap((one) => one.proves ?? []) : [];
  const disproves = name === 'or' ? operands.flatMap((one) => one.disproves ?? []) : [];
  const inverse = operands.map((one) => operand(not(one))).join(name === 'and' ? ' || ' : ' && ');
  return { code, type, isCompound: true, proves, disproves, inverse };
}

/** `and` and `or` for their value, which is one of their operands. */
export function andOr(term: Call & { name: 'and' | 'or' }, scope: Scope): Expression {
  const operands = operandsOf(term, scope, (arg, inner) => inner.evaluate(arg));
  if (operands.slice(0, -1).every(({ type }) => hasPlainTruth(type))) {
    return term.name === 'or' ? firstSet(operands) : joined('and', operands, joinAll(operands));
  }
  const lazy = operands.map((one) => `() => (${one.code})`);
  return call(term.name === 'and' ? 'firstUnset' : 'firstSet', lazy, opaque(joinAll(operands)));
}

function joinAll(operands: readonly Expression[]): Type {
  return operands.map(({ type }) => type).reduce((a, b) => join(a, b));
}

function opaque(type: Type): Type {
  return { ...join(type, UNKNOWN), isPresent: type.isPresent };
}

function firstSet(operands: readonly Expression[]): Expression {
  const isLast = (index: number): boolean => index === operands.length - 1;
  const set = operands.map((one, index) =>
    isLast(index) ? one : { ...one, type: { ...one.type, isOptional: false, isPresent: true } },
  );
  return joined('or', operands, joinAll(set));
}

/** Go evaluates a function's arguments even where it does not need them. */
function canSkip(term: Term, value: Expression, scope: Scope): boolean {
  return !scope.translation.routines.haveEffects([term]) && !value.code.includes(runtimeValue('present'));
}

export function defaulted(fallbackTerm: Term, valueTerm: Term, scope: Scope): Expression {
  const [fallback, value] = [scope.evaluate(fallbackTerm), scope.evaluate(valueTerm)];
  noteUse(value.type, 'tested');
  const { type } = fallback;
  if (isCertain(type) && type.kind === 'scalar' && type.of[0] && fallback.code !== '""')
    noteUse(value.type, type.of[0]);
  if (type.kind === 'list' || type.kind === 'map') noteUse(value.type, type.kind);
  const either = firstSet([value, fallback]);
  if (hasPlainTruth(value.type) && canSkip(fallbackTerm, fallback, scope)) return either;
  return call('defaultTo', [fallback, value], opaque(either.type));
}

export function ternary([then, otherwise, testTerm]: readonly [Term, Term, Term], scope: Scope): Expression {
  const [a, b, test] = [scope.evaluate(then), scope.evaluate(otherwise), scope.evaluate(testTerm)];
  noteUse(test.type, 'boolean');
  const isPlain = isOnly(test.type, 'boolean') && !test.type.isOptional;
  if (isPlain && canSkip(then, a, scope) && canSkip(otherwise, b, scope)) return conditional(test, a, b);
  return call('ternary', [a, b, test], opaque(join(a.type, b.type)));
}

const OPERATORS = new Map(Object.entries({ eq: '===', ne: '!==', lt: '<', le: '<=', gt: '>', ge: '>=' }));

export function comparison(name: string, args: readonly Expression[], scope: Scope): Expression {
  for (const { type } of args) {
    const kind = isCertain(type) && type.kind === 'scalar' && type.of.length === 1 ? type.of[0] : undefined;
    if (kind) for (const other of args) noteUse(other.type, kind);
  }
  const isEquality = name === 'eq' || name === 'ne';
  const [a, b] =
    isEquality && args[0]?.type.kind === 'scalar' && isCertain(args[0].type) && args[0].type.choices
      ? args.toReversed()
      : args;
  if (!a || !b || args.length > 2 || !(isEquality ? isEquatable(a, b, scope) : isOrdered(a, b))) {
    return call(name, args, BOOLEAN);
  }
  const compared = (operator: string | undefined): Expression => ({
    code: `${operand(a)} ${operator} ${operand(b)}`,
    type: BOOLEAN,
    isCompound: true,
  });
  const negation = isEquality ? compared(name === 'eq' ? '!==' : '===') : undefined;
  return { ...compared(OPERATORS.get(name)), negation };
}

function isOrdered(a: Expression, b: Expression): boolean {
  return [a, b].every(({ type }) => isOnly(type, 'number') && isCertain(type));
}

/** TypeScript refuses a comparison whose result it knows from the types or the conditions around it. */
function isEquatable(a: Expression, b: Expression, scope: Scope): boolean {
  const [left, right] = [a.type, b.type];
  if (left.kind !== 'scalar' || right.kind !== 'scalar' || !isCertain(right)) return false;
  if (!right.of.every((kind) => kind !== 'boolean' && left.of.includes(kind))) return false;
  if (left.choices && !right.choices?.every((choice) => left.choices?.includes(choice))) return false;
  if (left.choices && !isFromValues(left)) return false;
  const bare = (code: string): string => code.replaceAll('?.', '.');
  const subject = bare(operand(a));
  return scope.assumptions.every(({ test, holds }) => {
    const code = bare(test.code);
    if (!code.includes(subject)) return true;
    if (code.includes(`${subject} === ${b.code}`) || code.includes(`${subject} !== ${b.code}`)) return false;
    const [equal, unequal] = [code.includes(`${subject} === `), code.includes(`${subject} !== `)];
    if (!equal && !unequal) return holds || !left.choices;
    return !code.includes('!(') && (holds ? !equal : !unequal);
  });
}
