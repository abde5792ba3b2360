/** Which program wrote a cluster's folder. Only that one may delete from it. */
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { textAt } from '../kube/fields';

export interface Program {
  /** The same in every checkout, and for a source and what it is compiled to: `my-clusters:staging`. */
  readonly id: string;
  /** Whether another id is certainly of no program any more, as after a rename. */
  readonly replaces: (id: string) => boolean;
}

const EXTENSIONS = ['.ts', '.mts', '.cts', '.tsx', '.js', '.mjs', '.cjs'];

/** The program that starts in a file. By default that is the one which Node was given. */
export function programAt(file: string = process.argv[1] ?? '-'): Program {
  const entry = existsSync(file) ? realpathSync(file) : resolve(file);
  const root = projectAround(dirname(entry)) ?? dirname(entry);
  const prefix = `${packageName(root)}:`;
  const path = relative(root, entry).replace(/\.[cm]?[jt]sx?$/, '');
  const exists = (other: string): boolean => EXTENSIONS.some((extension) => existsSync(join(root, other + extension)));
  return {
    id: prefix + path.replaceAll(sep, '/'),
    replaces: (id) => id.startsWith(prefix) && !exists(id.slice(prefix.length)),
  };
}

function projectAround(folder: string): string | undefined {
  if (['package.json', 'node_modules'].some((name) => existsSync(join(folder, name)))) return folder;
  return dirname(folder) === folder ? undefined : projectAround(dirname(folder));
}

function packageName(root: string): string {
  const file = join(root, 'package.json');
  return (existsSync(file) && textAt(JSON.parse(readFileSync(file, 'utf8').trim()), 'name')) || '';
}
