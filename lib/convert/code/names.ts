/** Identifiers, made from whatever a chart calls things. */

const RESERVED = new Set(
  `arguments await break case catch class const continue debugger default delete do else enum eval export exports
  extends false finally for function if implements import in instanceof interface let module new null package private
  protected public require return static super switch this throw true try typeof undefined var void while with yield
  BigInt Boolean Infinity NaN Object Record String Symbol Uint8Array k8s`.split(/\s+/),
);

export function pascalCase(text: string): string {
  const name = text.replace(/(?:[^A-Za-z\d]+|^)([A-Za-z\d]?)/g, (_, first: string) => first.toUpperCase());
  return /^\d/.test(name) ? `N${name}` : name;
}

export function camelCase(text: string): string {
  return pascalCase(text).replace(/^[A-Z]+(?![a-z])|^[A-Z]+?(?=[A-Z][a-z]{2})|^[A-Z]/, (start) => start.toLowerCase());
}

/** What one item of a list of that name is called. */
export function singular(name: string): string {
  const one = name.replace(/ies$/, 'y').replace(/(?<=ss)es$|(?<!s)s$/, '');
  return one === name || one.length < 3 ? 'item' : one;
}

/** The first wish that is neither taken nor reserved, or else the last with a number. It is taken from then on. */
export function claimName(taken: Set<string>, ...wishes: readonly string[]): string {
  const isFree = (name: string): boolean => name !== '' && !taken.has(name) && !RESERVED.has(name);
  let name = wishes.find(isFree) ?? '';
  for (let count = 2; !isFree(name); count++) name = `${wishes.at(-1) || 'value'}${count}`;
  taken.add(name);
  return name;
}

/** Like `claimName`, for a path that any file system keeps apart from the others. */
export function claimPath(taken: Set<string>, wish: string): string {
  const safe = wish.replace(/[^\w/-]+/g, '-').replace(/(?<=^|\/)(?:[-_]+(?=[^/])|(?=$))/g, '') || 'file';
  let path = safe;
  for (let count = 2; taken.has(path.toLowerCase()); count++) path = `${safe}-${count}`;
  taken.add(path.toLowerCase());
  return path;
}
