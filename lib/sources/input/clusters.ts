import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { append } from '../../kube/multimap';
import { RECORD } from '../../output/record';
import { pathFrom, type Tree } from './tree';

/** What the files are called that lie beside the clusters' folders. */
export const OUTSIDE = '(other files)';

/** Tells by its path in the input whether a folder holds a cluster. */
export type IsCluster = (folder: string) => boolean;

/** A cluster's folder is one that has our record, in any of these trees. */
export function synthesizedIn(...trees: readonly Tree[]): IsCluster {
  return (folder) => trees.some(({ start }) => existsSync(join(start, folder, RECORD)));
}

export const isAtTop: IsCluster = (folder) => !folder.includes('/');

/** A tree's entries by the folder of their cluster. */
export function byCluster({ start }: Tree, entries: readonly string[], isCluster: IsCluster): Map<string, string[]> {
  const homes = new Map([['.', OUTSIDE]]);
  const homeOf = (folder: string): string => {
    const home = homes.get(folder) ?? (isCluster(folder) ? folder : homeOf(posix.dirname(folder)));
    homes.set(folder, home);
    return home;
  };
  const clusters = new Map<string, string[]>();
  for (const entry of entries) append(clusters, homeOf(posix.dirname(pathFrom(start, entry))), entry);
  return clusters;
}
