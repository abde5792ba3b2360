/** A term as a TypeScript expression. */
import { call, constant, operand, type Expression } from '../code/expression';
import { stringLiteral } from '../code/literals';
import { expose } from '../code/relations';
import { BOOLEAN } from '../code/types';
import type { Term } from '../program/pieces';
import { callOf } from './calls';
import { fieldsOf } from './fields';
import type { Scope } from './scope';

export function evaluate(term: Term, scope: Scope): Expression {
  switch (term.kind) {
    case 'constant':
      return constant(term.value, term.isFloat);
    case 'variable':
      return fieldsOf(scope.read(term.binding), [], scope);
    case 'call':
      return callOf(term, scope);
    case 'field': {
      const { parameters, routine } = scope.translation;
      const isOfDot = term.of.kind === 'variable' && term.of.binding === routine.dot;
      const parameter = isOfDot ? parameters?.get(term.path[0] ?? '') : undefined;
      if (parameter) return fieldsOf(parameter, term.path.slice(1), scope, true);
      return fieldsOf(evaluate(term.of, scope), term.path, scope);
    }
    case 'method':
      return methodOf(term, scope);
  }
}

function methodOf({ of, name, args: terms }: Term & { kind: 'method' }, scope: Scope): Expression {
  const args = terms.map((arg) => evaluate(arg, scope));
  for (const { type } of args) expose(type);
  if (
    of.kind === 'field' &&
    [...of.path.slice(-2), name].join('.') === 'Capabilities.APIVersions.Has' &&
    args.length === 1
  ) {
    const owner = evaluate(of.path.length > 2 ? { ...of, path: of.path.slice(0, -2) } : of.of, scope);
    const isContext = owner.type.kind === 'context' && !owner.type.isOptional;
    if (isContext) return { code: `${operand(owner)}.hasApi(${args[0]?.code})`, type: BOOLEAN };
  }
  return call('method', [evaluate(of, scope), stringLiteral(name), ...args]);
}
