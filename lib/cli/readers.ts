/** The component that a command line names: a built-in one, a package, or a module of the user's. */
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import * as catalogue from '../catalogue';
import { convertedReader } from '../convert/reader';
import { GroundworkError, suggest } from '../kube/errors';
import { isValuesReader, type ValuesReader } from '../sources/values/reader';
import { packageInfo } from './package-info';
import './register';
import { atUserLine } from './user-error';

export interface NamedComponent {
  readonly read: ValuesReader<object>;
  /** What a program imports its class from: a package's name, or a path from the current folder. */
  readonly module: string;
}

const readersIn = (module: object): Map<string, ValuesReader<object>> => {
  const exported: unknown[] = [...Object.values<unknown>({ ...module }), convertedReader(module)];
  return new Map(exported.filter(isValuesReader).map((reader) => [reader.mapping.name, reader]));
};

const BUILT_IN = readersIn(catalogue);

export const COMPONENT_NAMES: readonly string[] = [...BUILT_IN.keys()].sort();

export function readerOf(name: string): ValuesReader<object> {
  return findComponent(name).read;
}

/** Of a module with several components, `module#name` picks one. */
export function findComponent(name: string): NamedComponent {
  const builtIn = BUILT_IN.get(name);
  if (builtIn) return { read: builtIn, module: packageInfo().name };

  const [, module = name, picked] = /^(.+)#([^/]+)$/.exec(name) ?? [];
  const readers = readersIn(load(module));
  const names = [...readers.keys()];
  const read = readers.get(picked ?? (names.length === 1 ? (names[0] ?? '') : ''));
  if (read) return { read, module };
  const message =
    names.length === 0
      ? 'exports no reader of values. Make one with valuesReader of the kit, and export it.'
      : `has the components ${names.join(', ')}. Name one, as in "${module}#${names[0]}".`;
  throw new GroundworkError({ where: module, message });
}

function load(module: string): object {
  const fromHere = createRequire(resolve('package.json'));
  let file: string;
  try {
    file = fromHere.resolve(module);
  } catch {
    const mend = existsSync(module)
      ? `Write a path with "./" in front, to a file or to a folder with an index.ts.`
      : suggest(module, COMPONENT_NAMES);
    throw new GroundworkError({
      where: '',
      message: `"${module}" is no component, installed package or module. ${mend}`,
    });
  }
  try {
    return fromHere(file) as object;
  } catch (error) {
    throw atUserLine(error, module);
  }
}
