/** `include` and `template`. */
import { call, type Expression } from '../code/expression';
import { expose } from '../code/relations';
import { STRING } from '../code/types';
import { constantText, isCall, resolved, type Term } from '../program/pieces';
import type { Routine } from '../program/routines';
import type { Scope } from './scope';

/** The routine that a term includes and the dot that it passes, if the name is known now. */
export function inclusionOf(term: Term, scope: Scope): { routine: Routine; dot: Term } | undefined {
  const [name, dot, extra] = isCall(term, 'include') ? term.args : [];
  const routine = name && !extra ? scope.translation.routines.named(nameOf(name, scope)) : undefined;
  return routine && dot && { routine, dot };
}

export function included(term: Term & { kind: 'call' }, scope: Scope): Expression {
  const known = inclusionOf(term, scope);
  if (known) return scope.translation.invoke(known.routine, 'text', scope.evaluate(known.dot));
  const args = term.args.map((arg) => scope.evaluate(arg));
  for (const { type } of args) expose(type);
  return call('include', args, STRING);
}

/** Follows the usual ways to name a file of the chart, such as `print $.Template.BasePath "/config.yaml"`. */
function nameOf(given: Term, scope: Scope): string | undefined {
  const term = resolved(given);
  if (term.kind === 'field' && term.path.slice(-2).join('.') === 'Template.BasePath') {
    const { type } = scope.evaluate(term.path.length > 2 ? { ...term, path: term.path.slice(0, -2) } : term.of);
    const [only, other] = type.kind === 'context' ? type.charts : [];
    return only && !other ? `${only.chart.folder}/templates` : undefined;
  }
  if (!isCall(term, 'print', 'printf')) return constantText(term);
  const texts = term.args.map((arg) => nameOf(arg, scope));
  if (texts.includes(undefined)) return undefined;
  const [format = '', ...rest] = texts;
  return term.name === 'print'
    ? texts.join('')
    : format.replace(/%./g, (verb) => (verb === '%s' && rest.shift()) || verb);
}
