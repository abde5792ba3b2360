/** The exact translation: pieces as code that makes the text which Helm would print. */
import { conditional, type Expression } from '../code/expression';
import { lineComment } from '../code/literals';
import { STRING } from '../code/types';
import { constantText, isCall, isControl, piecesIn, type Control, type Piece } from '../program/pieces';
import { addControl, guarded } from './controls';
import type { Scope } from './scope';
import { concatenated, type Part } from './strings';
import { addAssignment, branchesOf, forEffect, loopOf } from './variables';

/** The parts of what pieces print. A piece that needs statements gets a function of its own. */
export function partsOf(pieces: readonly Piece[], scope: Scope): Part[] {
  if (!pieces.every(isExpression)) return [textOf(pieces, scope)];
  return pieces.flatMap((piece): Part | Part[] => {
    if (piece.kind === 'text') return piece.text;
    if (piece.kind === 'print') return constantText(piece.value) ?? scope.evaluate(piece.value);
    return isControl(piece) ? controlText(piece, scope) : [];
  });
}

export function textOf(pieces: readonly Piece[], scope: Scope): Expression {
  if (pieces.every(isExpression)) return concatenated(partsOf(pieces, scope));
  return { code: `(() => {\n${returningText(pieces, scope.child())}\n})()`, type: STRING };
}

function controlText(control: Control, scope: Scope): Expression {
  const inner = scope.child();
  if (control.kind === 'range') {
    const loop = loopOf(control, inner);
    const text = textOf(
      control.body.filter((piece) => !bindsAlias(piece, loop.body)),
      loop.body,
    );
    return { code: `${loop.mapped('map', text)}.join('')`, type: STRING };
  }
  const { test, then, otherwise } = branchesOf(control, inner);
  const either = conditional(test, textOf(control.body, then), textOf(control.otherwise, otherwise));
  return inner.enclose({ ...either, type: either.type.kind === 'scalar' ? either.type : STRING });
}

/** A range's own variables, which need no statement. */
function isAlias(piece: Piece): piece is Piece & { kind: 'declare' } {
  const isOfLoop = piece.kind === 'declare' && piece.value.kind === 'variable' && !piece.value.binding.value;
  return isOfLoop && !piece.binding.isAssigned && piece.value.binding.name === piece.binding.name;
}

function bindsAlias(piece: Piece, scope: Scope): boolean {
  if (isAlias(piece)) scope.bind(piece.binding, scope.evaluate(piece.value));
  return isAlias(piece);
}

function isExpression(piece: Piece): boolean {
  if (piece.kind === 'print') return !isCall(piece.value, 'fail');
  if (!isControl(piece)) return piece.kind === 'text' || piece.kind === 'note';
  const body = piece.kind === 'range' ? piece.body.filter((one) => !isAlias(one)) : piece.body;
  return body.every(isExpression) && piece.otherwise.every(isExpression);
}

/** Whether it reads well inside a template literal. */
function isShort(piece: Piece): boolean {
  if (!isControl(piece)) return piece.kind !== 'note' && isExpression(piece);
  const inner = piecesIn([piece]);
  const lines = inner.flatMap((one) => (one.kind === 'text' ? (one.text.match(/\n/g) ?? []) : []));
  const needsName = piece.kind === 'with' && piece.value.kind === 'call';
  return isExpression(piece) && lines.length === 0 && inner.filter(isControl).length === 1 && !needsName;
}

function prints(piece: Piece, { translation }: Scope): boolean {
  return piecesIn([piece]).some(
    (one) => one.kind === 'text' || (one.kind === 'print' && !translation.routines.isSilent(one.value)),
  );
}

/** The body of a function that returns what pieces print. */
export function returningText(pieces: readonly Piece[], scope: Scope): string {
  const start = [...pieces.map((piece) => prints(piece, scope)), true].indexOf(true);
  addStatements(pieces.slice(0, start), scope);
  const rest = pieces.slice(start);
  const [only, more] = rest.filter((piece) => piece.kind !== 'note');
  if (only && !more && isControl(only) && only.kind !== 'range' && !isShort(only)) {
    const { test, then, otherwise } = branchesOf(only, scope);
    const [body, alternative] = [returningText(only.body, then), returningText(only.otherwise, otherwise)];
    return scope.close(guarded(test, body, alternative));
  }
  if (rest.every(isShort)) return scope.close(`return ${textOf(rest, scope).code};`);
  const output = scope.local('output');
  const first = rest.slice(
    0,
    rest.findIndex((piece) => !isShort(piece)),
  );
  const later = rest.slice(first.length);
  scope.statements.push({
    code: `${later.some((piece) => prints(piece, scope)) ? 'let' : 'const'} ${output} = ${textOf(first, scope).code};`,
  });
  addStatements(later, scope, output);
  return scope.close(`return ${output};`);
}

/** Adds statements that append what pieces print to `output`. Without that, they are run for their effects. */
export function addStatements(pieces: readonly Piece[], scope: Scope, output?: string): void {
  let run: Piece[] = [];
  const flush = (): void => {
    if (run.length > 0) scope.statements.push({ code: `${output} += ${textOf(run, scope).code};` });
    run = [];
  };
  for (const piece of pieces) {
    if (output && isShort(piece) && prints(piece, scope)) {
      run.push(piece);
      continue;
    }
    flush();
    addStatement(piece, scope, output);
  }
  flush();
}

function addStatement(piece: Piece, scope: Scope, output: string | undefined): void {
  const add = (code: string): unknown => scope.statements.push({ code });
  if (piece.kind === 'declare' || piece.kind === 'assign') addAssignment(piece, scope);
  else if (piece.kind === 'note') add(lineComment(piece.text));
  else if (piece.kind === 'print') add(forEffect(piece.value, scope.evaluate(piece.value), scope));
  else if (piece.kind === 'break' || piece.kind === 'continue') add(`${piece.kind};`);
  else if (isControl(piece)) addControl(piece, scope, (branch, inner) => addStatements(piece[branch], inner, output));
}
