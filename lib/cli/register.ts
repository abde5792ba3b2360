/** Loading this module lets Node `require` TypeScript files. They are not type-checked. */
import { existsSync } from 'node:fs';
import Module from 'node:module';
import { dirname, resolve } from 'node:path';
import { transpile } from './transpile';

// Node 20 has no public hook for `require`. Every TypeScript runner relies on these two.
interface Compilable extends NodeJS.Module {
  _compile(code: string, filename: string): void;
}
type Resolver = (request: string, parent?: NodeJS.Module, ...rest: unknown[]) => string;
const internals = Module as typeof Module & { _resolveFilename: Resolver };

process.setSourceMapsEnabled(true);

for (const extension of ['.ts', '.mts', '.cts']) {
  require.extensions[extension] = (module, filename): void =>
    (module as Compilable)._compile(transpile(filename), filename);
}

const resolveFilename = internals._resolveFilename;
internals._resolveFilename = (request, parent, ...rest): string =>
  resolveFilename.call(Module, sourceOf(request, parent?.filename ?? ''), parent, ...rest);

/** In an ES module project, TypeScript has `./shared.ts` imported as `./shared.js`. */
function sourceOf(request: string, importer: string): string {
  if (!/\.[cm]?ts$/.test(importer) || !/^\..*\.[cm]?js$/.test(request)) return request;
  const source = request.replace(/js$/, 'ts');
  return existsSync(resolve(dirname(importer), source)) ? source : request;
}
