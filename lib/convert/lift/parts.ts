/** Groups lines by their columns into the parts of one map, list or scalar. */
import { isCall, MUTATORS, piecesIn, termsOf, type Piece } from '../program/pieces';
import { Unliftable } from '../translate/scope';
import { headOf, splitComment, type Head } from './heads';
import { implies } from './implications';
import {
  firstLine,
  hasContent,
  isSpace,
  linesIn,
  openingLines,
  piecesOf,
  type Block,
  type Item,
  type Line,
} from './items';

/** A line with all that belongs under it. */
export interface Tree {
  readonly kind: 'tree';
  readonly line: Line;
  readonly head: Head;
  readonly below: readonly Item[];
}

export type Part =
  | Tree
  | Block
  | { readonly kind: 'statement'; readonly pieces: readonly Piece[] }
  | { readonly kind: 'comment'; readonly text: string };

/** Undefined for a line that may go either way, such as a comment. */
type Belongs = (line: Line) => boolean | undefined;

/** The items from `start` on that belong, and what is left of a block that has some of both. */
export function take(
  items: readonly Item[],
  belongs: Belongs,
  start = 0,
): { taken: Item[]; end: number; rest?: Block } {
  let end = start;
  for (let index = start; index < items.length; index++) {
    const item = items[index];
    if (item?.kind === 'line') {
      const isIn = belongs(item);
      if (isIn === false) break;
      if (isIn) end = index + 1;
    } else if (item?.kind === 'block') {
      const [body, otherwise] = [split(item.body, belongs), split(item.otherwise, belongs)];
      const [head, rest] = [
        { ...item, body: body[0], otherwise: otherwise[0] },
        { ...item, body: body[1], otherwise: otherwise[1] },
      ];
      const hasHead = head.body.length + head.otherwise.length > 0;
      if (hasContent(rest) && !hasContent(head)) break;
      if (hasContent(rest)) return { taken: [...items.slice(start, index), splittable(head)], end: index + 1, rest };
      if (hasHead) end = index + 1;
    }
  }
  // White space after the last line is part of a block scalar.
  while (end > start && isSpace(items[end])) end++;
  return { taken: items.slice(start, end), end };
}

export function split(items: readonly Item[], belongs: Belongs): [Item[], Item[]] {
  const { taken, end, rest } = take(items, belongs);
  return [taken, [...(rest ? [rest] : []), ...items.slice(end)]];
}

/** Its condition is evaluated once for each half. */
function splittable(head: Block): Block {
  const { kind, line } = head.control;
  if (kind === 'range') throw new Unliftable('a range goes on with one entry and then starts another', line);
  if (piecesIn(piecesOf([head])).some((piece) => piece.kind === 'assign')) {
    throw new Unliftable('a branch assigns a variable in one entry and then starts another', line);
  }
  return head;
}

function under(parent: Line, head: Head, next: Line | undefined): Belongs {
  const column = parent.column ?? 0;
  const isElement = (line: Line): boolean => headOf(line).kind === 'element' || line.layout?.content === 'list';
  const isUnknown = ({ layout, pieces, role }: Line): boolean =>
    layout
      ? layout.content === 'data' || layout.content === 'text'
      : role === 'yaml' && pieces.every(({ kind }) => kind === 'print');
  // A list may stand in the column of its key. So does what an action prints there, unless the key has deeper lines.
  const isBare = head.kind === 'entry' && splitComment(head.value).value.length === 0;
  const isFlush = next?.column === column && (isElement(next) || isUnknown(next));
  return (line) => {
    if (line.column === undefined || line.column > column) return true;
    if (line.role === 'comment') return undefined;
    return isBare && line.column === column && (isElement(line) || (isFlush && isUnknown(line)));
  };
}

export function partsOf(given: readonly Item[]): Part[] {
  const items = [...given];
  const column = firstLine(items)?.column;
  const parts: Part[] = [];
  for (let index = 0; index < items.length;) {
    const item = items[index++];
    if (!item) break;
    if (!hasContent(item) || item.kind === 'filler') {
      parts.push(...idleParts(item));
      continue;
    }
    const line = item.kind === 'line' ? item : undefined;
    if (line) checkRegular(line, column);
    const head = line && headOf(line);
    const next =
      head?.kind === 'entry' && head.value.length < 2 ? firstLine(items.slice(index, index + 200)) : undefined;
    const isDeeper: Belongs = (one) => {
      const isFlush =
        one.column === column && headOf(one).kind === 'element' && headOf(firstLine([item]) ?? one).kind === 'entry';
      return one.role === 'comment' ? undefined : isFlush || (one.column ?? Infinity) > (column ?? 0);
    };
    const { taken, end, rest } = take(items, line && head ? under(line, head, next) : isDeeper, index);
    index = rest ? end - 1 : end;
    if (rest) items[index] = rest;
    parts.push(
      item.kind === 'block' ? adopting(item, taken) : { kind: 'tree', line: item, head: headOf(item), below: taken },
    );
  }
  const blocks = parts.filter((part) => part.kind === 'block');
  // The branches of a block that stands alone need not agree.
  if (blocks.length > 1 || parts.some(({ kind }) => kind === 'tree')) {
    for (const line of blocks.flatMap((block) => openingLines([block]).lines)) checkRegular(line, column);
  }
  return parts;
}

function checkRegular({ role, column, line }: Line, expected: number | undefined): void {
  if (column === undefined) throw new Unliftable("a line's column depends on the values", line, true);
  if (role === 'irregular') throw new Unliftable('a line is put together across a control or a fragment', line);
  if (column !== expected) throw new Unliftable('lines that belong together are in different columns', line);
}

/** Deeper lines after a block go on with whichever entry it has printed last. */
function adopting(block: Block, orphans: readonly Item[]): Block {
  if (orphans.length === 0) return block;
  const { control } = block;
  const body = [...block.body, ...orphans];
  const isOnlyWith = (item: Item): boolean =>
    isSpace(item) ||
    (item.kind === 'block' &&
      (implies(item.control.value, control.value) || item.body.every(isOnlyWith)) &&
      (!item.otherwise.some(hasContent) || item.otherwise.every(isOnlyWith)));
  if (control.kind !== 'range' && !openingLines(block.body).mayBeEmpty) {
    if (!openingLines(block.otherwise).mayBeEmpty)
      return { ...block, body, otherwise: [...block.otherwise, ...orphans] };
    // As in `if or a b` around a key alone, with `if a` and `if b` after it.
    if (orphans.every(isOnlyWith)) return { ...block, body };
  }
  const [first] = linesIn(orphans);
  if (first && first.column === undefined) checkRegular(first, 0);
  throw new Unliftable('which entry a line belongs to depends on the values', first?.line ?? block.control.line);
}

function idleParts(item: Item): Part[] {
  if (item.kind === 'line') {
    const text = item.pieces.map((piece) => (piece.kind === 'text' ? piece.text : '...')).join('');
    const comment: Part = { kind: 'comment', text: text.replace(/^#+/, '') };
    return acts(item) ? [comment, { kind: 'statement', pieces: item.pieces }] : [comment];
  }
  if (item.kind === 'block') return [{ kind: 'statement', pieces: piecesOf(withoutComments([item])) }];
  if (item.piece.kind === 'text') return [];
  return [
    item.piece.kind === 'note'
      ? { kind: 'comment', text: item.piece.text }
      : { kind: 'statement', pieces: [item.piece] },
  ];
}

/** Helm runs the actions in a YAML comment too. */
function acts({ pieces }: Line): boolean {
  const sets = piecesIn(pieces).some((piece) => 'binding' in piece);
  return sets || termsOf(pieces).some((term) => isCall(term, 'fail', 'required', ...MUTATORS));
}

function withoutComments(items: readonly Item[]): Item[] {
  return items.flatMap((item): Item | [] => {
    if (item.kind !== 'block') return item.kind === 'line' && !acts(item) ? [] : item;
    return { ...item, body: withoutComments(item.body), otherwise: withoutComments(item.otherwise) };
  });
}

export function isContent(part: Part): part is Tree | Block {
  return part.kind === 'tree' || part.kind === 'block';
}
