import type { KubeObject } from '../../lib/kube/object';

type Path = (string | number)[];

/** A seeded source of numbers from 0 up to a limit (a linear congruential generator). */
export function seeded(seed: number) {
  let state = seed;
  return (limit: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

const TEXTS = ['', 'Bad_Value', 'two words', 'x'.repeat(64), '-x', 'a.b', 'a/b', '9x', '12MB', 'always', 'other'];
const NUMBERS = [-1, 0, 1.5, 31, 70000, 2 ** 31];
const OTHER_TYPES = ['text', '8080', 7, true, ['text'], { key: 'text' }];

/** The slips that people make, each applied to the value under `key` of `parent`. */
const MUTATIONS: Record<string, (parent: never, key: never, pick: <T>(items: T[]) => T) => boolean> = {
  misspell(parent: Record<string, unknown>, key: string, pick) {
    if (Array.isArray(parent)) return false;
    parent[pick([`${key}s`, key.slice(0, -1), key.toUpperCase(), `${key} x`])] = parent[key];
    return Reflect.deleteProperty(parent, key);
  },
  remove(parent: Record<string, unknown>, key: string) {
    return Array.isArray(parent) ? parent.splice(Number(key), 1).length > 0 : Reflect.deleteProperty(parent, key);
  },
  nullify: (parent: object, key: string) => Reflect.set(parent, key, null),
  retype(parent: Record<string, unknown>, key: string, pick) {
    const others = OTHER_TYPES.filter((value) => typeof value !== typeof parent[key] || typeof value === 'object');
    return Reflect.set(parent, key, pick(others));
  },
  change(parent: Record<string, unknown>, key: string, pick) {
    const value = parent[key];
    if (typeof value === 'string') return Reflect.set(parent, key, pick(TEXTS));
    return typeof value === 'number' && Reflect.set(parent, key, pick(NUMBERS));
  },
  repeat: (parent: unknown[], key: number) => Array.isArray(parent) && parent.push(parent[key]) > 0,
};

function pathsIn(value: unknown, path: Path = []): Path[] {
  if (typeof value !== 'object' || value === null) return [path];
  const children = Object.entries(value).flatMap(([key, child]) =>
    pathsIn(child, [...path, Array.isArray(value) ? Number(key) : key]),
  );
  return path.length > 0 ? [path, ...children] : children;
}

/** What makes an object one, and decides the URL that it goes to. */
const FIXED = /^(apiVersion|kind|metadata|metadata\.namespace)$/;

/** Mutants that are spread evenly over the fields of each kind, so that a large CRD does not crowd out the rest. */
export function mutants(objects: KubeObject[], count: number, seed: number) {
  const random = seeded(seed);
  const pick = <T>(items: T[]) => items[random(items.length)];
  const sites = new Map<string, { object: KubeObject; path: Path }[]>();
  for (const object of objects) {
    for (const path of pathsIn(object).filter((keys) => !FIXED.test(keys.join('.')))) {
      const shape = path.map((key) => (typeof key === 'number' ? '*' : key)).join('.');
      const site = `${object.kind} ${shape.replace(/(openAPIV3Schema|abels|nnotations|^data)\..*?([^.]*)$/, '$1')}`;
      if (!sites.has(site)) sites.set(site, []);
      sites.get(site)!.push({ object, path });
    }
  }
  const groups = [...sites.values()];
  const made: { object: KubeObject; title: string }[] = [];
  while (made.length < count) {
    const { object: original, path } = pick(pick(groups));
    const [name, mutate] = pick(Object.entries(MUTATIONS));
    const object = JSON.parse(JSON.stringify(original));
    const parent = path.slice(0, -1).reduce((value, key) => value[key], object);
    if (!mutate(parent as never, path.at(-1) as never, pick) || typeof object.metadata.name !== 'string') continue;
    const result = JSON.stringify(parent[path.at(-1)!])?.slice(0, 30);
    made.push({ object, title: `${original.kind} ${original.metadata.name}: ${name} ${path.join('.')} (${result})` });
  }
  return made;
}
