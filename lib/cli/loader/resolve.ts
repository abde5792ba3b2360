/** Finds what a TypeScript file imports, as `tsc` does. */
import { existsSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { isAbsolute, resolve, sep } from 'node:path';
import type * as Tsconfig from 'get-tsconfig';

export function isTypeScript(filename: string): boolean {
  return /\.[cm]?ts$/.test(filename);
}

/** By folder and request. Most imports of a folder's files are the same few. */
const found = new Map<string, string>();

/** @param asNode Gives the file that Node would take, or throws. */
export function resolveImport(request: string, folder: string, asNode: (request: string) => string): string {
  const key = `${folder}\0${request}`;
  const file = found.get(key) ?? withAliases(request, folder, (path) => typeScriptAt(path, folder) ?? asNode(path));
  found.set(key, file);
  return file;
}

/**
 * The TypeScript file that a path means. Node would prefer the JavaScript that an earlier `tsc` has left beside it.
 * In an ES module project, `./shared.ts` is imported as `./shared.js`.
 */
export function typeScriptAt(request: string, folder: string): string | undefined {
  if (!/^\.\.?(?:[\\/]|$)/.test(request) && !isAbsolute(request)) return undefined;
  const path = resolve(folder, request);
  const asFile = /\.[cm]?[jt]s$/.test(path) ? path.replace(/js$/, 'ts') : `${path}.ts`;
  const namesFolder = /(?:^|[\\/])\.{0,2}$/.test(request);
  const file = [...(namesFolder ? [] : [asFile]), `${path}${sep}index.ts`].find(existsSync);
  return file && realpathSync.native(file);
}

function withAliases(request: string, folder: string, find: (path: string) => string): string {
  try {
    return find(request);
  } catch (error) {
    for (const path of aliased(request, folder)) {
      try {
        return find(path);
      } catch {
        // An alias may list several places.
      }
    }
    throw error;
  }
}

const tsconfigs = new Map<string, unknown>();

/** Where `paths` and `baseUrl` of the nearest tsconfig.json send an import. Few programs need it, so it loads late. */
function aliased(request: string, folder: string): string[] {
  const { getTsconfig, createPathsMatcher } = createRequire(__filename)('get-tsconfig') as typeof Tsconfig;
  const tsconfig = getTsconfig(folder, 'tsconfig.json', tsconfigs);
  return (tsconfig && createPathsMatcher(tsconfig)?.(request)) ?? [];
}
