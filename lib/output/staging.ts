/**
 * Changes the output folder all at once. Each changed cluster folder is built whole in a staging folder, and then
 * takes the old one's place by two renames. Paths here are absolute, since the working folder may be among those moved.
 */
import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { reportProgress } from '../kube/progress';
import { copyAccess, removeTree } from './access';
import type { FolderChanges } from './changes';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export function commitChanges(outdir: string, changed: readonly FolderChanges[]): void {
  const created = fs.mkdirSync(outdir, { recursive: true });
  const [beside, inside] = stagingPrefixes(outdir);
  const staging = (canRename(dirname(beside), dirname(inside)) ? beside : inside) + process.pid;
  try {
    // Nobody else may look in before the modes are as they were.
    fs.mkdirSync(staging, { mode: 0o700 });
    fs.mkdirSync(join(staging, 'old'));
    for (const changes of changed) stage(join(outdir, changes.name), join(staging, 'new', changes.name), changes);
    withoutSignals(() => swap(outdir, staging, changed));
  } catch (error) {
    cleanUp(outdir, staging);
    if (created !== undefined && fs.readdirSync(outdir).length === 0) fs.rmdirSync(outdir);
    throw error;
  }
  discard(staging);
}

/** Undoes what a killed run left: a staging folder, and perhaps a cluster's folder inside it. */
export function recover(outdir: string): void {
  if (!exists(outdir)) return;
  for (const prefix of stagingPrefixes(outdir).filter((one) => isWritable(dirname(one)))) {
    for (const name of fs.readdirSync(dirname(prefix))) {
      const pid = name.startsWith(basename(prefix)) ? name.slice(basename(prefix).length) : '';
      if (/^\d+$/.test(pid) && !isRunning(Number(pid))) cleanUp(outdir, prefix + pid);
    }
  }
}

function stagingPrefixes(outdir: string): [beside: string, inside: string] {
  const real = fs.realpathSync(outdir);
  const name = `.${basename(real)}.groundwork-`;
  return [join(dirname(real), name), join(real, name)];
}

function canRename(from: string, to: string): boolean {
  return fs.statSync(from).dev === fs.statSync(to).dev && isWritable(from);
}

function stage(from: string, to: string, { write, keep, replaced }: FolderChanges): void {
  const empty = [...keep].filter(([, entry]) => entry.isDirectory()).map(([path]) => path);
  const folders = new Set([...[...write.keys(), ...keep.keys()].map((path) => dirname(path)), ...empty]);
  // The loop also visits the parents that it adds.
  for (const folder of folders) folders.add(dirname(folder));
  for (const folder of folders) fs.mkdirSync(join(to, folder), { recursive: true });
  for (const [path, entry] of keep) {
    if (!entry.isDirectory()) carryOver(join(from, path), join(to, path), entry);
  }
  // On a file system that ignores case, "wx" is what stops a write through a kept file's link.
  for (const [path, text] of write) {
    reportProgress('writing', path);
    fs.writeFileSync(join(to, path), text, { flag: 'wx' });
  }
  for (const path of [...replaced, ...folders]) copyAccess(join(from, path), join(to, path));
}

/** A hard link keeps the file itself, times and all. Some file systems have none. */
function carryOver(from: string, to: string, entry: fs.Dirent): void {
  if (entry.isSymbolicLink()) fs.symlinkSync(fs.readlinkSync(from), to);
  else {
    try {
      return fs.linkSync(from, to);
    } catch {
      fs.cpSync(from, to, { preserveTimestamps: true });
    }
  }
  copyAccess(from, to);
}

function swap(outdir: string, staging: string, changed: readonly FolderChanges[]): void {
  const moves = changed.flatMap(({ name }): [string, string][] => [
    [join(outdir, name), join(staging, 'old', name)],
    [join(staging, 'new', name), join(outdir, name)],
  ]);
  // This last move makes the change final: nothing is put back from a folder that may be half deleted.
  moves.push([join(staging, 'old'), join(staging, 'spent')]);
  const done: [string, string][] = [];
  try {
    for (const [from, to] of moves.filter(([source]) => exists(source))) {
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
  for (const name of exists(old) ? fs.readdirSync(old) : []) {
    const [from, to] = [join(old, name), join(outdir, name)];
    if (!exists(to)) fs.renameSync(from, to);
    // Someone has put the folder back, as from Git, which may not have had all of its files.
    else if (exists(join(staging, 'new', name))) {
      fs.cpSync(from, to, { recursive: true, force: false, verbatimSymlinks: true, preserveTimestamps: true });
    }
  }
  if (exists(old)) fs.renameSync(old, join(staging, 'spent'));
  discard(staging);
}

function discard(staging: string): void {
  try {
    removeTree(staging);
  } catch {
    // The output is whole, and the next run tries again.
  }
}

/** `existsSync` would take a failure to look for "no". */
function exists(path: string): boolean {
  return fs.statSync(path, { throwIfNoEntry: false }) !== undefined;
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
