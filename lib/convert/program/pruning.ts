/** Leaves out of a routine what would be dead code. */
import { isControl, piecesIn, termsIn, termsOf, type Binding, type Piece, type Term } from './pieces';

/** Whether evaluating a term does anything but give its value. */
type Matters = (term: Term) => boolean;

/** Without the variables that nothing reads, nor the controls that only set those. */
export function withoutUnread(pieces: readonly Piece[], matters: Matters): readonly Piece[] {
  const read = new Set<Binding>(piecesIn(pieces).flatMap((piece) => readBy(piece, matters)));
  const rest = without(pieces, matters, (piece) => 'binding' in piece && !read.has(piece.binding));
  return termsOf(rest).length < termsOf(pieces).length ? withoutUnread(rest, matters) : rest;
}

/** `$a = append $a 1` is no use of `$a`. */
function readBy(piece: Piece, matters: Matters): Binding[] {
  if (!('value' in piece)) return [];
  const own = 'binding' in piece && !matters(piece.value) ? piece.binding : undefined;
  return termsIn(piece.value).flatMap((term) => (term.kind === 'variable' && term.binding !== own ? term.binding : []));
}

/** NOTES.txt is never shown, but it is where many charts refuse their values. */
export function withoutOutput(pieces: readonly Piece[], matters: Matters): readonly Piece[] {
  return without(pieces, matters, ({ kind }) => kind === 'print' || kind === 'text');
}

function without(pieces: readonly Piece[], matters: Matters, isIdle: (piece: Piece) => boolean): Piece[] {
  return pieces.flatMap((piece): Piece | [] => {
    if (!isControl(piece)) return isIdle(piece) && !('value' in piece && matters(piece.value)) ? [] : piece;
    const [body, otherwise] = [without(piece.body, matters, isIdle), without(piece.otherwise, matters, isIdle)];
    const isEmptied =
      body.length + otherwise.length < piece.body.length + piece.otherwise.length &&
      [...body, ...otherwise].every(({ kind }) => kind === 'note');
    return isEmptied && !matters(piece.value) ? [] : { ...piece, body, otherwise };
  });
}
