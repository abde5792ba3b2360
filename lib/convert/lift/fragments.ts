/** Actions that print YAML: `toYaml` is the data itself, a helper is a call, and other text is parsed in its place. */
import { call, fitted, operand, type Expression } from '../code/expression';
import { expose, isAssignable } from '../code/relations';
import { mayBeNil, noteUse, optional, UNKNOWN, withoutTraits, type Type } from '../code/types';
import { constantText, isCall, resolved, type Term } from '../program/pieces';
import { Unliftable, type Scope } from '../translate/scope';
import { concatenated } from '../translate/strings';
import { trimmed } from './heads';
import { hasContent, type Layout } from './items';
import { SERIALIZERS } from './layouts';
import type { Tree } from './parts';
import type { Place } from './place';

/** The layout of a line that is one action, if it is one. */
export function fragmentOf({ line, below }: Tree, { lifting }: Place): Layout | undefined {
  const [only, more] = trimmed(line.pieces);
  if (only?.kind !== 'print' || more) return undefined;
  if (below.some(hasContent)) throw new Unliftable('lines go on with whatever an action has printed', line.line);
  const layout = line.layout ?? lifting.layouts.orOneLine(only.value);
  const isAligned = layout.isTrimmed ? layout.column === line.column : layout.column === 0 && layout.content !== 'map';
  if (line.layout || isAligned || layout.isOneLine) return layout;
  throw new Unliftable("an action's first line is indented differently from its others", line.line);
}

export function noteDestination({ origins = [] }: Type, type: Type): void {
  if (type.kind !== 'unknown') for (const origin of origins) origin.destinations.push(withoutTraits(type));
}

/** With its own type, which need not be the place's. */
export function fragmentValue({ term, content }: Layout, scope: Scope, place: Place): Expression {
  const { type } = place;
  if (isCall(term, ...SERIALIZERS) && term.args[0] && content === 'data') return serialized(term.args[0], scope, type);
  const routine = scope.translation.routines.includedBy(term);
  const dot = term.kind === 'call' ? term.args[1] : undefined;
  if (routine && dot && content !== 'text') return scope.translation.invoke(routine, 'data', scope.evaluate(dot), type);
  const source = sourceOf(term);
  if (source) {
    const value = scope.evaluate(source).type;
    noteUse(value, 'serialized');
    noteDestination(value, type);
  }
  const text = concatenated([scope.evaluate(term)]);
  return place.isDocument ? { ...text, type: UNKNOWN } : call('yaml', [text], optional(type));
}

/** The data behind text that is its YAML with templates filled in, by `tpl` or by a helper that wraps `tpl`. */
function sourceOf(given: Term): Term | undefined {
  const term = resolved(given);
  const [first, second] = term.kind === 'call' ? term.args : [];
  if (isCall(term, 'tpl', 'trim') && first) return sourceOf(first);
  if (isCall(term, 'indent', 'nindent') && second) return sourceOf(second);
  if (isCall(term, ...SERIALIZERS)) return first;
  const isRendering =
    isCall(term, 'include') && /render|tpl/i.test(constantText(first) ?? '') && isCall(second, 'dict');
  const index = isRendering ? second.args.findIndex((arg) => constantText(arg) === 'value') : -1;
  return isRendering && index >= 0 ? second.args[index + 1] : undefined;
}

export function serialized(term: Term, scope: Scope, type: Type): Expression {
  const value = scope.evaluate(term);
  noteUse(value.type, 'serialized');
  noteDestination(value.type, type);
  expose(value.type);
  // A map that the template has made may hold nil, which must become null, and may be changed later.
  const origin = resolved(term);
  const { routine, routines } = scope.translation;
  const isChanged = (target: Term): boolean =>
    target.kind === 'field' && origin.kind === 'field' && target.path.includes(origin.path.at(-1) ?? '');
  const isGiven =
    !routines.mutatedBy(routine.terms).map(resolved).some(isChanged) &&
    value.path !== undefined &&
    origin.kind !== 'call' &&
    !(term.kind === 'variable' && term.binding.isMutated);
  return isGiven ? value : { ...call('data', [value], { ...type, isPresent: true }), proves: undefined };
}

/** A fragment that is all there is at its place. */
export function asWhole(value: Expression, { type, isDocument }: Place): Expression {
  if (!isAssignable(value.type, type)) return call('data', [value], type);
  const isNullable = value.path !== undefined && mayBeNil(value.type) && !isDocument;
  return isNullable
    ? fitted({ code: `${operand(value)} ?? null`, type: { ...value.type, isOptional: true }, isCompound: true }, type)
    : value;
}
