import { GroundworkError } from '../../kube/errors';
import { displayName } from '../../yaml/text';
import type { Followed } from '../repository';
import { byCluster, synthesizedIn } from './clusters';
import { readEntries, type FileOptions } from './files';
import { followTree, type FollowChoices } from './followed';
import type { InputCluster } from './model';
import { entriesOf, openTree, type Tree } from './tree';

export interface InputOptions extends FileOptions, FollowChoices {
  /** Read the path as a GitOps repository's entry, and give what the cluster would get. */
  readonly follow?: boolean;
}

/**
 * The clusters of a file, a folder, standard input (`-`) or a `REV:PATH`. A folder that synthesis wrote may hold several;
 * anything else is one. Input without objects is refused, since that is what a failed command leaves behind.
 */
export async function readInput(path: string, options: InputOptions = {}): Promise<{ clusters: InputCluster[] }> {
  const tree = openTree(path, options.follow ?? false);
  const clusters = options.follow
    ? [asCluster(await followTree(tree, options))]
    : readClusters(tree, { sections: new Map(), ...options });
  if (clusters.every(({ objects }) => objects.length === 0)) throw noObjectsIn(path);
  return { clusters };
}

function asCluster(followed: Followed): InputCluster {
  return { name: '', objects: followed.objects, followed };
}

function readClusters(tree: Tree, options: FileOptions): InputCluster[] {
  const entries = byCluster(tree, entriesOf(tree), synthesizedIn(tree));
  return [...entries].map(([name, own]) => ({
    name: entries.size > 1 ? name : '',
    objects: readEntries(tree, own, options),
  }));
}

function noObjectsIn(path: string): GroundworkError {
  const advice =
    path === '-'
      ? 'See whether the command that feeds it failed.'
      : 'Name a file of manifests, or a folder with .yaml, .yml or .json files.';
  return new GroundworkError({ where: displayName(path), message: `holds no Kubernetes objects. ${advice}` });
}
