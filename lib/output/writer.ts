import { GroundworkError, messageOf } from '../core/errors';
import { compareFolder, isChanged, ownedFolders, type FolderChanges } from './changes';
import type { Files } from './layout';
import { commitChanges, recover } from './staging';

/** What an app wants in its output folder. */
export interface Output {
  /** The files of each cluster, by the name of its folder. */
  readonly folders: ReadonlyMap<string, Files>;
  /** These are all the app's clusters, so any other folder of ours is stale. */
  readonly complete: boolean;
}

/** What `writeOutput` would change. It touches nothing. */
export function compareOutput(outdir: string, { folders, complete }: Output): FolderChanges[] {
  return onDisk(outdir, () => {
    const names = new Set([...folders.keys(), ...(complete ? ownedFolders(outdir) : [])]);
    const none: Files = new Map();
    return [...names].map((name) => compareFolder(outdir, name, folders.get(name) ?? none)).filter(isChanged);
  });
}

/** Brings the output folder up to date, wholly or not at all. */
export function writeOutput(outdir: string, output: Output): FolderChanges[] {
  return onDisk(outdir, () => {
    recover(outdir);
    const changed = compareOutput(outdir, output);
    if (changed.length > 0) commitChanges(outdir, changed);
    return changed;
  });
}

function onDisk<T>(outdir: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (typeof error !== 'object' || error === null || !('syscall' in error)) throw error;
    throw new GroundworkError({
      where: outdir,
      message: `cannot be used as the output folder (${messageOf(error)}). Mend that, or choose another folder.`,
    });
  }
}
