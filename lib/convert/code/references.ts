/**
 * Code is built as text, in which each name is a reference between control characters. Only `link` picks the names,
 * when it is known which of them meet in a file, and so it imports just what the code has kept.
 */
import { posix } from 'node:path';
import { compareText } from '../../kube/json';
import { camelCase, claimName } from './names';

const RUNTIME = 'cdk8s-groundwork/runtime';
const KUBERNETES = 'cdk8s-groundwork/k8s';
const REFERENCE = /\x01(\w+)\x02([^\x02]*)\x02([^\x03]*)\x03/g;
const VALUE = /\x01value\x02[^\x03]*\x03/g;
const PROPERTY = /(?<=[{,]\s*)([\w$]+): (\x01[^\x03]*\x03)(?=\s*[,}])/g;

function reference(kind: 'local' | 'value' | 'type' | 'kube', home: string, name: string): string {
  return `\x01${kind}\x02${home}\x02${name}\x03`;
}

/** `rank` tells apart the variables of one name that can see each other. */
export function localName(name: string, rank: number): string {
  return reference('local', String(rank), name);
}

/** `home` is a module's path in the folder, without the extension, or a package. */
export function exportedValue(home: string, name: string): string {
  return reference('value', home, name);
}

export function exportedType(home: string, name: string): string {
  return reference('type', home, name);
}

export function runtimeValue(name: string): string {
  return exportedValue(RUNTIME, name);
}

export function runtimeType(name: string): string {
  return exportedType(RUNTIME, name);
}

export function kubernetesType(name: string): string {
  return reference('kube', KUBERNETES, name);
}

/** The references to exported values in code. */
export function exportsIn(code: string): string[] {
  return code.match(VALUE) ?? [];
}

export function withExports(code: string, replace: (reference: string) => string): string {
  return code.replace(VALUE, replace);
}

/** About as wide as it will be with names. */
export function widthOf(code: string): number {
  return code.replace(REFERENCE, '$3').length;
}

/** Whether code calls a function of the chart. */
export function callsHelper(code: string): boolean {
  return [...code.matchAll(REFERENCE)].some(([, kind, home]) => kind === 'value' && home !== RUNTIME);
}

/** A module's text: its imports, and then its declarations with names for their references. */
export function link(module: string, declarations: readonly string[], header = ''): string {
  const all = new Map([...declarations.join('').matchAll(REFERENCE)].map(([whole, ...parts]) => [whole, parts]));
  const names = new Map<string, string>();
  const taken = new Set<string>();
  const imports = new Map<string, string[]>();
  const rank = (home: string | undefined): number => (home === module ? 0 : home === RUNTIME ? 1 : 2);
  for (const [whole, [kind, home = '', name = '']] of [...all].sort(([, a], [, b]) => rank(a[1]) - rank(b[1]))) {
    if (kind === 'local') continue;
    if (kind === 'kube') {
      names.set(whole, `k8s.${name}`);
      imports.set(home, []);
      continue;
    }
    const owner = home === RUNTIME ? 'helm' : (/(?:.*\/)?charts\/([^/]+)/.exec(home)?.[1] ?? 'root');
    const qualified = camelCase(`${owner} ${name}`).replace(/^./, (first) =>
      kind === 'type' ? first.toUpperCase() : first,
    );
    const own = claimName(taken, name, qualified);
    names.set(whole, own);
    const specifier = `${kind === 'type' ? 'type ' : ''}${name}${own === name ? '' : ` as ${own}`}`;
    if (home !== module) imports.set(home, [...(imports.get(home) ?? []), specifier]);
  }
  const lines = [...imports]
    .sort(([a], [b]) => Number(isPackage(b)) - Number(isPackage(a)) || compareText(a, b))
    .map(([home, specifiers]) => importOf(module, home, specifiers));
  const body = declarations.map((declaration) => withNames(declaration, names));
  return `${header}${lines.join('\n')}\n\n${body.join('\n\n')}\n`;
}

function isPackage(home: string): boolean {
  return home.startsWith('cdk8s-groundwork') || home === 'constructs' || home === '@jest/globals';
}

function importOf(module: string, home: string, specifiers: readonly string[]): string {
  if (home === KUBERNETES) return `import type * as k8s from '${home}';`;
  // A module may have the name of a folder beside it.
  const folder = posix.relative(`/${posix.dirname(module)}`, `/${posix.dirname(home)}`);
  const path = isPackage(home) ? home : posix.join(folder, posix.basename(home)).replace(/^(?!\.\.\/)/, './');
  const sorted = specifiers.toSorted((a, b) => compareText(a.replace(/^type /, '~'), b.replace(/^type /, '~')));
  const types = sorted.filter((one) => one.startsWith('type ')).map((one) => one.slice('type '.length));
  const clause = types.length === sorted.length ? `type { ${types.join(', ')} }` : `{ ${sorted.join(', ')} }`;
  return `import ${clause} from '${path}';`;
}

function withNames(declaration: string, globals: ReadonlyMap<string, string>): string {
  const found = [...declaration.matchAll(REFERENCE)];
  const taken = new Set(found.flatMap(([whole]) => globals.get(whole) ?? []));
  const locals = new Map<string, string>();
  for (const [whole, kind, , wish = ''] of found) {
    if (kind !== 'local' || locals.has(whole)) continue;
    const isAnother = found.some(([other, , , name]) => name === wish && locals.has(other));
    locals.set(whole, isAnother ? claimName(taken, wish) : claimName(taken, wish, `${wish}Value`));
  }
  const nameOf = (whole: string): string => locals.get(whole) ?? globals.get(whole) ?? whole;
  return declaration
    .replace(PROPERTY, (both, key: string, value: string) => (nameOf(value) === key ? key : both))
    .replace(REFERENCE, nameOf);
}
