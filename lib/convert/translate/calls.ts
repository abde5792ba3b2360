/** Calls of Go's, Sprig's and Helm's functions. */
import { call, constant, memberCode, operand, type Expression } from '../code/expression';
import { propertyName } from '../code/literals';
import { runtimeValue } from '../code/references';
import { expose, exposeParts, join } from '../code/relations';
import { ANY_LIST, ANY_MAP, BOOLEAN, INT, isCertain, isOnly, mayBeNil, noteUse, STRING, UNKNOWN } from '../code/types';
import type { Origin, Type } from '../code/types';
import { constantText, isCall, MUTATORS, type Call } from '../program/pieces';
import { INT_AWARE_FUNCTIONS } from '../runtime/functions/table';
import { memberType } from './fields';
import { included, inclusionOf } from './includes';
import { andOr, comparison, defaulted, ternary, testOf } from './logic';
import type { Scope } from './scope';
import { resultOf, usesOf } from './signatures';
import { formatted, notePrinted, printsAlike, tagged, withIntAsText } from './strings';

const STRING_METHODS = new Map(
  Object.entries({ contains: 'includes', hasPrefix: 'startsWith', hasSuffix: 'endsWith' }),
);

export function callOf(term: Call, scope: Scope): Expression {
  const [first, second, third] = term.args;
  const count = term.args.length;
  if (isCall(term, 'and', 'or') && first) return andOr(term, scope);
  if (isCall(term, 'not', 'empty') && count === 1) return asBoolean(testOf(term, scope));
  if (isCall(term, 'default') && first && second && !third) return defaulted(first, second, scope);
  if (isCall(term, 'ternary') && first && second && third && count === 3) return ternary([first, second, third], scope);
  if (isCall(term, 'include')) return included(term, scope);
  const hashed = isCall(term, 'sha256sum') && first && count === 1 ? inclusionOf(first, scope) : undefined;
  if (hashed && !hashed.routine.definition) {
    return call('checksum', [scope.translation.invoke(hashed.routine, 'data', scope.evaluate(hashed.dot))], STRING);
  }
  const args = term.args.map((arg) => scope.evaluate(arg));
  return plainForm(term, args, scope) ?? runtimeForm(term, args);
}

/** A double negation has left a test that is only truthy. */
function asBoolean(test: Expression): Expression {
  const isBoolean = test.code.startsWith('!') && !test.isCompound;
  return isBoolean ? test : { code: `Boolean(${test.code})`, type: BOOLEAN, proves: test.proves };
}

/** TypeScript's own syntax, where it does the same. */
function plainForm(term: Call, args: readonly Expression[], scope: Scope): Expression | undefined {
  const [first, second] = args;
  const isText = ({ type }: Expression): boolean => isOnly(type, 'string') && !mayBeNil(type) && !type.isOptional;
  if (isCall(term, 'eq', 'ne', 'lt', 'le', 'gt', 'ge')) return comparison(term.name, args, scope);
  if (isCall(term, 'dict')) return objectOf(term, args);
  if (isCall(term, 'list', 'tuple')) {
    const item = args.map(({ type }) => type).reduce((a, b) => join(a, b), first?.type ?? UNKNOWN);
    const type: Type = {
      kind: 'list',
      item: item.kind === 'scalar' ? { ...item, choices: undefined } : join(item, UNKNOWN),
    };
    return { code: `[${args.map(({ code }) => code).join(', ')}]`, type };
  }
  const format = isCall(term, 'printf') ? constantText(term.args[0]) : undefined;
  if (format !== undefined) return formatted(format, args.slice(1));
  if (isCall(term, 'print', 'toString') && first && !second && printsAlike(first.type)) {
    notePrinted(args);
    return isText(first) && isCertain(first.type) ? first : { code: `String(${first.code})`, type: STRING };
  }
  if (isCall(term, 'print') && second && args.every(isText)) {
    notePrinted(args);
    return tagged(undefined, args);
  }
  const method = STRING_METHODS.get(term.name);
  if (method && first && second && args.length === 2 && args.every(isText) && isCertain(second.type)) {
    return { code: `${operand(second)}.${method}(${first.code})`, type: BOOLEAN };
  }
  if (isCall(term, 'len') && first && !second && first.type.kind === 'list' && isCertain(first.type)) {
    return { code: `${operand(first)}.length`, type: INT };
  }
  return isCall(term, 'index') && first ? indexed(first, term.args.slice(1).map(constantText)) : undefined;
}

function objectOf(term: Call, args: readonly Expression[]): Expression | undefined {
  const fields = new Map<string, Type>();
  const [members, terse]: [string[], string[]] = [[], []];
  for (let index = 0; index < args.length; index += 2) {
    const [key, value = constant('')] = [constantText(term.args[index]), args[index + 1]];
    if (key === undefined || fields.has(key) || key in Object.prototype) return undefined;
    // The runtime takes an entry that is undefined to be absent.
    const isNullable = mayBeNil(value.type) && value.code !== 'null' && (value.path !== undefined || !value.isCompound);
    fields.set(key, value.type);
    members.push(`${propertyName(key)}: ${isNullable ? `${value.code} ?? null` : value.code}`);
    terse.push(`${propertyName(key)}: ${value.code}`);
  }
  const type: Type = { kind: 'struct', fields };
  return { code: `{ ${members.join(', ')} }`, terse: `{ ${terse.join(', ')} }`, type, isCompound: true };
}

/** `index` with keys that are written out, and that the types know to lead through maps that are there. */
function indexed(start: Expression, keys: readonly (string | undefined)[]): Expression | undefined {
  let current = start;
  for (const key of keys) {
    const type = key === undefined || current.type.isOptional ? undefined : memberType(current.type, key);
    if (key === undefined || !type) return undefined;
    const origins = [...(type.origins ?? []), ...(current.type.origins ?? []).flatMap((origin) => origin.reach(key))];
    current = {
      code: memberCode(current, key),
      type: { ...type, origins },
      path: current.path && `${current.path}/${key}`,
    };
  }
  return current;
}

function runtimeForm(term: Call, args: readonly Expression[]): Expression {
  const isNilTest = isCall(term, 'kindIs') && constantText(term.args[0]) === 'invalid';
  const uses = isNilTest ? [] : usesOf(term.name, args.length);
  args.forEach(({ type }, index) => uses[index] && noteUse(type, uses[index]));
  const origins = originsOf(term, args);
  if (origins) for (const { type } of args) exposeParts(type);
  else for (const { type } of args) expose(type);
  const printed = args.map((arg) => withIntKept(term, arg));
  const given = args.at(-1)?.type;
  const type = isCall(term, 'required') && given ? { ...given, isOptional: false } : resultOf(term.name);
  const result = call(term.name === 'default' ? 'defaultTo' : term.name, printed, {
    ...type,
    origins,
    isPresent: type.kind !== 'unknown' || isCall(term, 'required'),
  });
  // A copy of a chart's dot is one too.
  const context =
    isCall(term, 'deepCopy', 'mustDeepCopy', ...MUTATORS) && args.find(({ type }) => type.kind === 'context');
  return context && !context.type.isOptional ? asContext(result, context.type) : result;
}

/** The runtime takes every number for a float, and a bigint for an int. */
function withIntKept(term: Call, arg: Expression): Expression {
  if (isCall(term, 'quote', 'squote', 'toString', 'cat')) return withIntAsText(arg);
  const isInt = arg.type.kind === 'scalar' && arg.type.isInt === true && isCertain(arg.type);
  const matters = INT_AWARE_FUNCTIONS.has(term.name) && !constantText(term.args[0])?.includes('%d');
  return isInt && matters ? { code: `BigInt(${arg.code})`, type: UNKNOWN } : arg;
}

export function asContext(value: Expression, type: Type): Expression {
  const [chart, other] = type.kind === 'context' ? type.charts : [];
  const values = chart && !other ? `${chart.contextType}['values']` : 'unknown';
  return { code: `${runtimeValue('asContext')}<${values}>(${value.code})`, type };
}

/** The values that a function's result may be, if it is one that reads no more of its arguments than we can follow. */
function originsOf(term: Call, args: readonly Expression[]): Origin[] | undefined {
  const of = (some: readonly Expression[]): Origin[] => some.flatMap(({ type }) => type.origins ?? []);
  const below = (origins: Origin[], keys: Call['args']): Origin[] | undefined => {
    const names = keys.map((key) => constantText(key) ?? (key.kind === 'constant' ? undefined : null));
    if (names.includes(null)) return undefined;
    return names.reduce<Origin[]>((all, name) => all.flatMap((origin) => origin.reach(name ?? undefined)), origins);
  };
  switch (term.name) {
    case 'index':
    case 'get':
      return below(of(args.slice(0, 1)), term.args.slice(1));
    case 'hasKey':
      return below(of(args.slice(0, 1)), term.args.slice(1)) && [];
    case 'dig':
      return below(of(args.slice(-1)), term.args.slice(0, -2))?.concat(of(args.slice(-2, -1)));
    case 'set':
      for (const origin of below(of(args.slice(0, 1)), term.args.slice(1, 2)) ?? []) origin.uses.add('assigned');
      for (const { type } of args.slice(constantText(term.args[1]) === undefined ? 0 : 1)) expose(type);
      return of(args.slice(0, 1));
    case 'kindIs':
    case 'kindOf':
    case 'typeIs':
    case 'typeOf':
      return [];
    default:
      return isCall(term, 'required', 'coalesce', 'deepCopy', 'mustDeepCopy', 'omit', 'concat', ...MUTATORS)
        ? of(args)
        : undefined;
  }
}

/** The type of a literal that a variable holds, if that is changed later. */
export function loosened(type: Type): Type {
  exposeParts(type);
  if (type.kind === 'struct' && !type.name) return { ...ANY_MAP, isOptional: type.isOptional };
  return type.kind === 'list' ? { ...type, ...ANY_LIST } : type;
}
