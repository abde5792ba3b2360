import { textAt } from '../fields';
import { isList, isMap, valueAt } from '../json';
import { claimOf, nameAt } from './names';

/** What the surroundings of a value in some JSON say of it. */
export interface Context {
  /** What it goes by: its key, or for a `value` the name beside it. */
  readonly name: string;
  /** Whether something around it has the name of a credential, as `passwords` has. */
  readonly enclosed?: boolean;
  /** Whether it is in the data of a Secret: one that is an object itself, or one that another object carries. */
  readonly data?: 'own' | 'carried';
  /** What comes before it on a command line. */
  readonly lead?: string;
}

/** The context of a whole object. */
export const OUTSIDE: Context = { name: '' };

export function isSecret(value: unknown): boolean {
  return isMap(value) && value.kind === 'Secret';
}

/** Whether the context alone is reason to hide a value. */
export function isGuarded({ name, enclosed, data }: Context): boolean {
  const claim = claimOf(name);
  return (
    data !== undefined || claim === 'credential' || claim === 'related' || (enclosed === true && claim !== 'reference')
  );
}

/** The context of an entry of a map or an item of a list. */
export function contextOf(parent: unknown, key: PropertyKey, outer: Context): Context {
  const { name, enclosed, data } = outer;
  // This runs for every value, and a spread takes several times as long.
  if (isList(parent)) return { name, enclosed, data, lead: leadOf(parent, Number(key)) };
  const own = String(key);
  if (own === 'value') return contextOfValue(parent, outer);
  // Which entry of a Secret to read: `items: [{ key, path }]`, or `secretKeyRef: { key }`.
  const selects = own === 'key' && (claimOf(name) === 'reference' || (name === 'items' && textAt(parent, 'path')));
  const isData = (own === 'data' || own === 'stringData') && isSecret(parent);
  return {
    name: selects ? 'keyName' : own,
    enclosed: enclosed || isGuarded(outer),
    data: data ?? (isData ? (outer === OUTSIDE ? 'own' : 'carried') : undefined),
  };
}

/** A `value` goes by the name beside it, or in a JSON patch by the place that it is put in. */
function contextOfValue(parent: unknown, outer: Context): Context {
  const pointer = textAt(parent, 'op') && textAt(parent, 'path');
  return {
    name: textAt(parent, 'name') ?? textAt(parent, 'key') ?? (pointer ? nameAt(pointer) : outer.name),
    enclosed: outer.enclosed || isGuarded(outer),
    data: outer.data,
  };
}

export function contextAt(root: unknown, path: readonly PropertyKey[]): Context {
  return path.reduce(
    (outer: Context, key, depth) => contextOf(valueAt(root, path.slice(0, depth)), key, outer),
    OUTSIDE,
  );
}

/** The program, and the flag that a word may be the value of. */
function leadOf(words: readonly unknown[], index: number): string | undefined {
  const [program, previous, word] = [words[0], words[index - 1], words[index]];
  if (typeof previous !== 'string') return undefined;
  const flag = /^--?[\w.-]+$/.test(previous) ? `${previous} ` : '';
  if (!flag && !(typeof word === 'string' && word.startsWith('-'))) return undefined;
  return `${typeof program === 'string' && /^[\w/][\w./-]*$/.test(program) ? program : ''} ${flag}`;
}
