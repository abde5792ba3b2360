/** Keeps V8's bytecode between runs. Node can do this itself from version 22, with `module.enableCompileCache`. */
import { readFileSync } from 'node:fs';
import Module, { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';
import { CacheEntry, hasCache, userCache } from '../../core/cache';

type ModuleCode = (exports: unknown, require: NodeJS.Require, module: NodeJS.Module, file: string, dir: string) => void;

/** CommonJS that does not call `import()`, which cached code cannot. */
export interface Code {
  readonly text: string;
  readonly bytecode?: Buffer;
  /** Is called at the end of the process, if `bytecode` was missing or of no use. */
  readonly save?: (bytecode: Buffer) => void;
}

/** What bytecode depends on beside its source, of which V8 itself compares no more than the length. */
export const ENGINE = `${process.version} ${process.arch}`;

/** What nearly every synthesis loads, and is known to do without `import()`. */
const PACKAGES = /[\\/]node_modules[\\/](?:cdk8s|constructs|yaml|re2js|@cfworker[\\/]json-schema)[\\/]/;

const unsaved: (() => void)[] = [];

export function runCode(module: NodeJS.Module, filename: string, { text, bytecode, save }: Code): void {
  // On a line of its own, the text keeps its columns.
  const wrapped = Module.wrap(`\n${text.replace(/^#!/, '//')}`);
  const script = new Script(wrapped, { filename, lineOffset: -1, cachedData: bytecode });
  if (save && script.cachedDataRejected !== false) {
    // V8 compiles a function when it is first called, so there is most to keep after a whole run.
    if (unsaved.length === 0) process.once('exit', (status) => status < 2 && unsaved.forEach((one) => one()));
    unsaved.push(() => save(script.createCachedData()));
  }
  const run = script.runInThisContext() as ModuleCode;
  run.call(module.exports, module.exports, createRequire(filename), module, filename, dirname(filename));
}

/** From now on our bundle and the packages that it needs load through the project's cache. */
export function cacheInProject(bundle: string): void {
  // Saving bytecode costs a run a tenth of its time, and a CI job has no second run to gain from it.
  if (!hasCache()) return;
  cacheCode(
    (file) => file === bundle || PACKAGES.test(file),
    (file, inputs) => new CacheEntry(file, inputs),
  );
}

/** For a command that only reads a project, and so must not run what lies in it. */
export function cacheForUser(bundle: string, command: string): void {
  cacheCode(
    (file) => file === bundle,
    (_, inputs) => new CacheEntry(command, inputs, join(userCache(), 'code')),
  );
}

function cacheCode(
  isCached: (file: string) => boolean,
  entryFor: (file: string, inputs: readonly (string | Buffer)[]) => CacheEntry,
): void {
  const loadAnew = require.extensions['.js'];
  require.extensions['.js'] = (module, filename): unknown => {
    if (!isCached(filename)) return loadAnew(module, filename);
    const source = readFileSync(filename);
    const entry = entryFor(filename, [ENGINE, source]);
    return runCode(module, filename, {
      text: source.toString(),
      bytecode: entry.read(),
      save: (all) => entry.write(all),
    });
  };
}
