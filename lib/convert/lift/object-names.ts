import { constantText, isCall, piecesIn, resolved, type Term } from '../program/pieces';
import type { Routines } from '../program/routines';

const BUILT_IN = /(?:^|\.)(?:Release\.(?:Name|Namespace|Service)|Chart\.Name)$/;

/**
 * Whether a term is the name of an object: the release's, or one that is cut to length as names are. In a field of
 * Kubernetes that takes text, YAML can only leave it as it is or make the object invalid.
 */
export function isName(given: Term, routines: Routines): boolean {
  const term = resolved(given);
  if (term.kind === 'field') return BUILT_IN.test(term.path.join('.'));
  if (isCall(term, 'trimSuffix')) return constantText(term.args[0]) === '-' && isCall(term.args[1], 'trunc');
  if (isCall(term, 'printf')) {
    const [format, ...args] = term.args;
    return (
      /^(?:[a-z\d.-]|%s)+$/.test(constantText(format) ?? '') &&
      args.every((arg) => isWord(arg) || isName(arg, routines))
    );
  }
  const routine = routines.includedBy(term);
  if (!routine || routines.isRecursive(routine)) return false;
  const pieces = piecesIn(routine.body);
  const isPartOfName = pieces.every((piece) => {
    if (piece.kind === 'text') return /^[a-z\d.-]+$/.test(piece.text);
    return piece.kind !== 'print' || isName(piece.value, routines);
  });
  const alwaysPrints = (body: typeof routine.body): boolean =>
    body.some(
      (piece) =>
        piece.kind === 'print' || ('body' in piece && alwaysPrints(piece.body) && alwaysPrints(piece.otherwise)),
    );
  return isPartOfName && alwaysPrints(routine.body);
}

function isWord(term: Term): boolean {
  return /^[a-z][a-z\d.-]*$/.test(constantText(term) ?? '');
}
