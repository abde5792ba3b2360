/** The value after a key or a dash: on its line, on the lines below, or on both. */
import { call, operand, type Expression } from '../code/expression';
import type { Piece } from '../program/pieces';
import { Unliftable, type Scope } from '../translate/scope';
import { enclosedText } from './frames';
import { sketch, sliced, staticText } from './heads';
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
  const pieces = [...sliced(header, 0, indicators.endsWith('+') ? 1 : 2), ...piecesOf(below)];
  const written = staticText(pieces);
  if (written !== undefined) return staticValue(isLast ? written.trimEnd() : written, place.type, 'scalar', line.line);
  const text = enclosedText(pieces, scope);
  return call('scalar', [isLast ? `${operand(text)}.trimEnd()` : text], place.type);
}
