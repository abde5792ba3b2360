/** Watches what a run has read. It watches folders, since an editor saves by putting another file in a file's place. */
import { existsSync, statSync, watch, type FSWatcher } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Read } from './reads';

/** What an editor keeps beside a file, and where we stage the output. */
const SCRATCH = /^[.#]|~$/;
/** What an import may name. */
const MODULE = /^[^.]+(?:(?:\.[\w-]+)*\.(?:[cm]?[jt]s|json|ya?ml))?$/;

export class Inputs {
  /** The run has read all it needs, and is to be left to write it. */
  isWriting = false;
  /** What was read, and for a path that leads nowhere yet, the first of its folders that is missing. */
  private readonly paths = new Set<string>();
  /** Folders in which a new file counts, each with the names that do. */
  private readonly listed = new Map<string, RegExp>();
  private readonly modules = new Set<string>();
  private readonly outputs = new Set<string>();
  private readonly watchers = new Map<string, FSWatcher>();
  private begun = 0;

  constructor(private readonly onChange: () => void) {}

  /** A folder may have been replaced since the last run, so all is watched anew. */
  begin(program: string): void {
    for (const watcher of this.watchers.values()) watcher.close();
    for (const known of [this.watchers, this.paths, this.listed, this.modules]) known.clear();
    this.isWriting = false;
    this.begun = Date.now();
    this.add({ use: 'module', path: resolve(program) });
  }

  add({ use, path }: Read): void {
    if (use === 'output') {
      this.isWriting = true;
      return void this.outputs.add(path);
    }
    if (use === 'module') this.modules.add(dirname(path));
    if (use === 'folder') this.list(path, /./);
    let reached = path;
    while (!existsSync(dirname(reached))) reached = dirname(reached);
    this.paths.add(reached);
    this.follow(dirname(reached));
    // It may have changed between the reading and this.
    const stats = existsSync(path) ? statSync(path) : undefined;
    if (stats?.isFile() && stats.ctimeMs > this.begun + 1 && stats.ctimeMs <= Date.now() + 1) this.onChange();
  }

  /** A run that failed may have missed a module, and Node does not tell where it has looked. */
  end(succeeded: boolean): void {
    if (!succeeded) for (const folder of this.modules) this.list(folder, MODULE);
  }

  private list(folder: string, names: RegExp): void {
    if (!this.listed.has(folder)) this.listed.set(folder, names);
    this.follow(folder);
  }

  private follow(folder: string): void {
    if (this.watchers.has(folder)) return;
    try {
      const watcher = watch(folder, (_, name) => this.counts(join(folder, name ?? '')) && this.onChange());
      // On Windows, removing the folder is an error.
      watcher.on('error', () => this.onChange());
      this.watchers.set(folder, watcher);
    } catch (error) {
      // It has gone, which its parent tells, or it is not ours to look into.
      if (!['ENOENT', 'ENOTDIR', 'EACCES'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    }
  }

  private counts(path: string): boolean {
    if (this.outputs.has(path)) return false;
    const name = basename(path);
    return this.paths.has(path) || (!SCRATCH.test(name) && (this.listed.get(dirname(path))?.test(name) ?? false));
  }
}
