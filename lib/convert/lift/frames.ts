/** Statements and comments among the lines of an object, and the way back to text where lifting fails. */
import { call, type Expression } from '../code/expression';
import { lineComment } from '../code/literals';
import { typeCode, type Type } from '../code/types';
import type { Piece } from '../program/pieces';
import { Unliftable, type Scope } from '../translate/scope';
import { textOf } from '../translate/text';
import { changedBy, hoist, refuseJumps } from './hoisting';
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
  /** What it spreads, if that can stand for the whole literal where it is the only member. */
  readonly whole?: string;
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
  const [only, more] = members;
  if (only?.whole && !more) return only.whole;
  const body = members.map(({ kind, code }, index) => {
    if (kind !== 'comment') return `${code}, `;
    return members[index - 1]?.kind === 'comment' ? code : `\n${code}`;
  });
  return `${open}${body.join('')}${open === '{' ? '}' : ']'}`;
}

/**
 * Goes through parts in order: statements are put before the object, and `lift` gives the members of the rest.
 * `asConstant` moves a member to a statement, where a later one would change it.
 */
export function membersOf(
  parts: readonly Part[],
  scope: Scope,
  lift: (part: Part & { kind: 'tree' | 'block' }) => Member[],
  asConstant: (member: Member) => Member,
): Member[] {
  return parts.flatMap((part): Member[] => {
    if (part.kind === 'comment') return [{ kind: 'comment', code: lineComment(part.text) }];
    if (part.kind === 'statement') hoist(part.pieces, scope);
    if (!isContent(part)) return [];
    const at = part.kind === 'tree' ? `${part.line.line}:${part.line.column}` : `${part.control.line}`;
    const count = scope.placed.length;
    const members = lift(part);
    if (!scope.translation.early.has(at)) {
      scope.placed.push(...members.flatMap(({ kind, code }) => (kind === 'comment' ? [] : { code, at })));
      return members;
    }
    scope.placed.length = count;
    return members.map((member) => (member.kind === 'comment' ? member : asConstant(member)));
  });
}

/** Declares a constant, and gives its name. */
export function declared(wish: string, type: Type, code: string, scope: Scope): Expression {
  const name = scope.local(wish);
  scope.statements.push({ code: `const ${name}: ${typeCode(type)} = ${code};` });
  return { code: name, type };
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
  if (changedBy(after, scope).length === 0) {
    hoist(after, scope);
    return value;
  }
  const result = declared('result', value.type, value.code, scope);
  scope.placed.length = 0;
  hoist(after, scope);
  return result;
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
  refuseJumps(pieces);
  return textOf(pieces, scope);
}
