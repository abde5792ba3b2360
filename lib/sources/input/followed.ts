import { existsSync, realpathSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { GroundworkError } from '../../kube/errors';
import type { Followed, FollowOptions } from '../repository';
import { repositoryAround } from './revision';
import { isFolder, type Tree } from './tree';

/** What the user may say of following. */
export type FollowChoices = Pick<FollowOptions, 'offline' | 'kubeVersion'>;

/** Follows a GitOps repository from a tree's start, or from a folder in it. Without Git, the root is the current folder. */
export async function followTree(
  tree: Tree,
  { offline, kubeVersion }: FollowChoices,
  start: string = tree.start,
): Promise<Followed> {
  if (start === '-' || !existsSync(start)) {
    const message = 'is no file or folder. With --follow, give the one at which Flux or Argo CD starts.';
    throw new GroundworkError({ where: tree.nameOf(start), message });
  }
  const repository = repositoryAround(tree.checkout ? '.' : isFolder(start) ? start : dirname(start));
  const root = tree.checkout ?? repository?.root ?? realpathSync('.');
  const nameOf = tree.checkout ? tree.nameOf : (file: string): string => relative('', file) || '.';
  // Loading it takes a fifth as long as checking a few hundred objects.
  const { followRepository } = await import('../repository/index.js');
  return followRepository(realpathSync(start), { root, nameOf, remotes: repository?.remotes, offline, kubeVersion });
}
