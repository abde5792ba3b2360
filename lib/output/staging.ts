/**
 * Changes the output folder all at once. Each changed cluster folder is built whole in a staging folder, and then
 * takes the old one's place by two renames.
 */
import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { reportProgress } from '../core/progress';
import type { FolderChanges } from './changes';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export function commitChanges(outdir: string, changed: readonly FolderChanges[]): void {
  const created = fs.mkdirSync(outdir, { recursive: true });
  const staging = stagingPrefix(outdir) + process.pid;
  try {
    fs.mkdirSync(join(staging, 'old'), { recursive: true });
    for (const changes of changed) stage(join(outdir, changes.name), join(staging, 'new', changes.name), changes);
    withoutSignals(() => swap(outdir, staging, changed));
  } catch (error) {
    cleanUp(outdir, staging);
    if (created !== undefined && fs.readdirSync(outdir).length === 0) fs.rmdirSync(outdir);
    throw error;
  }
  fs.rmSync(staging, { recursive: true });
}

/** Undoes what a killed run left: a staging folder, and perhaps a cluster's folder inside it. */
export function recover(outdir: string): void {
  if (!fs.existsSync(outdir)) return;
  const prefix = stagingPrefix(outdir);
  for (const name of fs.readdirSync(dirname(prefix))) {
    const pid = name.startsWith(basename(prefix)) ? name.slice(basename(prefix).length) : '';
    if (/^\d+$/.test(pid) && !isRunning(Number(pid))) cleanUp(outdir, prefix + pid);
  }
}

/** Beside the output folder, unless a rename cannot reach it from there. */
function stagingPrefix(outdir: string): string {
  const real = fs.realpathSync(outdir);
  const parent = dirname(real);
  const beside = fs.statSync(parent).dev === fs.statSync(real).dev && isWritable(parent);
  return join(beside ? parent : real, `.${basename(real)}.groundwork-`);
}

function stage(from: string, to: string, { write, keep }: FolderChanges): void {
  const folders = new Set([...write.keys(), ...keep.keys()].map((path) => dirname(path)));
  for (const folder of folders) fs.mkdirSync(join(to, folder), { recursive: true });
  for (const [path, entry] of keep) {
    if (entry.isDirectory()) fs.mkdirSync(join(to, path), { recursive: true });
    else if (entry.isSymbolicLink()) fs.symlinkSync(fs.readlinkSync(join(from, path)), join(to, path));
    else carryOver(join(from, path), join(to, path));
  }
  // On a file system that ignores case, "wx" is what stops a write through a kept file's link.
  for (const [path, text] of write) {
    reportProgress('writing', path);
    fs.writeFileSync(join(to, path), text, { flag: 'wx' });
  }
}

/** A hard link keeps the file itself, times and all. Some file systems have none. */
function carryOver(from: string, to: string): void {
  try {
    fs.linkSync(from, to);
  } catch {
    fs.cpSync(from, to, { preserveTimestamps: true });
  }
}

function swap(outdir: string, staging: string, changed: readonly FolderChanges[]): void {
  const moves = changed.flatMap(({ name }): [string, string][] => [
    [join(outdir, name), join(staging, 'old', name)],
    [join(staging, 'new', name), join(outdir, name)],
  ]);
  const done: [string, string][] = [];
  try {
    for (const [from, to] of moves.filter(([source]) => fs.existsSync(source))) {
      fs.renameSync(from, to);
      done.unshift([from, to]);
    }
  } catch (error) {
    for (const [from, to] of done) fs.renameSync(to, from);
    throw error;
  }
}

function cleanUp(outdir: string, staging: string): void {
  const old = join(staging, 'old');
  for (const name of fs.existsSync(old) ? fs.readdirSync(old) : []) {
    if (!fs.existsSync(join(outdir, name))) fs.renameSync(join(old, name), join(outdir, name));
  }
  fs.rmSync(staging, { recursive: true, force: true });
}

/** With a listener, Node handles a signal only after the synchronous work. */
function withoutSignals(work: () => void): void {
  const hold = (): void => undefined;
  for (const signal of SIGNALS) process.on(signal, hold);
  try {
    work();
  } finally {
    for (const signal of SIGNALS) process.off(signal, hold);
  }
}

function isWritable(folder: string): boolean {
  try {
    fs.accessSync(folder, fs.constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

function isRunning(pid: number): boolean {
  try {
    // In a container every run may have the same id, so our own can only be a dead run's.
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
