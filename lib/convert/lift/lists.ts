/** Lines of elements as an array literal. */
import { call, conditional, operand, type Expression } from '../code/expression';
import { isAssignable } from '../code/relations';
import { mayBeNil, noteUse, optional, typeCode, UNKNOWN, type Type } from '../code/types';
import { Unliftable, type Scope } from '../translate/scope';
import { branchesOf, loopOf } from '../translate/variables';
import { fragmentOf, fragmentValue } from './fragments';
import { attempt, declared, isFilled, isTestOf, literal, membersOf, parsedTree, resultOf, type Member } from './frames';
import type { Block, Item } from './items';
import { partsOf, type Part, type Tree } from './parts';
import { placeBelow, type Place } from './place';

/** Gives the members for some lines. */
type Elements = (items: readonly Item[], scope: Scope, build: (members: Member[]) => Expression) => Expression;

export function listOf(parts: readonly Part[], scope: Scope, place: Place): Expression {
  const item = place.type.kind === 'list' ? place.type.item : UNKNOWN;
  const members = elementsOf(parts, scope, place, item, (tree, inner) => ofTree(tree, inner, place, item));
  const list = arrayOf(members, item);
  return isFilled(members) ? list : call('orNull', [list], optional(list.type));
}

/** Fragments of which only their values can show whether they are maps or lists. */
export function joinedOf(parts: readonly Part[], scope: Scope, place: Place): Expression {
  const members = elementsOf(parts, scope, place, UNKNOWN, (tree, inner) => {
    const layout = fragmentOf(tree, place);
    if (!layout || place.isDocument) throw new Unliftable('several actions print one value', tree.line.line);
    return element(fragmentValue(layout, inner, place));
  });
  return call('joined', [arrayOf(members, UNKNOWN)], place.type);
}

function element(value: Expression): Member {
  return { kind: 'certain', code: value.code, value };
}

function arrayOf(members: readonly Member[], item: Type): Expression {
  return { code: literal('[', members), type: { kind: 'list', item } };
}

function elementsOf(
  parts: readonly Part[],
  scope: Scope,
  place: Place,
  item: Type,
  lift: (tree: Tree, scope: Scope) => Member,
): Member[] {
  const inner: Elements = (items, frame, build) =>
    resultOf(partsOf(items), frame, (some) => build(elementsOf(some, frame, place, item, lift)));
  const ofPart = (part: Tree | Block): Member[] => [
    part.kind === 'tree' ? lift(part, scope) : ofBlock(part, scope, item, inner),
  ];
  return membersOf(parts, scope, ofPart, (member) => {
    const { code, type } = arrayOf([member], item);
    return { kind: member.kind, code: `...${declared('elements', type, code, scope).code}` };
  });
}

function ofTree(tree: Tree, scope: Scope, place: Place, item: Type): Member {
  const { head, line, below } = tree;
  if (head.kind === 'element') {
    // The lines of a block scalar need only be deeper than the dash.
    const lift = (): Member =>
      element(place.lifting.valueOf([...(head.rest ? [head.rest] : []), ...below], scope, placeBelow(place, item)));
    return attempt(scope, place, line.line, lift, () => spreadItems(parsedTree(tree, scope), 'certain'));
  }
  const layout = fragmentOf(tree, place);
  if (!layout || layout.content === 'map' || layout.content === 'documents') {
    throw new Unliftable('a line among the elements of a list is no element', line.line);
  }
  const value = fragmentValue(layout, scope, place);
  noteUse(value.type, 'list');
  const isCall = scope.translation.routines.includedBy(layout.term) !== undefined;
  const isTyped = value.type.kind === 'list' && (value.path !== undefined || (isCall && layout.content === 'list'));
  const isDirect =
    isTyped && !value.type.isOptional && !mayBeNil(value.type) && isAssignable(value.type, { kind: 'list', item });
  const isThere = layout.content === 'list' ? !value.type.isOptional : layout.content === 'data' && !isCall;
  const kind = isThere ? 'certain' : 'possible';
  return { ...(isDirect ? { kind, code: `...${value.code}` } : spreadItems(value, kind)), source: value };
}

function spreadItems(value: Expression, kind: Member['kind']): Member {
  const { code } = call('itemsOf', [value]);
  return { kind, code: `...${code}`, whole: code };
}

/** A condition or a loop among elements, as one spread. */
function ofBlock({ control, body, otherwise }: Block, scope: Scope, item: Type, elements: Elements): Member {
  const branch = (
    items: readonly Item[],
    frame: Scope,
    mayBeBare = false,
  ): { value: Expression; members: Member[]; isBare: boolean } => {
    let [members, isBare]: [Member[], boolean] = [[], false];
    const value = elements(items, frame, (found) => {
      members = found;
      const only = mayBeBare && found.length === 1 ? found[0]?.value : undefined;
      isBare = only !== undefined;
      return only ? { ...only, type: item } : arrayOf(found, item);
    });
    return { value, members, isBare };
  };
  if (control.kind === 'range') {
    const loop = loopOf(control, scope);
    const { value, members, isBare } = branch(body, loop.body, true);
    const list = isBare ? loop.mapped('map', value) : loop.mapped('flatMap', value, typeCode(value.type));
    return { kind: loop.isEntered && isFilled(members) ? 'certain' : 'possible', code: `...${list}`, whole: list };
  }
  const scopes = branchesOf(control, scope);
  const [a, b] = [branch(body, scopes.then), branch(otherwise, scopes.otherwise)];
  const [{ source } = { source: undefined }, more] = a.members;
  if (source && !more && b.members.length === 0 && isTestOf(scopes.test, source) && scopes.then.close() === '') {
    return spreadItems(source, 'possible');
  }
  const isCertain = [a, b].every(({ members }) => isFilled(members));
  const either = conditional(scopes.test, scopes.then.enclose(a.value), scopes.otherwise.enclose(b.value));
  return { kind: isCertain ? 'certain' : 'possible', code: `...${operand(either)}`, whole: operand(either) };
}
