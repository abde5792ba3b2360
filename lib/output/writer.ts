import { existsSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { GroundworkError, messageOf } from '../kube/errors';
import { compareFolder, isChanged, ownedFolders, type FolderChanges } from './changes';
import type { Files } from './layout';
import { commitChanges, recover } from './staging';

/** What an app wants in its output folder. */
export interface Output {
  /** The files of each cluster, by the name of its folder. */
  readonly folders: ReadonlyMap<string, Files>;
  /** These are all the app's clusters, so any other folder of ours is stale. */
  readonly complete: boolean;
  /** Clusters of other apps, which are not stale either. */
  readonly spared?: ReadonlySet<string>;
}

/** How each cluster's folder compares with the output. It touches nothing. */
export function compareOutput(outdir: string, { folders, complete, spared }: Output): FolderChanges[] {
  return onDisk(outdir, () => {
    const others = complete ? ownedFolders(outdir).filter((name) => !spared?.has(name)) : [];
    const none: Files = new Map();
    return [...new Set([...folders.keys(), ...others])].map((name) =>
      compareFolder(outdir, name, folders.get(name) ?? none),
    );
  });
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
