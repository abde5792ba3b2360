/** Lines that make one value, whatever it is. */
import { conditional, fitted, type Expression } from '../code/expression';
import { lineComment } from '../code/literals';
import { UNKNOWN, type Type } from '../code/types';
import { piecesIn } from '../program/pieces';
import { Unliftable, type Scope } from '../translate/scope';
import { guarded } from '../translate/controls';
import { branchesOf } from '../translate/variables';
import { entryValue } from './entries';
import { asWhole, fragmentOf, fragmentValue } from './fragments';
import { resultOf } from './frames';
import { sketch, splitComment, trimmed } from './heads';
import { hoist } from './hoisting';
import { hasContent, piecesOf, type Item } from './items';
import { joinedOf, listOf } from './lists';
import { mapOf } from './maps';
import { isContent, partsOf, type Part, type Tree } from './parts';
import type { Place } from './place';
import { nothing, scalarOf } from './scalars';

export function valueOf(items: readonly Item[], scope: Scope, place: Place): Expression {
  return ofParts(groupsOf(items), scope, place);
}

/** The body of a function that returns the value, with a condition around all of it as an early return. */
export function returningValue(items: readonly Item[], scope: Scope, place: Place): string {
  const parts = groupsOf(items);
  const start = parts.some(isContent) ? parts.findIndex(isContent) : parts.length;
  for (const part of parts.slice(0, start)) {
    if (part.kind === 'statement') hoist(part.pieces, scope);
    else if (part.kind === 'comment') scope.statements.push({ code: lineComment(part.text) });
  }
  const [first, ...rest] = parts.slice(start);
  if (first?.kind === 'block' && first.control.kind !== 'range' && rest.every(({ kind }) => kind === 'comment')) {
    const { test, then, otherwise } = branchesOf(first.control, scope);
    return scope.close(
      guarded(test, returningValue(first.body, then, place), returningValue(first.otherwise, otherwise, place)),
    );
  }
  return scope.close(`return ${resultOf(parts.slice(start), scope, (some) => ofParts(some, scope, place)).code};`);
}

/** After a dash, the lines of a block scalar can be less deep than its `|`. */
function groupsOf(items: readonly Item[]): Part[] {
  const [first, ...below] = items;
  const isBlockScalar =
    first?.kind === 'line' && first.role === 'yaml' && /^[|>][-+\d]*(?:\s+#.*)?$/.test(sketch(first.pieces));
  return isBlockScalar ? [{ kind: 'tree', line: first, head: { kind: 'other' }, below }] : partsOf(items);
}

function ofParts(parts: readonly Part[], scope: Scope, place: Place): Expression {
  const [only, more] = parts.filter(isContent);
  const isChoice = only?.kind === 'block' && only.control.kind !== 'range';
  if (!only || (!more && (isChoice || (only.kind === 'tree' && only.head.kind === 'other'))))
    return ofSingle(parts, scope, place);
  const content = place.lifting.layouts.contentOf(
    parts.filter(isContent).map((part) => (part.kind === 'tree' ? part.line : part)),
  );
  const { type } = place;
  const isMap = (some: Type): boolean => ['map', 'kube', 'struct'].includes(some.kind);
  const within = (fits: boolean): Place => (fits ? place : { ...place, type: UNKNOWN });
  if (content === 'map') return fitted(mapOf(parts, scope, within(isMap(type))), type);
  if (content === 'list') return fitted(listOf(parts, scope, within(type.kind === 'list')), type);
  return joinedOf(parts, scope, place);
}

/** Parts of which at most one has content. */
function ofSingle(parts: readonly Part[], scope: Scope, place: Place): Expression {
  let value = nothing(place);
  let comments = '';
  for (const part of parts) {
    if (part.kind === 'comment') comments += lineComment(part.text);
    else if (part.kind === 'statement') hoist(part.pieces, scope);
    else {
      if (part.kind === 'tree') value = ofLine(part, scope, place);
      else {
        const { test, then, otherwise } = branchesOf(part.control, scope);
        const branch = (items: readonly Item[], frame: Scope): Expression =>
          frame.enclose(resultOf(groupsOf(items), frame, (some) => ofParts(some, frame, place)));
        value = { ...conditional(test, branch(part.body, then), branch(part.otherwise, otherwise)), type: place.type };
      }
      scope.placed.push({ code: value.code });
    }
  }
  return comments ? { code: `(\n${comments}${value.code})`, type: value.type } : value;
}

function ofLine(tree: Tree, scope: Scope, place: Place): Expression {
  const { line, below } = tree;
  const { value: inline } = splitComment(trimmed(line.pieces));
  if (/^[|>]/.test(sketch(inline)) || (below.some(hasContent) && line.role === 'yaml' && inline[0]?.kind === 'text')) {
    return entryValue(inline, tree, scope, place);
  }
  const layout = fragmentOf(tree, place);
  if (below.some(hasContent) || piecesIn(piecesOf(below)).some(({ kind }) => kind === 'declare' || kind === 'assign')) {
    throw new Unliftable('a value goes on over several lines', line.line);
  }
  if (!layout && place.isDocument) throw new Unliftable('a document is made within one line', line.line);
  const isInline = line.role === 'yaml' && !place.isDocument && layout?.content === 'text' && !layout.isTrimmed;
  return layout && !isInline
    ? asWhole(fragmentValue(layout, scope, place), place)
    : scalarOf(inline, scope, place, 'yaml');
}
