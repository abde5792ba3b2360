import { isControl, type Piece } from './pieces';

/** A loop's body in which all that follows `if ... continue` is that `if`'s `else`, since a callback cannot jump. */
export function withoutContinue(body: readonly Piece[]): readonly Piece[] {
  const jumpIn = (pieces: readonly Piece[]): number => pieces.findIndex(({ kind }) => kind === 'continue');
  const index = body.findIndex((piece) => isControl(piece) && piece.kind !== 'range' && jumpIn(piece.body) >= 0);
  const guard = body[index];
  if (!guard || !isControl(guard)) return body;
  const otherwise = withoutContinue([...guard.otherwise, ...body.slice(index + 1)]);
  return [...body.slice(0, index), { ...guard, body: guard.body.slice(0, jumpIn(guard.body)), otherwise }];
}
