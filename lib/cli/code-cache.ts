/** Keeps V8's bytecode between runs. Node can do this itself from version 22, with `module.enableCompileCache`. */
import { readFileSync } from 'node:fs';
import Module, { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';
import { CacheEntry, hasCache, userCache } from '../core/cache';

type ModuleCode = (exports: unknown, require: NodeJS.Require, module: NodeJS.Module, file: string, dir: string) => void;

/** Cached code cannot call `import()`, so only what is known to do without it is cached. */
const PEERS = /[\\/]node_modules[\\/](?:cdk8s|constructs)[\\/]/;

/** From now on our bundle, cdk8s and constructs load through the project's cache. */
export function cacheInProject(bundle: string): void {
  // Saving bytecode costs a run a tenth of its time, and a CI job has no second run to gain from it.
  if (!hasCache()) return;
  cacheCode(
    (file) => file === bundle || PEERS.test(file),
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
  const missed = new Map<CacheEntry, Script>();
  const loadAnew = require.extensions['.js'];

  require.extensions['.js'] = (module, filename): unknown => {
    if (!isCached(filename)) return loadAnew(module, filename);
    const source = readFileSync(filename);
    // V8 itself compares no more of the source than its length.
    const entry = entryFor(filename, [process.version, process.arch, source]);
    const script = new Script(Module.wrap(source.toString()), { filename, cachedData: entry.read() });
    if (script.cachedDataRejected !== false) missed.set(entry, script);
    const code = script.runInThisContext() as ModuleCode;
    return code.call(module.exports, module.exports, createRequire(filename), module, filename, dirname(filename));
  };

  // V8 compiles a function when it is first called, so there is most to keep after a whole run.
  process.once('exit', (status) => {
    if (status < 2) for (const [entry, script] of missed) entry.write(script.createCachedData());
  });
}
