import { GroundworkError } from '../../kube/errors';
import { displayName } from '../../yaml/text';
import { byCluster, synthesizedIn } from './clusters';
import { readEntries, type FileOptions } from './files';
import type { InputCluster } from './model';
import { entriesOf, openTree } from './tree';

export interface InputOptions extends FileOptions {
  /** Read the path as a GitOps repository's entry, and give what the cluster would get. */
  readonly follow?: boolean;
  /** Fetch no chart. */
  readonly offline?: boolean;
  /** The version of Kubernetes that charts are rendered for. */
  readonly kubeVersion?: string;
}

/**
 * The clusters of a file, a folder, standard input (`-`) or a `REV:PATH`. A folder that synthesis wrote may hold several;
 * anything else is one. Input without objects is refused, since that is what a failed command leaves behind.
 */
export function readInput(path: string, options: InputOptions = {}): Promise<{ clusters: InputCluster[] }> {
  const tree = openTree(path, false);
  const entries = byCluster(tree, entriesOf(tree), synthesizedIn(tree));
  const clusters = [...entries].map(([name, own]) => ({
    name: entries.size > 1 ? name : '',
    objects: readEntries(tree, own, options),
  }));
  if (clusters.every(({ objects }) => objects.length === 0)) throw noObjectsIn(path);
  return Promise.resolve({ clusters });
}

function noObjectsIn(path: string): GroundworkError {
  const advice =
    path === '-'
      ? 'See whether the command that feeds it failed.'
      : 'Name a file of manifests, or a folder with .yaml, .yml or .json files.';
  return new GroundworkError({ where: displayName(path), message: `holds no Kubernetes objects. ${advice}` });
}
