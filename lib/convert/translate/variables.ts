/** `$name := value` and `$name = value`, and the variables that `with` and `range` imply. */
import { call, fitted, operand, type Expression } from '../code/expression';
import { singular } from '../code/names';
import { join, widened } from '../code/relations';
import { INT, isCertain, noteUse, scalarOf, STRING, typeCode, UNKNOWN, type Type } from '../code/types';
import type { Assignment, Binding, Control, Term } from '../program/pieces';
import { loosened } from './calls';
import { testOf, truthOf } from './logic';
import type { Scope } from './scope';

export function addAssignment({ kind, binding, value: term }: Assignment, scope: Scope): void {
  const value = scope.evaluate(term);
  const isRead = scope.translation.routine.terms.some((one) => one.kind === 'variable' && one.binding === binding);
  if (!isRead) {
    scope.statements.push({ code: forEffect(term, value, scope) });
  } else if (!binding.isAssigned) {
    const isAlias = term.kind === 'variable' || value.type.kind === 'context';
    scope.bind(binding, isAlias && value.path ? value : constantFor(binding, term, value, scope));
  } else {
    const own = loosened(value.type);
    const type = assignable(scope.translation.hold(binding, widened(own)));
    if (kind === 'declare') scope.bind(binding, { code: scope.local(binding.name), type });
    const { code } = scope.read(binding);
    const isEvident = term.kind === 'constant' && type.kind === 'scalar';
    const target = kind === 'declare' ? `let ${code}${isEvident ? '' : `: ${typeCode(type)}`}` : code;
    scope.statements.push({ code: `${target} = ${fitted({ ...value, type: own }, type).code};` });
  }
}

/** TypeScript narrows a union to what was assigned last, which would make some of a template's code an error. */
function assignable(type: Type): Type {
  const isUnion = type.isOptional || type.kind === 'union' || (type.kind === 'scalar' && type.of.length > 1);
  return isUnion ? { ...join(type, UNKNOWN), isOptional: false } : type;
}

/** The statement that evaluates a term whose value is not needed, if that does anything. */
export function forEffect(term: Term, value: Expression, scope: Scope): string {
  if (!scope.translation.routines.matters(term)) return '';
  return value.code.endsWith(')') && !value.isCompound ? `${value.code};` : `void ${operand(value)};`;
}

function constantFor(binding: Binding, term: Term, value: Expression, scope: Scope): Expression {
  const name = scope.local(binding.name || nameOf(term, scope) || 'value');
  const isEmpty = value.code === '[]' || value.code === '{  }' || value.code === 'null';
  const isLoose = isEmpty || (binding.isMutated && value.type.kind === 'struct' && !value.type.name);
  const type = isLoose ? loosened(value.type) : value.type;
  const otherwise = forEffect(term, value, scope);
  const isMovable = otherwise === '' && !binding.isMutated && value.code.endsWith(')') && !value.isCompound;
  scope.statements.push({
    code: `const ${name}${isLoose ? `: ${typeCode(type)}` : ''} = ${value.code};`,
    declares: { name, otherwise, inline: isMovable ? value.code : undefined },
  });
  return { code: name, type, path: value.path ?? name };
}

/** What the chart calls the value of a term. */
function nameOf(term: Term, scope: Scope): string | undefined {
  if (term.kind === 'field') return term.path.at(-1);
  if (term.kind === 'variable') return term.binding.name || (term.binding.value && nameOf(term.binding.value, scope));
  const routine = scope.translation.routines.includedBy(term);
  if (routine) return routine.name.split(/[./]/).at(-1);
  const names = 'args' in term ? term.args.flatMap((arg) => nameOf(arg, scope) || []) : [];
  return term.kind === 'call' && term.name === 'default' ? names.at(-1) : names[0];
}

/** The test of an `if` or a `with`, and the scopes of its branches. */
export function branchesOf(control: Control, scope: Scope): { test: Expression; then: Scope; otherwise: Scope } {
  const { dot, value: term } = control;
  const isRead = scope.translation.routine.terms.some((one) => one.kind === 'variable' && one.binding === dot);
  let value = dot && isRead ? scope.evaluate(term) : undefined;
  if (dot && value && !value.path) value = constantFor(dot, term, value, scope);
  const test = value ? truthOf(value) : testOf(term, scope);
  const [then, otherwise] = [scope.child({ test, holds: true }), scope.child({ test, holds: false })];
  if (dot && value) then.bind(dot, value);
  return { test, then, otherwise };
}

export interface Loop {
  readonly body: Scope;
  /** A condition around it shows that it runs at least once. */
  readonly isEntered: boolean;
  /** The list to go through and the pattern for its items, which depend on what the body's code has used. */
  head(code: string): { list: string; pattern: string };
  /** `list.map(...)` with the body's statements and its result. */
  mapped(method: 'map' | 'flatMap', result: Expression, returnType?: string): string;
}

export function loopOf({ value: term, dot, key }: Control, scope: Scope): Loop {
  const all = scope.evaluate(term);
  const { type } = all;
  noteUse(type, 'ranged');
  const known = type.kind === 'list' || type.kind === 'map' ? type.item : UNKNOWN;
  const origins = [...(known.origins ?? []), ...(type.origins ?? []).flatMap((origin) => origin.reach())];
  if (type.kind === 'struct' && !type.name) loosened(type);
  const keyType = type.kind === 'list' ? INT : type.kind === 'map' ? STRING : scalarOf(['string', 'number']);
  const body = scope.child();
  const keyName = key ? body.local(key.name === '_' ? 'key' : key.name) : '';
  const itemName = body.local(dot?.name || singular(nameOf(term, scope) ?? ''));
  if (key) body.bind(key, { code: keyName, type: keyType, path: keyName });
  if (dot) body.bind(dot, { code: itemName, type: { ...known, origins, isPresent: true }, path: itemName });
  const head: Loop['head'] = (code) => {
    const item = code.includes(itemName) ? itemName : '';
    if (key && code.includes(keyName)) return { list: call('pairs', [all]).code, pattern: `[${keyName}, ${item}]` };
    return { list: type.kind === 'list' && isCertain(type) ? operand(all) : call('items', [all]).code, pattern: item };
  };
  const mapped: Loop['mapped'] = (method, result, returnType) => {
    const last = `return ${result.code};`;
    const statements = body.close(last);
    const { list, pattern } = head(statements);
    const code = statements === last ? `(${result.code})` : `{\n${statements}\n}`;
    return `${list}.${method}((${pattern})${returnType ? `: ${returnType}` : ''} => ${code})`;
  };
  return {
    body,
    isEntered: scope.isSet(all.path) && !scope.translation.routines.mutatedBy(scope.translation.routine.terms).length,
    head,
    mapped,
  };
}
