/**
 * Tells what a run reads. The program may read any file, and Node has no hook for that, so this wraps the functions of
 * `fs`. It does so only in a run of `--watch`; test/cli/watch.test.ts fails if Node comes to bypass them.
 */
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { dirname, join, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isKustomizationFile } from '../../sources/files/kustomize';
import { packageRoot } from '../package-info';

export interface Read {
  /** A `folder` was listed. An `output` is about to be written. */
  readonly use: 'file' | 'module' | 'folder' | 'output';
  readonly path: string;
}

const CODE = /\.[cm]?[jt]s$/;

/** Returns the function that ends it. */
export function trackReads(report: (read: Read) => void): () => void {
  const { existsSync, readFileSync, realpathSync } = fs;
  const seen = new Set<string>();
  /** What the run has made itself is no input. */
  const own = [join(packageRoot(), 'build')];
  let isTracking = true;

  function note(use: Read['use'], path: string): void {
    const isInput = !path.includes(`${sep}node_modules`) && !own.some((one) => `${path}${sep}`.startsWith(one + sep));
    if (!isTracking || !isInput || /^\/(?:dev|proc|sys)\//.test(path) || seen.has(use + path)) return;
    seen.add(use + path);
    report({ use: use === 'file' && CODE.test(path) ? 'module' : use, path });
    if (!existsSync(path)) return;
    note(use, realpathSync.native(path));
    if (!isKustomizationFile(path)) return;
    // kustomize reads the patches and the generators' files, unseen by us.
    for (const word of readFileSync(path, 'utf8').split(/[\s"',=[\]{}]+/)) {
      if (word && existsSync(resolve(dirname(path), word))) note('file', resolve(dirname(path), word));
    }
  }

  const reading = (use: Read['use']) => (path: string) => note(use, path);
  for (const name of ['readFile', 'stat', 'exists']) observe(name, reading('file'));
  observe('createReadStream', reading('file'));
  observe('readdir', reading('folder'));
  observe('open', (path, flags = 'r') => (flags === 'r' ? note('file', path) : own.push(path)));
  for (const name of ['writeFile', 'appendFile']) observe(name, (path) => own.push(path));
  syncBuiltinESMExports();
  return () => void (isTracking = false);
}

/** Tells of each call of a function of `fs`, in any of its three forms, with the path and the next argument. */
function observe(name: string, tell: (path: string, next: unknown) => unknown): void {
  for (const [holder, key] of [[fs, name] as const, [fs, `${name}Sync`] as const, [fs.promises, name] as const]) {
    const original: unknown = Reflect.get(holder, key);
    if (typeof original !== 'function') continue;
    const apply = (target: typeof original, self: unknown, args: unknown[]): unknown => {
      const [path, next] = args;
      if (typeof path === 'string') tell(resolve(path), next);
      else if (path instanceof URL && path.protocol === 'file:') tell(fileURLToPath(path), next);
      return Reflect.apply(target, self, args);
    };
    Reflect.set(holder, key, new Proxy(original, { apply }));
  }
}
