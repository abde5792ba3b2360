import { existsSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { GroundworkError, messageOf } from '../kube/errors';
import { compareFolder, isChanged, recordedFolders, type FolderChanges } from './changes';
import type { Files } from './layout';
import type { Program } from './program';
import { commitChanges, recover } from './staging';

/** What an app wants in its output folder. */
export interface Output {
  /** The files of each cluster, by the name of its folder. */
  readonly folders: ReadonlyMap<string, Files>;
  /** These are all the app's clusters, so any other folder that its program wrote is stale. */
  readonly complete: boolean;
  readonly program?: Program;
  /** Clusters of other apps, which are not stale either. */
  readonly spared?: ReadonlySet<string>;
}

/** How each cluster's folder compares with the output. It touches nothing. */
export function compareOutput(outdir: string, { folders, complete, spared, program }: Output): FolderChanges[] {
  return onDisk(outdir, () => {
    const others = (complete ? recordedFolders(outdir) : [])
      .filter((folder) => folder.program === program?.id && !spared?.has(folder.name))
      .map(({ name }) => name);
    const none: Files = new Map();
    return [...new Set([...folders.keys(), ...others])].map((name) =>
      compareFolder(outdir, name, folders.get(name) ?? none, program),
    );
  });
}

/** A line for each cluster's folder that no program is known to own, and that none will therefore remove. */
export function describeOrphans(outdir: string, { folders, complete, program }: Output): string[] {
  return (complete ? recordedFolders(outdir) : [])
    .filter(({ name, program: writer }) => !folders.has(name) && (writer === undefined || program?.replaces(writer)))
    .map(({ name }) => `kept the cluster ${name}, which another program may have written. Delete it if none makes it.`);
}

/** Brings the output folder up to date, wholly or not at all. */
export function writeOutput(outdir: string, output: Output): FolderChanges[] {
  return onDisk(outdir, () => {
    const [path, cwd] = [resolve(outdir), process.cwd()];
    recover(path);
    const changes = compareOutput(outdir, output);
    const changed = changes.filter(isChanged);
    if (changed.length === 0) return changes;
    commitChanges(path, changed);
    // If we ran in a folder that has been replaced, go on in the new one.
    if (changed.some(({ name }) => cwd.split(sep).includes(name)) && existsSync(cwd)) process.chdir(cwd);
    return changes;
  });
}

function onDisk<T>(outdir: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (typeof error !== 'object' || error === null || !('syscall' in error)) throw error;
    throw new GroundworkError({
      where: outdir,
      message: `cannot be used as the output folder (${messageOf(error)}). Fix that, or choose another folder.`,
    });
  }
}
