/** `if`, `with` and `range` as statements. */
import { not, type Expression } from '../code/expression';
import { widthOf } from '../code/references';
import { isCall, piecesIn, type Control, type Piece } from '../program/pieces';
import type { Scope } from './scope';
import { branchesOf, forEffect, loopOf } from './variables';

/** Adds the statements of one of a control's branches to that branch's scope. */
export type Fill = (branch: 'body' | 'otherwise', scope: Scope) => void;

export function addControl(control: Control, scope: Scope, fill: Fill): void {
  const code = control.kind === 'range' ? forStatement(control, scope, fill) : ifStatement(control, scope, fill);
  scope.statements.push({ code });
}

/** Two bodies that each end in a return, with the one that gives nothing first. */
export function guarded(test: Expression, body: string, alternative: string): string {
  const isSwapped = /^return (?:undefined|null|""|\[\]);$/.test(alternative);
  const [when, early, late] = isSwapped ? [unless(test), alternative, body] : [test.code, body, alternative];
  return `if (${when}) ${braced(early)}\n${late}`;
}

function unless(test: Expression): string {
  return test.inverse ?? not(test).code;
}

function braced(body: string): string {
  const isShort = /^(?:return|break|continue)\b.*$/.test(body) && widthOf(body) < 60;
  return isShort ? body : `{\n${body}\n}`;
}

function forStatement(control: Control, scope: Scope, fill: Fill): string {
  const loop = loopOf(control, scope);
  fill('body', loop.body);
  const body = loop.body.close();
  if (body === '') return '';
  const { list, pattern } = loop.head(body);
  const round = loop.body.local('round');
  const head = pattern ? `const ${pattern} of ${list}` : `let ${round} = ${list}.length; ${round} > 0; ${round}--`;
  return `for (${head}) {\n${body}\n}`;
}

function leaves(piece: Piece): boolean {
  return piece.kind === 'break' || piece.kind === 'continue' || ('value' in piece && isCall(piece.value, 'fail'));
}

function ifStatement(control: Control, scope: Scope, fill: Fill): string {
  const { test, then, otherwise } = branchesOf(control, scope);
  fill('body', then);
  fill('otherwise', otherwise);
  const [body, alternative] = [then.close(), otherwise.close()];
  // If a branch leaves, TypeScript knows something of each comparison in here from now on.
  if (piecesIn([control]).some(leaves)) {
    scope.assumptions.push({ test: { code: `!(${test.code}) ${body} ${alternative}`, type: test.type }, holds: false });
    if (control.body.some(leaves)) scope.assumptions.push({ test, holds: false });
  }
  if (body === '' && alternative === '') return forEffect(control.value, test, scope);
  if (body === '') return `if (${unless(test)}) ${braced(alternative)}`;
  if (alternative === '') return `if (${test.code}) ${braced(body)}`;
  const isChain = otherwise.statements.length === 1 && alternative.startsWith('if (');
  return `if (${test.code}) {\n${body}\n} else ${isChain ? alternative : `{\n${alternative}\n}`}`;
}
