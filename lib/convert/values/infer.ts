/** A value's type: from the Kubernetes field that it becomes, its schema, its defaults, and else from its use. */
import { listAt } from '../../kube/fields';
import { isList, isMap } from '../../kube/json';
import { claimName, pascalCase, singular } from '../code/names';
import { exportedType } from '../code/references';
import { bareCode, optional, scalarOf, STRING, UNKNOWN, type Primitive, type Type, type Use } from '../code/types';
import { typeAtKey } from '../lift/kubernetes';
import { fits } from './fit';
import type { ValueNode } from './node';

type Kind = Primitive | 'list' | 'map';

const PRIMITIVES = ['string', 'number', 'boolean'] as const;
const SCHEMA_KINDS = new Map<unknown, Kind>([
  ...PRIMITIVES.map((kind) => [kind, kind] as const),
  ['integer', 'number'],
  ['array', 'list'],
  ['object', 'map'],
]);

/** Gives each node its type, and returns those that have an interface, by the folder of their chart. */
export function inferTypes(root: ValueNode): Map<string, ValueNode[]> {
  const inference = new Inference();
  inference.typeOf(root, '', false);
  return inference.interfaces;
}

class Inference {
  readonly interfaces = new Map<string, ValueNode[]>();
  private readonly names = new Map<string, Set<string>>();

  typeOf(node: ValueNode, outerFolder: string, isInOpen: boolean): Type {
    if (node.type) return node.type;
    const folder = node.folder ?? (node.name === 'global' && node.parent?.folder === '' ? '' : outerFolder);
    const isWhole = isInOpen || uses(node, 'whole') || node.name === 'global';
    return (node.type = kubernetesTypeOf(node) ?? this.ownTypeOf(node, folder, isWhole));
  }

  private ownTypeOf(node: ValueNode, folder: string, isWhole: boolean): Type {
    const kinds = kindsOf(node);
    if (isCollection(node)) node.mergeKeysIntoItems();
    const members: Type[] = [];
    const primitives = PRIMITIVES.filter((kind) => kinds.has(kind));
    if (primitives.length > 0) members.push({ ...scalarOf(primitives), choices: choicesOf(node) });
    const item = (): Type => {
      const type = node.items ? this.typeOf(node.items, folder, isWhole) : UNKNOWN;
      return node.items?.samples.includes(null) ? optional(type) : type;
    };
    if (kinds.has('list')) members.push({ kind: 'list', item: item() });
    const isOpen = isWhole || node.items !== undefined;
    if (kinds.has('map'))
      members.push(node.keys.size > 0 ? this.structOf(node, folder, isOpen) : { kind: 'map', item: item() });
    const [only, more] = members;
    return more ? { kind: 'union', members } : (only ?? UNKNOWN);
  }

  private structOf(node: ValueNode, folder: string, isOpen: boolean): Type {
    const taken = this.names.get(folder) ?? new Set(['Chart', 'Values']);
    this.names.set(folder, taken);
    const name = node.folder === undefined ? claimName(taken, ...namesOf(node)) : 'Values';
    const fields = new Map<string, Type>();
    const isFree = node.schemas.some(
      (schema) => Boolean(schema.additionalProperties) || schema.patternProperties !== undefined,
    );
    const isBlank = isMap(node.default) && Object.keys(node.default).length === 0 && node.folder === undefined;
    node.struct = {
      kind: 'struct',
      name: exportedType(`${folder}values`, name),
      fields,
      isOpen: isOpen || isFree || isBlank,
    };
    this.interfaces.set(folder, [...(this.interfaces.get(folder) ?? []), node]);
    for (const [key, child] of node.keys) {
      const type = this.typeOf(child, folder, isOpen);
      fields.set(key, child.default === undefined || child.default === null ? optional(type) : type);
    }
    return node.struct;
  }
}

/** Whether it is a map whose keys are the user's own: its schema says so, or templates loop over it and name none. */
function isCollection(node: ValueNode): boolean {
  if (node.folder !== undefined) return false;
  const isNamed = (one: ValueNode): boolean => one.uses.size > 0 || [...one.keys.values()].some(isNamed);
  const children = [...node.keys.values()];
  if (children.some(({ schemas }) => schemas.length > 0)) return false;
  const hasItemSchema = node.items?.schemas.some(({ type, properties }) => (type ?? properties) !== undefined) === true;
  return hasItemSchema || (uses(node, 'ranged') && !children.some(isNamed));
}

/** `ImageValues`, and if that is taken `ControllerImageValues`. */
function namesOf(node: ValueNode): string[] {
  const words: string[] = [];
  for (let at: ValueNode | undefined = node, isItem = false; at && at.folder === undefined; at = at.parent) {
    if (at.name !== '') words.push(isItem ? singular(at.name).replace(/^item$/, `${at.name} item`) : at.name);
    isItem = at.name === '';
  }
  return words.map((_, index) =>
    pascalCase(
      `${words
        .slice(0, index + 1)
        .toReversed()
        .join(' ')} values`,
    ),
  );
}

function uses(node: ValueNode, ...some: readonly Use[]): boolean {
  return some.some((use) => node.uses.has(use));
}

function kindOf(value: unknown): Kind[] {
  if (isList(value) || isMap(value)) return [isList(value) ? 'list' : 'map'];
  return PRIMITIVES.filter((kind) => kind === typeof value);
}

/** None if it can be anything. */
function kindsOf(node: ValueNode): Set<Kind> {
  const declared = node.schemas.flatMap((schema) =>
    [schema.type].flat().flatMap((name) => SCHEMA_KINDS.get(name) ?? []),
  );
  const listed = node.schemas.flatMap((schema) => listAt(schema, 'enum').flatMap(kindOf));
  const sampled = node.samples.flatMap(kindOf);
  const kinds = new Set([...declared, ...listed, ...sampled]);
  if (node.folder !== undefined || (node.name === 'global' && kinds.size === 0)) return new Set(['map']);
  if (declared.length > 0 && !uses(node, 'assigned')) return kinds;

  if (node.keys.size > 0) kinds.add('map');
  if (!kinds.has('list') && !kinds.has('map')) {
    for (const kind of ['list', 'map'] as const) if (uses(node, kind)) kinds.add(kind);
    if (uses(node, 'ranged') && !uses(node, 'list', 'map')) kinds.add('list').add('map');
  }
  if (kinds.has('list') || kinds.has('map')) return uses(node, 'inspected') ? kinds.add('string') : kinds;

  const isPlaceholder = node.samples.every((sample) => !sample);
  if (uses(node, 'assigned') && !kinds.has('boolean')) return new Set();
  const fields = node.destinations.flatMap((type) => (type.kind === 'scalar' ? type.of : []));
  if (isPlaceholder && fields.length === 0 && uses(node, 'serialized', 'inspected') && !kinds.has('number'))
    return new Set();
  // Any scalar can be printed into a field that takes text.
  if (kinds.size === 0 || fields.some((kind) => kind !== 'string')) for (const kind of fields) kinds.add(kind);
  for (const kind of PRIMITIVES) if (uses(node, kind)) kinds.add(kind);
  if (kinds.size > 0) return kinds;
  if (uses(node, 'printed')) return new Set(PRIMITIVES);
  return new Set(uses(node, 'tested') && !uses(node, 'whole') ? ['boolean'] : []);
}

function choicesOf({ schemas, samples, uses: used }: ValueNode): (string | number)[] | undefined {
  const typed = schemas.filter((schema) => schema.type !== undefined || schema.enum !== undefined);
  const all = [...typed.flatMap((schema) => listAt(schema, 'enum')), ...samples].filter((one) => one !== null);
  const choices = all.filter((one) => typeof one === 'string' || typeof one === 'number');
  const isClosed = typed.length > 0 && typed.every((schema) => isList(schema.enum)) && !used.has('assigned');
  return isClosed && choices.length > 0 && choices.length === all.length ? [...new Set(choices)] : undefined;
}

/** The type of the map or list that it becomes, if all that the chart has and reads of it fits that. */
function kubernetesTypeOf(node: ValueNode): Type | undefined {
  const [first, ...others] = node.destinations.filter(({ kind }) => ['kube', 'list', 'map'].includes(kind));
  if (!first || node.folder !== undefined || others.some((other) => bareCode(other) !== bareCode(first)))
    return undefined;
  const type = 'item' in first ? { ...first, item: { ...first.item, isOptional: false } } : first;
  if ('item' in type && type.item.kind === 'unknown') return undefined;
  const isText = uses(node, 'inspected') || node.samples.some((sample) => typeof sample === 'string');
  const either: Type = isText ? { kind: 'union', members: [type, STRING] } : type;
  return hasKeysOf(node, type) && node.samples.every((sample) => fits(sample, optional(either))) ? either : undefined;
}

function hasKeysOf(node: ValueNode, type: Type): boolean {
  if (type.kind === 'unknown') return true;
  if (type.kind === 'scalar') return node.keys.size === 0;
  if (type.kind === 'list') return node.keys.size === 0 && (!node.items || hasKeysOf(node.items, type.item));
  return [...node.keys].every(([key, child]) => {
    const inner = typeAtKey(type, key);
    return inner !== undefined && hasKeysOf(child, inner);
  });
}
