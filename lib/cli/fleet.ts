import { posix } from 'node:path';
import { groupBy } from '../review/diff/lists';
import { compareText } from '../kube/json';
import { RECORD } from '../output/record';
import type { SideReader } from './sides';
import type { TreeFile } from './tree';

/** What the files are called that lie beside the clusters' folders. */
const OUTSIDE = '(other files)';

/** One cluster's files on each side that has it. */
export interface ClusterFiles {
  readonly name: string;
  readonly before?: readonly TreeFile[];
  readonly after?: readonly TreeFile[];
  readonly isCluster: boolean;
}

/**
 * The clusters of two sides, if they are folders of several. A cluster's folder is one with our record in it.
 * @param bySubfolder Takes each folder at the top for a cluster instead.
 */
export function clustersOf(old: SideReader, current: SideReader, bySubfolder: boolean): ClusterFiles[] | undefined {
  const homes = new Map<string, string>();
  const homeOf = (folder: string): string => {
    if (folder === '.') return OUTSIDE;
    const isHome = (): boolean =>
      bySubfolder ? !folder.includes('/') : [old, current].some(({ tree }) => tree.find(`${folder}/${RECORD}`));
    const home = homes.get(folder) ?? (isHome() ? folder : homeOf(posix.dirname(folder)));
    homes.set(folder, home);
    return home;
  };
  const split = ({ tree, isNothing }: SideReader): Map<string, TreeFile[]> =>
    groupBy(isNothing ? [] : tree.manifests, ({ path }) => homeOf(posix.dirname(path)));
  const count = (files: ReadonlyMap<string, unknown>): number => files.size - Number(files.has(OUTSIDE));

  const [before, after] = [split(old), split(current)];
  const isFleet = (old.isNothing || count(before) > 0) && (current.isNothing || count(after) > 0);
  if (!isFleet || (!bySubfolder && Math.max(count(before), count(after)) < 2)) return undefined;
  return [...new Set([...before.keys(), ...after.keys()])]
    .sort(compareText)
    .map((name) => ({ name, before: before.get(name), after: after.get(name), isCluster: name !== OUTSIDE }));
}
