import { lstatSync, readdirSync, readFileSync, statSync, type Dirent } from 'node:fs';
import { join } from 'node:path';
import { counted } from '../core/counted';
import { throwIfAny, type Problem } from '../kube/errors';
import type { Files } from './layout';
import type { Program } from './program';
import { formatRecord, hasRecord, readRecord, RECORD } from './record';

/** How one cluster's folder differs from what it should be. Paths are relative to that folder. */
export interface FolderChanges {
  readonly name: string;
  /** Files that are new or changed. */
  readonly write: Files;
  /** Those of them that are there already. */
  readonly replaced: string[];
  /** Files of ours that are no longer made. */
  readonly remove: string[];
  /** What stays: files that are up to date, and all that we did not write. */
  readonly keep: Map<string, Dirent>;
}

export function isChanged({ write, remove }: FolderChanges): boolean {
  return write.size > 0 || remove.length > 0;
}

/** The folders of `outdir` that hold a record, each with the program that wrote it. */
export function recordedFolders(outdir: string): { name: string; program?: string }[] {
  if (!statSync(outdir, { throwIfNoEntry: false })) return [];
  return readdirSync(outdir, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && hasRecord(join(outdir, entry.name)))
    .map(({ name }) => ({ name, program: readRecord(join(outdir, name)).program }));
}

/** Compares a cluster's folder with its files, and refuses if something that is not ours is in their way. */
export function compareFolder(outdir: string, name: string, files: Files, program?: Program): FolderChanges {
  const folder = join(outdir, name);
  const write: Files = new Map(files);
  if (files.size > 0) write.set(RECORD, formatRecord(files.keys(), program?.id));
  const changes: FolderChanges = { name, write, replaced: [], remove: [], keep: new Map() };

  const stats = lstatSync(folder, { throwIfNoEntry: false });
  if (!stats) return changes;
  throwIfAny(stats.isDirectory() ? [] : [inTheWay(folder)]);

  const { files: listed, program: writer } = readRecord(folder);
  const folders = new Set([...files.keys()].flatMap(parentsOf));
  const problems: Problem[] = [];
  // Only what the walk finds can be removed, so no path in a record leads outside.
  for (const [path, entry] of walk(folder, '')) {
    const wanted = write.get(path);
    if (entry.isFile() && wanted !== undefined && readFileSync(join(folder, path), 'utf8') === wanted) {
      write.delete(path);
      changes.keep.set(path, entry);
    } else if (entry.isFile() && listed.has(path)) {
      (wanted === undefined ? changes.remove : changes.replaced).push(path);
    } else if ([path, ...parentsOf(path)].some((taken) => files.has(taken) || taken === RECORD)) {
      problems.push(inTheWay(join(folder, path)));
    } else if (folders.has(path) && !entry.isDirectory()) {
      problems.push(inTheWay(join(folder, path)));
    } else changes.keep.set(path, entry);
  }
  if (changes.remove.length > 0 && writer !== undefined && writer !== program?.id && !program?.replaces(writer)) {
    const message = `was written by another program, ${writer}, and this one would delete ${counted(changes.remove.length, 'file')} of it. Rename this cluster, or to take the folder over, remove the line "program" from its ${RECORD}.`;
    problems.push({ where: folder, message });
  }
  throwIfAny(problems);
  return changes;
}

function inTheWay(where: string): Problem {
  return {
    where,
    message: `is in the way, and by the record groundwork did not write it. Move it, or choose another folder. If a merge has dropped it from ${RECORD}, delete it.`,
  };
}

function parentsOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}

/** Files, links and empty folders. Links are not followed. */
function* walk(root: string, prefix: string): Generator<[string, Dirent]> {
  for (const entry of readdirSync(join(root, prefix), { withFileTypes: true })) {
    const path = prefix + entry.name;
    const inside = entry.isDirectory() ? [...walk(root, `${path}/`)] : [];
    yield* inside.length > 0 ? inside : [[path, entry] satisfies [string, Dirent]];
  }
}
