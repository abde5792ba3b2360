/** Lines of entries as an object literal. */
import { call, conditional, operand, type Expression } from '../code/expression';
import { lineComment, propertyName } from '../code/literals';
import { isAssignable } from '../code/relations';
import { ANY_MAP, noteUse, optional, UNKNOWN } from '../code/types';
import { Unliftable, type Scope } from '../translate/scope';
import { branchesOf, loopOf } from '../translate/variables';
import { entryValue } from './entries';
import { fragmentOf, fragmentValue } from './fragments';
import {
  attempt,
  declared,
  DIFFERS,
  isFilled,
  isTestOf,
  literal,
  membersOf,
  parsedTree,
  resultOf,
  type Member,
} from './frames';
import { splitComment } from './heads';
import type { Block, Item } from './items';
import { typeAtKey } from './kubernetes';
import { partsOf, type Part, type Tree } from './parts';
import { placeBelow, type Place } from './place';
import { keyOf } from './scalars';

/** The keys that a map may have got so far. Of two equal keys the later counts, unless it is left out. */
interface Earlier {
  readonly keys: Set<string>;
  hasUnknownKeys: boolean;
}

export function mapOf(parts: readonly Part[], scope: Scope, place: Place): Expression {
  const members = entriesOf(parts, scope, place, { keys: new Set(), hasUnknownKeys: place.isSpread === true });
  const object = objectOf(members, place);
  return isFilled(members) ? object : call('orNull', [object], optional(object.type));
}

function objectOf(members: readonly Member[], { type }: Place): Expression {
  const own = type.kind === 'unknown' ? ANY_MAP : { ...type, isOptional: false };
  return { code: literal('{', members), type: own, isCompound: true };
}

function spread(value: Expression, kind: Member['kind']): Member {
  return { kind, code: `...${operand(value)}` };
}

/** The runtime checks that it is a map, and takes the entries that are there. */
function spreadEntries(value: Expression | string, kind: Member['kind'], reader = 'entriesOf'): Member {
  const { code } = call(reader, [value]);
  return { kind, code: `...${code}`, whole: code };
}

function entriesOf(parts: readonly Part[], scope: Scope, place: Place, earlier: Earlier): Member[] {
  const written = new Set<string>();
  const lift = (part: Tree | Block): Member[] => {
    const members =
      part.kind === 'tree' ? ofTree(part, scope, place, earlier) : [ofBlock(part, scope, place, earlier, written)];
    return members.map((member) => {
      if (member.key === undefined) return member;
      const isRepeated = written.has(member.key);
      written.add(member.key);
      earlier.keys.add(member.key);
      return isRepeated ? spreadEntries(`{ ${member.code} }`, member.kind) : member;
    });
  };
  return membersOf(parts, scope, lift, (member) => asConstant(member, scope, place));
}

function asConstant(member: Member, scope: Scope, place: Place): Member {
  const { kind, key, value } = member;
  if (key === undefined || !value) {
    const { code, type } = objectOf([member], place);
    return spread(declared('entries', type, code, scope), kind);
  }
  return property(key, declared(key, optional(typeAtKey(place.type, key) ?? UNKNOWN), value.code, scope), kind);
}

function property(key: string, value: Expression, kind: Member['kind']): Member {
  return { kind, key, value, code: `${propertyName(key)}: ${value.code}` };
}

function ofTree(tree: Tree, scope: Scope, place: Place, earlier: Earlier): Member[] {
  const { head, line } = tree;
  if (head.kind !== 'entry') {
    earlier.hasUnknownKeys = true;
    return [ofFragment(tree, scope, place)];
  }
  const lift = (): Member[] => {
    const key = keyOf(head.key, scope, place);
    const type = typeAtKey(place.type, key.text);
    const below = placeBelow(place, type ?? UNKNOWN, key.text ?? '*');
    const { value: inline, comment } = splitComment(head.value);
    const value = blaming(below, () => entryValue(inline, tree, scope, below));
    const code = `${key.code}: ${value.code}`;
    earlier.hasUnknownKeys ||= key.text === undefined || !type;
    const member: Member = type
      ? { kind: 'certain', code, key: key.text, value }
      : spreadEntries(`{ ${code} }`, 'certain');
    return comment.trim() ? [{ kind: 'comment', code: lineComment(comment) }, member] : [member];
  };
  return attempt(scope, place, line.line, lift, () => {
    earlier.hasUnknownKeys = true;
    return [spreadEntries(parsedTree(tree, scope), 'certain')];
  });
}

/** Refuses the value if a field in it differed from Helm's, and no deeper entry has become text for that. */
export function blaming<T>({ lifting, keys }: Place, lift: () => T): T {
  const blamed = (): number => lifting.fallbacks.filter(({ reason }) => reason === DIFFERS).length;
  const differs = lifting.differing.some((path) => keys.every((key, index) => key === path[index]));
  if (!differs) return lift();
  const isExactly = lifting.differing.some(
    (path) => path.length === keys.length && keys.every((key, index) => key === path[index]),
  );
  const before = blamed();
  const value = lift();
  if (isExactly || blamed() === before) throw new Unliftable(DIFFERS);
  return value;
}

function ofFragment(tree: Tree, scope: Scope, place: Place): Member {
  const layout = fragmentOf(tree, place);
  if (
    !layout ||
    layout.content === 'list' ||
    layout.content === 'documents' ||
    (place.isDocument && layout.content === 'text')
  ) {
    throw new Unliftable('a line among entries is no entry', tree.line.line);
  }
  const value = fragmentValue(layout, scope, { ...place, isDocument: false });
  noteUse(value.type, 'map');
  const isTyped = value.type.kind === 'map' || value.type.kind === 'kube';
  const isGeneric = value.path === undefined && !scope.translation.routines.includedBy(layout.term);
  const isDirect = isTyped && !isGeneric && layout.content !== 'text' && isAssignable(value.type, optional(place.type));
  const isThere =
    layout.content === 'map'
      ? !value.type.isOptional
      : layout.content === 'data' && layout.term.kind === 'call' && layout.term.name !== 'include';
  return { ...(isDirect ? spread : spreadEntries)(value, isThere ? 'certain' : 'possible'), source: value };
}

function branch(
  items: readonly Item[],
  scope: Scope,
  place: Place,
  earlier: Earlier,
): { object: Expression; members: Member[] } {
  let members: Member[] = [];
  const object = resultOf(partsOf(items), scope, (parts) =>
    objectOf((members = entriesOf(parts, scope, place, earlier)), place),
  );
  return { object, members };
}

function ofBlock(block: Block, scope: Scope, place: Place, earlier: Earlier, written: ReadonlySet<string>): Member {
  if (block.control.kind === 'range') {
    const loop = loopOf(block.control, scope);
    const { object, members } = branch(block.body, loop.body, place, { keys: new Set(), hasUnknownKeys: false });
    earlier.hasUnknownKeys = true;
    const kind = loop.isEntered && isFilled(members) ? 'certain' : 'possible';
    return spreadEntries(loop.mapped('map', object), kind, 'merged');
  }
  const { test, then, otherwise } = branchesOf(block.control, scope);
  const before: Earlier = { ...earlier, keys: new Set(earlier.keys) };
  const other: Earlier = { ...earlier, keys: new Set(earlier.keys) };
  const [a, b] = [branch(block.body, then, place, earlier), branch(block.otherwise, otherwise, place, other)];
  other.keys.forEach((key) => earlier.keys.add(key));
  earlier.hasUnknownKeys ||= other.hasUnknownKeys;
  const kind = [a, b].every(({ members }) => isFilled(members)) ? 'certain' : 'possible';

  // One key in both branches, or in one alone, is a property with a condition.
  const all = [...a.members, ...b.members];
  const [first] = all;
  const isOneKey = a.members.length < 2 && b.members.length < 2 && all.every(({ key }) => key === first?.key);
  const hidesNothing = kind === 'certain' || (!before.hasUnknownKeys && !before.keys.has(first?.key ?? ''));
  if (
    first?.key !== undefined &&
    first.value &&
    isOneKey &&
    hidesNothing &&
    [a, b].every(({ object }) => object.isCompound)
  ) {
    const absent: Expression = { code: 'undefined', type: UNKNOWN };
    const [x, y] = [then.enclose(a.members[0]?.value ?? absent), otherwise.enclose(b.members[0]?.value ?? absent)];
    const value =
      y === absent && x.path && test.proves?.join() === x.path ? unlessUnset(test, x) : conditional(test, x, y);
    return property(first.key, value, kind);
  }
  if (
    first?.source !== undefined &&
    all.length === 1 &&
    a.members[0] === first &&
    isTestOf(test, first.source) &&
    then.close() === ''
  ) {
    return { kind, code: first.code, whole: first.whole };
  }
  const either = conditional(test, then.enclose(a.object), otherwise.enclose(b.object));
  const overwrites =
    b.members.length > 0 && [...earlier.keys].some((key) => written.has(key) && either.code.includes(`${key}:`));
  return overwrites ? spreadEntries(either, kind) : { ...spread(either, kind), whole: operand(either) };
}

function unlessUnset(test: Expression, value: Expression): Expression {
  if (test.code === value.code) return { code: `${value.code} || undefined`, type: value.type, isCompound: true };
  return isTestOf(test, value)
    ? call('ifSet', [value], value.type)
    : conditional(test, value, { code: 'undefined', type: UNKNOWN });
}
