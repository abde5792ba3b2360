/** Values for generated inputs. They keep to the types of the converted code, which promises nothing for others. */
import { isList, isMap } from '../../../kube/json';
import type { LoadedChart } from '../../chart';
import type { Type } from '../../code/types';
import { deepEqual, truthy } from '../../runtime/go/values';
import { defaultAt, type Path } from '../input';

const UNKNOWN: Type = { kind: 'unknown' };
/** Text that charts parse, by the name of its key. */
const FORMS: readonly (readonly [RegExp, string])[] = [
  [/(?:tag|version(?:Override)?)$/i, '1.31.2'],
  [/(?:size|memory|storage)$/i, '2Gi'],
  [/cpu$/i, '250m'],
  [/(?:url|endpoint)$/i, 'https://example.org:8443/a'],
  [/(?:port|replicas|count)$/i, '8'],
];

/** Keys whose value is a list, or its YAML. Helm takes a map there too, and makes nonsense of it. */
const LISTS = /(?:volumes|mounts|containers|aliases|envs?|ports|rules|alerts|secrets|tolerations|objects|manifests)$/i;

export class Examples {
  constructor(
    private readonly chart: LoadedChart,
    private readonly valuesType: Type,
  ) {}

  /** Values that a condition takes as true, the likeliest first. */
  filled(path: Path): unknown[] {
    if (path[0] === 'lookups') return foundAt(path);
    const fallback = defaultAt(this.chart, path.slice(1));
    const key = String(path.findLast((one) => typeof one === 'string'));
    const all = examplesOf(this.typeAt(path), key, 0);
    const isAlike = (value: unknown): boolean => kindOf(value) === kindOf(fallback);
    const listsFirst = LISTS.test(key) ? all.toSorted((a, b) => Number(isListed(b)) - Number(isListed(a))) : all;
    const sorted = [...listsFirst.filter(isAlike), ...listsFirst.filter((value) => !isAlike(value))];
    return [...(truthy(fallback) ? [fallback] : []), ...sorted];
  }

  /** Only a null empties a map that has a default. */
  emptied(path: Path, current: unknown): unknown {
    if (isMap(current)) return truthy(defaultAt(this.chart, path.slice(1))) ? null : {};
    const empty = isList(current) ? [] : typeof current === 'string' ? '' : typeof current === 'boolean' ? false : 0;
    return this.fitted(path, empty)[0] ?? null;
  }

  /** The value, or what prints the same, if the type allows it. */
  fitted(path: Path, value: unknown): unknown[] {
    const type = this.typeAt(path);
    const text = typeof value === 'string' ? value : typeof value === 'object' ? undefined : JSON.stringify(value);
    const parsed =
      text === 'true' || text === 'false' ? text === 'true' : /^\d+$/.test(text ?? '') ? Number(text) : undefined;
    return [value, parsed, text].filter((one) => one !== undefined && allows(type, one)).slice(0, 1);
  }

  private typeAt([root, ...path]: Path): Type {
    return root === 'values' ? path.reduce(typeBelow, this.valuesType) : UNKNOWN;
  }
}

/** Examples for a part of an object that `lookup` finds. */
function foundAt(path: Path): unknown[] {
  const [parent, key] = path.slice(-2).map(String);
  const object = { metadata: { name: 'found', labels: {}, annotations: {} }, data: {}, spec: {}, status: {} };
  if (path.length === 2) return [key?.endsWith('|') ? { items: [object] } : object];
  if (parent === 'data') return [Buffer.from(`found-${key}`).toString('base64'), '1'];
  const forms = [{ name: 'Zm91bmQ=' }, [{ name: 'found' }], 'found', '1.31.2'];
  return parent === 'labels' || parent === 'annotations' ? forms.slice(2) : key === 'items' ? [[object]] : forms;
}

function typeBelow(type: Type, key: string | number): Type {
  if (type.kind === 'union') {
    return type.members.map((member) => typeBelow(member, key)).find((one) => one !== UNKNOWN) ?? UNKNOWN;
  }
  if (type.kind === 'struct') return type.fields.get(String(key)) ?? UNKNOWN;
  return type.kind === (typeof key === 'number' ? 'list' : 'map') && 'item' in type ? type.item : UNKNOWN;
}

function isListed(value: unknown): boolean {
  return isList(value) || (typeof value === 'string' && value.startsWith('- '));
}

function kindOf(value: unknown): string {
  return isList(value) ? 'list' : isMap(value) ? 'map' : typeof value;
}

function allows(type: Type, value: unknown): boolean {
  if (type.kind === 'unknown' || value === null) return true;
  if (type.kind === 'union') return type.members.some((member) => allows(member, value));
  if (type.kind === 'scalar')
    return (type.choices ?? type.of).some((one) => one === (type.choices ? value : typeof value));
  return type.kind === 'list' ? isList(value) && value.every((item) => allows(type.item, item)) : isMap(value);
}

function examplesOf(type: Type, key: string, depth: number): unknown[] {
  const word = `my-${key.toLowerCase().replace(/[^a-z\d]/g, '')}`;
  const text = FORMS.find(([name]) => name.test(key))?.[1] ?? word;
  switch (type.kind) {
    case 'unknown':
      return depth > 0
        ? [text, { name: word }, { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: word } }]
        : [text, { name: word }, [{ name: word }], [text], true, 3];
    case 'union':
      // A loop that takes both more often needs the keys of a map than the indexes of a list.
      return type.members
        .toSorted((a, b) => Number(a.kind === 'list') - Number(b.kind === 'list'))
        .flatMap((member) => examplesOf(member, key, depth));
    case 'scalar': {
      // Text may be YAML, which the chart indents into its place.
      const forms = { string: [text, `name: ${word}`, `- name: ${word}`], number: [3], boolean: [true] };
      return type.choices?.filter(Boolean) ?? type.of.flatMap((primitive): unknown[] => forms[primitive]);
    }
    case 'list': {
      const seconds = examplesOf(type.item, `second-${key}`, depth + 1);
      const firsts = examplesOf(type.item, key, depth + 1);
      return firsts.map((item, at) => (at > 0 || deepEqual(item, seconds[at]) ? [item] : [item, seconds[at]]));
    }
    case 'map':
      return examplesOf(type.item, key, depth + 1).map((item) => ({ [word]: item }));
    case 'struct': {
      // The rest is filled in when a branch asks for it.
      const plain = [...type.fields].filter(([, field]) => field.kind === 'scalar' && !field.of.includes('boolean'));
      const chosen = plain.length > 0 || depth > 3 ? plain : [...type.fields].slice(0, 1);
      const entries = chosen.map(([name, field]) => [name, examplesOf(field, name, depth + 1)[0]] as const);
      const forms = [entries, entries.filter(([name]) => /^(?:name|key)$/.test(name)), entries.slice(0, 1)];
      return entries.length > 0
        ? forms.filter((one) => one.length > 0).map((one) => Object.fromEntries(one))
        : [{ name: word }];
    }
    default:
      return [{ name: word }];
  }
}
