/** Loading this module lets Node `require` TypeScript and YAML files. TypeScript is not type-checked. */
import { existsSync } from 'node:fs';
import Module, { createRequire } from 'node:module';
import { dirname, extname, relative, resolve } from 'node:path';
import type * as Tsconfig from 'get-tsconfig';
import { GroundworkError } from '../kube/errors';
import { readDocuments } from '../yaml/documents';
import { isTypeScript, transpile } from './transpile';

// Node 20 has no public hook for `require`. Every TypeScript runner relies on these two.
interface Compilable extends NodeJS.Module {
  _compile(code: string, filename: string): void;
}
type Resolver = (request: string, parent?: NodeJS.Module, ...rest: unknown[]) => string;
const internals = Module as typeof Module & { _resolveFilename: Resolver };

export function runAs(module: NodeJS.Module, code: string, filename: string): void {
  (module as Compilable)._compile(code, filename);
}

process.setSourceMapsEnabled(true);

for (const extension of ['.ts', '.mts', '.cts']) {
  require.extensions[extension] = (module, filename): void => runAs(module, transpile(filename), filename);
}

// Node runs as JavaScript any file whose extension it does not know.
const loadScript = require.extensions['.js'];
require.extensions['.js'] = (module, filename): unknown => {
  if (/^(\.[cm]?js)?$/.test(extname(filename)) || filename.includes('node_modules'))
    return loadScript(module, filename);
  return (module.exports = dataIn(relative('', filename)));
};

function dataIn(file: string): unknown {
  const refuse = (message: string): never => {
    throw new GroundworkError({ where: file, message });
  };
  if (!/\.ya?ml$/.test(file)) refuse('cannot be imported: it is no code, JSON or YAML. Read it with readFileSync().');
  const [first, second] = readDocuments(file);
  if (second) refuse("holds several documents, so it cannot be imported. Add manifests with cdk8s's Include.");
  return first?.value ?? refuse('is empty, so there is nothing to import.');
}

const resolveFilename = internals._resolveFilename;
internals._resolveFilename = (request, parent, ...rest): string => {
  const find = (path: string): string => resolveFilename.call(Module, path, parent, ...rest);
  const importer = parent?.filename ?? '';
  if (!isTypeScript(importer)) return find(request);
  try {
    return find(sourceOf(request, importer));
  } catch (error) {
    for (const path of aliased(request, importer)) {
      try {
        return find(sourceOf(path, importer));
      } catch {
        // An alias may list several places.
      }
    }
    throw error;
  }
};

/** In an ES module project, TypeScript has `./shared.ts` imported as `./shared.js`. */
function sourceOf(request: string, importer: string): string {
  if (!/^(\.|\/|\w:).*\.[cm]?js$/.test(request)) return request;
  const source = request.replace(/js$/, 'ts');
  return existsSync(resolve(dirname(importer), source)) ? source : request;
}

const tsconfigs = new Map<string, unknown>();

/** Where `paths` and `baseUrl` of the nearest tsconfig.json send an import. Few programs need it, so it loads late. */
function aliased(request: string, importer: string): string[] {
  const { getTsconfig, createPathsMatcher } = createRequire(__filename)('get-tsconfig') as typeof Tsconfig;
  const tsconfig = getTsconfig(dirname(importer), 'tsconfig.json', tsconfigs);
  return (tsconfig && createPathsMatcher(tsconfig)?.(request)) ?? [];
}
