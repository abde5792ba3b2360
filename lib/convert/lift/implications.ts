import { constantText, isCall, type Term } from '../program/pieces';

/** Whether one condition holds wherever another does, as far as their form shows. */
export function implies(cause: Term, effect: Term): boolean {
  if (isSame(cause, effect)) return true;
  if (isCall(cause, 'eq') && cause.args.length === 2 && cause.args.some((one) => Boolean(constantText(one)))) {
    if (cause.args.some((one) => isSame(one, effect))) return true;
  }
  if (isCall(cause, 'or')) return cause.args.every((one) => implies(one, effect));
  if (isCall(effect, 'and')) return effect.args.every((one) => implies(cause, one));
  if (isCall(effect, 'or') && effect.args.some((one) => implies(cause, one))) return true;
  return isCall(cause, 'and') && cause.args.some((one) => implies(one, effect));
}

function isSame(a: Term, b: Term | undefined): boolean {
  if (a.kind === 'constant') return b?.kind === 'constant' && a.value === b.value;
  if (a.kind === 'variable') return b?.kind === 'variable' && a.binding === b.binding && !a.binding.isAssigned;
  if (a.kind === 'field') return b?.kind === 'field' && a.path.join('.') === b.path.join('.') && isSame(a.of, b.of);
  if (a.kind === 'method' || b?.kind !== 'call' || a.name !== b.name || a.args.length !== b.args.length) return false;
  return a.args.every((arg, index) => isSame(arg, b.args[index]));
}
