/** Statements and comments among the lines of an object, and the way back to text where lifting fails. */
import { call, type Expression } from '../code/expression';
import { lineComment } from '../code/literals';
import { callsHelper } from '../code/references';
import { typeCode } from '../code/types';
import { isControl, piecesIn, termsOf, type Piece, type Term } from '../program/pieces';
import { Unliftable, type Scope } from '../translate/scope';
import { addStatements, textOf } from '../translate/text';
import { isContent, type Part, type Tree } from './parts';
import { piecesOf } from './items';
import type { Place } from './place';

export const DIFFERS = 'as an object it differed from what Helm gives';

/** One member of an object or array literal. */
export interface Member {
  readonly code: string;
  readonly kind: 'comment' | 'certain' | 'possible';
  /** Of a plain property or element. */
  readonly key?: string;
  readonly value?: Expression;
  /** The array that it spreads, if that is a new one. */
  readonly list?: string;
  /** The map or list that it spreads. */
  readonly source?: Expression;
}

export function isFilled(members: readonly Member[]): boolean {
  return members.some(({ kind }) => kind === 'certain');
}

/** Whether a test asks only if a value is empty, and so if spreading it would add anything. */
export function isTestOf(test: Expression, value: Expression): boolean {
  return test.code === call('truthy', [value]).code;
}

export function literal(open: '{' | '[', members: readonly Member[]): string {
  const body = members.map(({ kind, code }, index) => {
    if (kind !== 'comment') return `${code}, `;
    return members[index - 1]?.kind === 'comment' ? code : `\n${code}`;
  });
  return `${open}${body.join('')}${open === '{' ? '}' : ']'}`;
}

/** Goes through parts in order: statements are put before the object, and `lift` gives the members of the rest. */
export function membersOf(
  parts: readonly Part[],
  scope: Scope,
  lift: (part: Part & { kind: 'tree' | 'block' }) => Member[],
): Member[] {
  return parts.flatMap((part): Member[] => {
    if (part.kind === 'comment') return [{ kind: 'comment', code: lineComment(part.text) }];
    if (part.kind === 'statement') hoist(part.pieces, scope);
    const members = isContent(part) ? lift(part) : [];
    scope.placed.push(...members.map(({ code }) => code));
    return members;
  });
}

function hasJump(pieces: readonly Piece[]): boolean {
  return pieces.some((piece) =>
    isControl(piece)
      ? piece.kind !== 'range' && hasJump([...piece.body, ...piece.otherwise])
      : piece.kind === 'break' || piece.kind === 'continue',
  );
}

export function hoist(pieces: readonly Piece[], scope: Scope): void {
  const line = pieces[0]?.line;
  if (hasJump(pieces)) throw new Unliftable('a loop is left with break or continue', line);
  if (changesPlaced(pieces, scope)) throw new Unliftable('a variable or a map is changed after it was printed', line);
  addStatements(pieces, scope);
}

/** Whether running the pieces first would change what has been placed before them. */
function changesPlaced(pieces: readonly Piece[], scope: Scope): boolean {
  const own = termsOf(pieces);
  const assigned = piecesIn(pieces).flatMap((piece): Term[] =>
    piece.kind === 'assign' ? [{ kind: 'variable', binding: piece.binding }] : [],
  );
  const mutated = scope.translation.routines.mutatedBy(own);
  // A helper can change any variable that it is given.
  const given = mutated.some((target) => !own.includes(target))
    ? own.flatMap((term) => (term.kind === 'call' ? term.args : []))
    : [];
  return [...assigned, ...mutated, ...given.filter(({ kind }) => kind === 'variable')].some((target) => {
    const name =
      target.kind === 'field'
        ? `.${target.path.at(-1)}`
        : target.kind === 'variable'
          ? scope.find(target.binding)?.code
          : undefined;
    const isIn = (code: string): boolean =>
      code
        .split(name ?? '')
        .slice(1)
        .some((after) => !/^\w/.test(after));
    if (target.kind === 'field' && scope.placed.some(callsHelper) && isReadByHelper(target.path.at(-1), scope))
      return true;
    return name !== undefined && scope.placed.some(isIn);
  });
}

function isReadByHelper(key: string | undefined, { translation }: Scope): boolean {
  const reads = (term: Term): boolean => term.kind === 'field' && term.path.some((name) => name === key);
  return translation.routines.all.some(({ definition, terms }) => definition && terms.some(reads));
}

/** The result of a block of code, with the statements that follow its last line run after it is made. */
export function resultOf(
  parts: readonly Part[],
  scope: Scope,
  build: (parts: readonly Part[]) => Expression,
): Expression {
  const end = parts.findLastIndex(isContent) + 1;
  const after = parts.slice(end).flatMap((part) => (part.kind === 'statement' ? part.pieces : []));
  if (end === 0 || after.length === 0) return build(parts);
  const value = build(parts.slice(0, end));
  if (!changesPlaced(after, scope)) {
    hoist(after, scope);
    return value;
  }
  const result = scope.local('result');
  scope.statements.push({ code: `const ${result}: ${typeCode(value.type)} = ${value.code};` });
  scope.placed.length = 0;
  hoist(after, scope);
  return { code: result, type: value.type };
}

/** What `lift` gives, or else, with nothing left of the attempt, what `asText` does. */
export function attempt<T>(
  scope: Scope,
  place: Place,
  line: number,
  lift: () => T,
  asText: () => T,
  isLast = false,
): T {
  const { fallbacks } = place.lifting;
  const [undo, count] = [scope.mark(), fallbacks.length];
  try {
    return lift();
  } catch (error) {
    if (!(error instanceof Unliftable) || (error.isWhole && !isLast)) throw error;
    undo();
    fallbacks.length = count;
    const result = asText();
    fallbacks.push({
      template: scope.translation.routine.template.name,
      line: error.line ?? line,
      reason: error.reason,
    });
    return result;
  }
}

/** An entry or an element as text that is parsed in its place. */
export function parsedTree({ line, below }: Tree, scope: Scope): Expression {
  const indentation: Piece = { kind: 'text', text: ' '.repeat(line.column ?? 0), line: line.line };
  return call('yaml', [enclosedText([indentation, ...line.pieces, ...piecesOf(below)], scope)]);
}

/** Text that is made inside an expression, which no jump can leave. */
export function enclosedText(pieces: readonly Piece[], scope: Scope): Expression {
  if (hasJump(pieces)) throw new Unliftable('a loop is left with break or continue', pieces[0]?.line);
  return textOf(pieces, scope);
}
