/** The value after a key or a dash: on its line, on the lines below, or on both. */
import { call, fitted, operand, type Expression } from '../code/expression';
import { stringLiteral } from '../code/literals';
import { STRING } from '../code/types';
import { isCall, piecesIn, termsOf, type Piece } from '../program/pieces';
import { Unliftable, type Scope } from '../translate/scope';
import { enclosedText } from './frames';
import { sketch, staticText, trimmed } from './heads';
import { hoist } from './hoisting';
import { hasContent, linesIn, piecesOf } from './items';
import type { Tree } from './parts';
import type { Place } from './place';
import { scalarOf, staticValue } from './scalars';

export function entryValue(inline: readonly Piece[], tree: Tree, scope: Scope, place: Place): Expression {
  const { line, below } = tree;
  const start = sketch(inline);
  if (inline.length === 0) return place.lifting.valueOf(below, scope, place);
  if (/^[|>]/.test(start)) return blockScalar(inline, tree, scope, place);
  if (!below.some(hasContent)) {
    const value = scalarOf(inline, scope, place, 'scalar');
    // Statements may still stand below, among comments.
    place.lifting.valueOf(below, scope, place);
    return value;
  }
  const pieces = [...inline, ...piecesOf(below)];
  if (/^[&*]/.test(start) || staticText(pieces) !== undefined) return scalarOf(pieces, scope, place, 'scalar');
  if (linesIn(below).some(({ column }) => column === undefined)) {
    throw new Unliftable("a line's column depends on the values", line.line, true);
  }
  if (!/^["']/.test(start)) throw new Unliftable('a value goes on over several lines', line.line);
  return call('scalar', [enclosedText(pieces, scope)], place.type);
}

function blockScalar(header: readonly Piece[], { line, below }: Tree, scope: Scope, place: Place): Expression {
  const indicators = sketch(header);
  const isLast = place.lifting.lastLines.has(linesIn(below).at(-1) ?? line);
  if (indicators.includes('+') && (!isLast || scope.translation.routine.definition)) {
    throw new Unliftable('a block keeps the blank lines after it', line.line, true);
  }
  if (!/^[|>][-+]?$/.test(indicators)) throw new Unliftable("a block's indentation is given as a number", line.line);
  const style = indicators.replace('+', '');
  const lines = piecesOf(below);
  const written = staticText(lines);
  if (written !== undefined)
    return staticValue(style + (isLast ? written.trimEnd() : written), place.type, 'scalar', line.line);
  const pieces = withoutDeclarations(lines, scope);
  const only = unindented(pieces);
  const text = enclosedText(only ? [only] : pieces, scope);
  const args = [stringLiteral(style), isLast ? `${operand(text)}.trimEnd()` : text];
  return fitted(call(only ? 'asBlock' : 'block', args, STRING), place.type);
}

/** Puts the declarations before the object, where that changes nothing. */
function withoutDeclarations(pieces: readonly Piece[], scope: Scope): readonly Piece[] {
  const { routines } = scope.translation;
  const all = piecesIn(pieces);
  if (all.some(({ kind }) => kind === 'assign') || routines.mutatedBy(termsOf(pieces)).length > 0) return pieces;
  hoist(
    pieces.filter(({ kind }) => kind === 'declare'),
    scope,
  );
  return pieces.filter(({ kind }) => kind !== 'declare');
}

/** If one action prints all of a block's lines: that action, without the indenting. */
function unindented(pieces: readonly Piece[]): Piece | undefined {
  const [only, more] = trimmed(pieces);
  const [, before = '', after = ''] = /^(\s*)\ufffc(\s*)$/.exec(sketch(pieces)) ?? [];
  const term = only?.kind === 'print' && !more && /^(?:\r?\n *)?$/.test(after) ? only.value : undefined;
  const isBroken = isCall(term, 'nindent')
    ? !before.includes('\n')
    : isCall(term, 'indent') && /^ *\r?\n$/.test(before);
  const text = isBroken && term?.kind === 'call' ? term.args[1] : undefined;
  return text && only ? { kind: 'print', value: text, line: only.line } : undefined;
}
