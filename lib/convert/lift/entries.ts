/** The value after a key or a dash: on its line, on the lines below, or on both. */
import { call, type Expression } from '../code/expression';
import type { Piece } from '../program/pieces';
import { Unliftable, type Scope } from '../translate/scope';
import { enclosedText } from './frames';
import { sketch, sliced, staticText } from './heads';
import { hasContent, linesIn, piecesOf } from './items';
import type { Tree } from './parts';
import type { Place } from './place';
import { scalarOf } from './scalars';

export function entryValue(given: readonly Piece[], { line, below }: Tree, scope: Scope, place: Place): Expression {
  // At the end of a document there are no blank lines to keep.
  const keepsNothing = /^[|>]\+$/.test(sketch(given)) && linesIn(below).at(-1) === place.lifting.lastLine;
  const inline = keepsNothing ? sliced(given, 0, 1) : given;
  if (inline.length === 0) return place.lifting.valueOf(below, scope, place);
  const start = sketch(inline);
  const isBlockScalar = /^[|>][-+]?$/.test(start);
  if (!isBlockScalar && !below.some(hasContent)) {
    const value = scalarOf(inline, scope, place, 'scalar');
    // Comments and statements may still stand below.
    if (below.length > 0) place.lifting.valueOf(below, scope, place);
    return value;
  }
  const pieces = [...inline, ...piecesOf(below)];
  if (/^[|>].?\d/.test(start)) throw new Unliftable("a block's indentation is given as a number", line.line);
  if (/^[&*]|^[|>]\+/.test(start) || staticText(pieces) !== undefined) return scalarOf(pieces, scope, place, 'scalar');
  if (!isBlockScalar && linesIn(below).some(({ column }) => column === undefined)) {
    throw new Unliftable("a line's column depends on the values", line.line, true);
  }
  if (!isBlockScalar && !/^["']/.test(start)) throw new Unliftable('a value goes on over several lines', line.line);
  return call('scalar', [enclosedText(pieces, scope)], place.type);
}
