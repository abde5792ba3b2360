/** A template's documents: one object, or a list of them if it has separators between them. */
import { operand, type Expression } from '../code/expression';
import { lineComment } from '../code/literals';
import { bareCode, optional, typeCode, UNKNOWN, type Type } from '../code/types';
import { Unliftable, type Scope } from '../translate/scope';
import { addControl, guarded } from '../translate/controls';
import { addStatements } from '../translate/text';
import { branchesOf } from '../translate/variables';
import { fragmentValue } from './fragments';
import { attempt, enclosedText } from './frames';
import { headOf, splitComment, staticText } from './heads';
import { firstLine, hasContent, isSpace, linesIn, openingLines, piecesOf, type Item, type Line } from './items';
import { typeOfKind } from './kubernetes';
import { isSeparating } from './layouts';
import { partsOf, split } from './parts';
import type { Place } from './place';

/** The type of the object that some lines are, if they are one. */
export function typeOfDocument(items: readonly Item[]): Type {
  const column = firstLine(items)?.column;
  const heads = linesIn(items).flatMap((line) => (line.column === column ? headOf(line) : []));
  const valuesAt = (key: string): (string | undefined)[] =>
    heads.flatMap((head) => {
      if (head.kind !== 'entry' || staticText(head.key) !== key) return [];
      return [staticText(splitComment(head.value).value)?.replace(/^["']|["']$/g, '')];
    });
  const agreed = (values: readonly (string | undefined)[]): string | undefined =>
    new Set(values).size === 1 ? values[0] : undefined;
  const kinds = valuesAt('kind');
  const isObject =
    kinds.length > 0 &&
    heads.some((head) => head.kind === 'entry' && /^(?:apiVersion|metadata)$/.test(staticText(head.key) ?? ''));
  return isObject ? optional(typeOfKind(agreed(kinds), agreed(valuesAt('apiVersion')))) : UNKNOWN;
}

/** The lines without their separators, if these stand only before and after all else. */
export function asOneDocument(items: readonly Item[]): readonly Item[] | undefined {
  const lines = linesIn(items);
  const filled = lines.map(({ role }) => role !== 'separator');
  if (lines.slice(filled.indexOf(true), filled.lastIndexOf(true) + 1).some(isSeparating)) return undefined;
  const loops = (some: readonly Item[]): boolean =>
    some.some(
      (item) =>
        item.kind === 'block' &&
        (item.control.kind === 'range' ? separates(item) : loops([...item.body, ...item.otherwise])),
    );
  const stripped = (some: readonly Item[]): Item[] =>
    some.flatMap((item): Item | [] => {
      if (item.kind === 'block') return { ...item, body: stripped(item.body), otherwise: stripped(item.otherwise) };
      return item.kind === 'line' && item.role === 'separator' ? [] : item;
    });
  return loops(items) ? undefined : stripped(items);
}

/** The end of a helper counts too, as one that ends in a block scalar mostly fills the rest of a ConfigMap. */
export function lastLinesOf(items: readonly Item[]): Set<Line> {
  return new Set(linesIn(items).filter((_, index, lines) => (lines[index + 1]?.role ?? 'separator') === 'separator'));
}

function separates(item: Item): boolean {
  return linesIn([item]).some(isSeparating);
}

/** The body of a function that returns the documents. */
export function returningDocuments(items: readonly Item[], scope: Scope, place: Place): string {
  checkSeparated(items, false, scope, place);
  return returning(items, scope, place);
}

function returning(items: readonly Item[], scope: Scope, place: Place): string {
  const index = items.findIndex(hasContent);
  const only = items[index];
  const isWrapped = only?.kind === 'block' && only.control.kind !== 'range' && items.slice(index + 1).every(isSpace);
  addIdle(only ? items.slice(0, index) : items, scope);
  if (isWrapped) {
    const { test, then, otherwise } = branchesOf(only.control, scope);
    return scope.close(guarded(test, returning(only.body, then, place), returning(only.otherwise, otherwise, place)));
  }
  if (!only) return scope.close('return [];');
  const list = scope.local('documents');
  scope.statements.push({ code: `const ${list}: unknown[] = [];` });
  addDocuments(items.slice(index), scope, place, list);
  return scope.close(`return ${list};`);
}

function addIdle(items: readonly Item[], scope: Scope): void {
  for (const part of partsOf(items)) {
    if (part.kind === 'statement') addStatements(part.pieces, scope);
    else if (part.kind === 'comment') scope.statements.push({ code: lineComment(part.text) });
  }
}

/**
 * Refuses a document that begins outside a block with separators and goes on inside it, or the reverse.
 * `isOpen` says whether more lines would go on with a document, and so does the result.
 */
function checkSeparated(items: readonly Item[], isOpen: boolean, scope: Scope, place: Place): boolean {
  let isForeign = isOpen;
  let isFilled = isOpen;
  for (const item of items.filter(hasContent)) {
    const helper = item.kind === 'line' && item.layout && scope.translation.routines.includedBy(item.layout.term);
    if (item.kind === 'line' && item.role === 'separator') {
      isForeign = isFilled = false;
    } else if (!separates(item)) {
      if (isForeign) throw new Unliftable('where a document ends depends on the values', firstLine([item])?.line, true);
      isFilled = true;
    } else if (item.kind === 'block') {
      // `addDocuments` splits an `if` that ends the document before it.
      const isSplit = isFilled && !isForeign && item.control.kind !== 'range';
      const ends = [item.body, item.otherwise].map((branch) =>
        checkSeparated(branch, isFilled && !isSplit, scope, place),
      );
      if (item.control.kind === 'range' && ends[0]) checkSeparated(item.body, true, scope, place);
      const mayPass =
        openingLines([item]).mayBeEmpty || ![item.body, item.otherwise].every((branch) => branch.some(separates));
      isForeign = isFilled = ends.includes(true) || (isFilled && mayPass);
    } else if (helper) {
      isForeign = isFilled = checkSeparated(place.lifting.layouts.outlineOf(helper).items, isFilled, scope, place);
    }
  }
  return isFilled;
}

/** Adds statements that push each document onto a list. */
function addDocuments(given: readonly Item[], scope: Scope, place: Place, list: string): void {
  // An indented comment may be the end of a block scalar.
  const isInside = (line: Line): boolean | undefined =>
    line.role === 'comment' && line.column === 0 ? undefined : !isSeparating(line);
  const push = ({ code }: Expression): void => {
    scope.statements.push({ code: `${list}.push(${code});` });
    scope.placed.length = 0;
  };
  for (let items = given; items.length > 0;) {
    const index = items.findIndex(hasContent);
    const next = items[index];
    addIdle(next ? items.slice(0, index) : items, scope);
    if (!next || next.kind === 'filler') break;
    const [own, rest] = separates(next) ? [[], items.slice(index + 1)] : split(items.slice(index), isInside);
    items = rest;
    const [first, more] = own.filter(hasContent);
    const choice = first?.kind === 'block' && first.control.kind !== 'range' && !more ? first : undefined;
    const block = own.length > 0 ? choice : next.kind === 'block' ? next : undefined;
    if (block) addControl(block.control, scope, (branch, inner) => addDocuments(block[branch], inner, place, list));
    else if (own.length > 0) push(documentOf(own, scope, place));
    else if (next.kind === 'line' && next.layout) push(fragmentValue(next.layout, scope, { ...place, type: UNKNOWN }));
    if (choice) addIdle(own.slice(1), scope);
  }
}

function documentOf(items: readonly Item[], scope: Scope, outer: Place): Expression {
  const type = typeOfDocument(items);
  const place = { ...outer, type };
  const lift = (): Expression => {
    const value = place.lifting.valueOf(items, scope, place);
    const isLiteral = value.code.startsWith('{');
    const code = `${operand(value)} satisfies ${isLiteral ? bareCode(type) : typeCode(type)}`;
    return type.kind === 'unknown' ? value : { code, type, isCompound: true };
  };
  return attempt(scope, place, firstLine(items)?.line ?? 1, lift, () => enclosedText(piecesOf(items), scope));
}
