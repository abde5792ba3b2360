/** Keeps V8's bytecode between runs. Node can do this itself from version 22, with `module.enableCompileCache`. */
import { readFileSync } from 'node:fs';
import Module, { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { Script } from 'node:vm';
import { CacheEntry, hasCache } from '../core/cache';

type ModuleCode = (exports: unknown, require: NodeJS.Require, module: NodeJS.Module, file: string, dir: string) => void;

/** Cached code cannot call `import()`, so only what is known to do without it is cached. */
const PEERS = /[\\/]node_modules[\\/](?:cdk8s|constructs)[\\/]/;

/** From now on our bundle, cdk8s and constructs load through the cache. */
export function cacheCompiledCode(bundle: string): void {
  // Saving bytecode costs a run a tenth of its time, and a CI job has no second run to gain from it.
  const hasRunBefore = hasCache();
  const missed = new Map<CacheEntry, Script>();
  const loadAnew = require.extensions['.js'];

  require.extensions['.js'] = (module, filename): unknown => {
    if (filename !== bundle && !PEERS.test(filename)) return loadAnew(module, filename);
    const source = readFileSync(filename);
    // V8 itself compares no more of the source than its length.
    const entry = hasRunBefore ? new CacheEntry(filename, [process.version, process.arch, source]) : undefined;
    const script = new Script(Module.wrap(source.toString()), { filename, cachedData: entry?.read() });
    if (entry && script.cachedDataRejected !== false) missed.set(entry, script);
    const code = script.runInThisContext() as ModuleCode;
    return code.call(module.exports, module.exports, createRequire(filename), module, filename, dirname(filename));
  };

  // V8 compiles a function when it is first called, so there is most to keep after a whole run.
  process.once('exit', (status) => {
    if (status === 0) for (const [entry, script] of missed) entry.write(script.createCachedData());
  });
}
