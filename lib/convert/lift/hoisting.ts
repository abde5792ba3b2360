/** A statement among the lines of an object runs before the object is made. That must change nothing. */
import { callsHelper } from '../code/references';
import { isControl, piecesIn, termsOf, type Piece, type Term } from '../program/pieces';
import { Unliftable, type Placed, type Scope } from '../translate/scope';
import { addStatements } from '../translate/text';

export function hoist(pieces: readonly Piece[], scope: Scope): void {
  refuseJumps(pieces);
  const changed = changedBy(pieces, scope);
  if (changed.length === 0) return addStatements(pieces, scope);
  // The function is written again, with the innermost of these as constants.
  const members = changed.filter(({ at }) => at !== undefined);
  for (const { code, at = '' } of members) {
    if (!members.some((inner) => inner.code !== code && code.includes(inner.code))) scope.translation.early.add(at);
  }
  throw new Unliftable('a variable or a map is changed after it was printed', pieces[0]?.line);
}

export function refuseJumps(pieces: readonly Piece[]): void {
  for (const piece of pieces) {
    if (piece.kind === 'break' || piece.kind === 'continue') {
      throw new Unliftable('a loop is left with break or continue', piece.line);
    }
    if (isControl(piece) && piece.kind !== 'range') refuseJumps([...piece.body, ...piece.otherwise]);
  }
}

/** What has been placed, and would be different if the pieces ran first. */
export function changedBy(pieces: readonly Piece[], scope: Scope): Placed[] {
  const own = termsOf(pieces);
  const assigned = piecesIn(pieces).flatMap((piece): Term[] =>
    piece.kind === 'assign' ? [{ kind: 'variable', binding: piece.binding }] : [],
  );
  const mutated = scope.translation.routines.mutatedBy(own);
  // A helper can change any variable that it is given.
  const given = mutated.some((target) => !own.includes(target))
    ? own.flatMap((term) => (term.kind === 'call' ? term.args.filter(({ kind }) => kind === 'variable') : []))
    : [];
  const targets = [...assigned, ...mutated, ...given];
  return scope.placed.filter(({ code }) => targets.some((target) => reads(code, target, scope)));
}

function reads(code: string, target: Term, scope: Scope): boolean {
  if (target.kind === 'variable') {
    const variable = scope.find(target.binding);
    return variable !== undefined && hasWord(code, variable.code);
  }
  const key = target.kind === 'field' ? target.path.at(-1) : undefined;
  return key !== undefined && (hasWord(code, `.${key}`) || (callsHelper(code) && isReadByHelper(key, scope)));
}

function hasWord(code: string, word: string): boolean {
  return code
    .split(word)
    .slice(1)
    .some((after) => !/^\w/.test(after));
}

function isReadByHelper(key: string, { translation }: Scope): boolean {
  const isReading = (term: Term): boolean => term.kind === 'field' && term.path.includes(key);
  return translation.routines.all.some(({ definition, terms }) => definition && terms.some(isReading));
}
