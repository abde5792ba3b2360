import { plainScalar } from '../../yaml/scalars';
import { constantText, isCall, isControl, piecesIn, resolved, type Piece, type Term } from '../program/pieces';
import type { Routines } from '../program/routines';

const BUILT_IN = /(?:^|\.)(?:Release\.(?:Name|Namespace|Service)|Chart\.Name)$/;

/**
 * Whether a term is the name of an object: the release's, or one that is cut to length as names are. In a field of
 * Kubernetes that takes text, YAML can only leave it as it is or make the object invalid.
 */
export function isName(given: Term, routines: Routines): boolean {
  const term = resolved(given);
  const [first, ...rest] = term.kind === 'call' ? term.args : [];
  if (term.kind === 'constant') return isWord(constantText(term) ?? '');
  if (term.kind === 'field') return BUILT_IN.test(term.path.join('.'));
  if (isCall(term, 'trimSuffix')) return constantText(first) === '-' && isCall(rest[0], 'trunc');
  if (isCall(term, 'default') && first) return isName(first, routines) && rest.every(isNameSetting);
  if (isCall(term, 'printf')) {
    return /^(?:[a-z\d.-]|%s)+$/.test(constantText(first) ?? '') && rest.every((arg) => isName(arg, routines));
  }
  const routine = routines.includedBy(term);
  if (!routine || routines.isRecursive(routine) || !alwaysPrints(routine.body)) return false;
  const pieces = piecesIn(routine.body);
  const tested = pieces.flatMap((piece) =>
    piece.kind === 'if' && piece.value.kind === 'field' ? piece.value.path.join('.') : [],
  );
  return pieces.every((piece) => {
    if (piece.kind === 'text') return isWord(piece.text.replace(/^-/, ''));
    if (piece.kind !== 'print') return true;
    const { value } = piece;
    return (
      isName(value, routines) ||
      (isNameSetting(value) && value.kind === 'field' && tested.includes(value.path.join('.')))
    );
  });
}

function isNameSetting(term: Term): boolean {
  return term.kind === 'field' && /(?:name|namespace)(?:Override)?$/i.test(term.path.at(-1) ?? '');
}

function alwaysPrints(body: readonly Piece[]): boolean {
  return body.some((piece) =>
    isControl(piece)
      ? alwaysPrints(piece.body) && alwaysPrints(piece.otherwise)
      : piece.kind === 'print' || piece.kind === 'text',
  );
}

/** Whether YAML reads it as the text that it is. */
export function isWord(text: string): boolean {
  return /^[a-z][\w./-]*$/i.test(text) && plainScalar(text) === text;
}
