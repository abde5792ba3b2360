/** Two revisions of a GitOps repository, as the sides of a comparison. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { GroundworkError } from '../kube/errors';
import type { Manifests } from '../review/diff';
import { isInCrdsFolder } from '../sources/helm/rendering';
import { followTree, isFolder, openTree, type FollowChoices, type Tree } from '../sources/input';
import type { Followed, Owner } from '../sources/repository';
import { byIdentity, NOTHING, type ClusterPair } from './sides';

/** @param bySubfolder Follows each folder at the top as a cluster of its own. */
export async function* followSides(
  sides: readonly [string, string],
  bySubfolder: boolean,
  choices: FollowChoices,
): AsyncIterable<ClusterPair> {
  const trees = sides.map((side) => (side === NOTHING ? undefined : openTree(side, true)));
  for (const name of bySubfolder ? [...new Set(trees.flatMap(subfoldersOf))].sort() : ['']) {
    const followed: (Followed | undefined)[] = [];
    // One after the other, so that the second finds the renderings of the first.
    for (const tree of trees) {
      const isThere = tree && (!bySubfolder || isFolder(join(tree.start, name)));
      followed.push(isThere ? await followCluster(tree, name, choices) : undefined);
    }
    const [old, current] = followed;
    const gaps = followed.flatMap((side) => side?.gaps ?? []);
    const unread = new Set(gaps.flatMap(({ owner, extent }) => (extent === 'all' && owner ? owner.title : [])));
    yield {
      name,
      only: old && current ? undefined : old ? 'old' : 'new',
      before: manifestsOf(old, unread),
      after: manifestsOf(current, unread),
      // The new side's place is the one to edit.
      unfollowed: [...new Map(gaps.map(({ where, message }) => [message, `${where}: ${message}`])).values()],
    };
  }
}

function subfoldersOf(tree: Tree | undefined): string[] {
  if (!tree) return [];
  const names = isFolder(tree.start) ? readdirSync(tree.start) : [];
  const folders = names.filter((name) => !name.startsWith('.') && isFolder(join(tree.start, name)));
  if (folders.length > 0) return folders;
  throw new GroundworkError({
    where: tree.nameOf(tree.start),
    message: 'holds no folder of a cluster. Leave --clusters out.',
  });
}

async function followCluster(tree: Tree, name: string, choices: FollowChoices): Promise<Followed> {
  const start = join(tree.start, name);
  const followed = await followTree(tree, choices, start);
  if (followed.objects.length > 0) return followed;
  const message = 'holds no objects. Check the path. To compare with nothing, give /dev/null.';
  throw new GroundworkError({ where: tree.nameOf(start), message });
}

/** What one side could not read is left out of both, or it would seem to come or go. */
function manifestsOf(followed: Followed | undefined, unread: ReadonlySet<string>): Manifests {
  const isUnread = (owner: Owner | undefined): boolean =>
    owner !== undefined && (unread.has(owner.title) || isUnread(owner.owner));
  const objects = byIdentity((followed?.objects ?? []).filter(({ owner }) => !isUnread(owner)));
  return {
    objects,
    layout: {
      fileOf: () => undefined,
      resourcesOf: () => undefined,
      ownerOf: (identity) => objects.get(identity)?.owner?.json,
      isChartCrd: (identity) => isInCrdsFolder(objects.get(identity)?.template ?? ''),
    },
  };
}
