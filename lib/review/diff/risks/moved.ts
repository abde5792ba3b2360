import { groupBy } from '../../../kube/multimap';
import { posix } from 'node:path';
import { identityOf, podTemplatePath, type KubeObject } from '../../../kube/object';
import type { Comparison } from '../comparison';
import { toolOf } from '../deliveries';
import { protectionIn } from '../protection';
import type { Finding, Risk } from './risk';

/** An object that stays in the manifests, but leaves the Kustomization or Application that applied it. */
interface Move {
  readonly object: KubeObject;
  readonly from: KubeObject;
  readonly to: KubeObject;
  readonly folders: readonly [before: string, after: string];
}

/** Neither tool hands an object over: one deliverer deletes it, unless the other has happened to apply it by then. */
export const movedObjects: Risk = {
  id: 'moved',
  title: 'Renamed releases, and objects that move between releases',
  advice: [
    'They are made anew afterwards, but their pods stop and their data may be lost.',
    'To rename or move safely, deliver prune: false first, then this change, and turn pruning on last.',
  ],
  find: (comparison) =>
    [
      ...groupBy(movesIn(comparison), ({ folders, from, to }) =>
        (folders[0] === folders[1] ? [from, to].map(identityOf) : folders).join('\n'),
      ).values(),
    ].flatMap((moves) => describeMoves(moves, comparison)),
};

function movesIn(comparison: Comparison): Move[] {
  const { before, after, deliveries } = comparison;
  const protection = protectionIn(comparison);
  const moves: Move[] = [];
  for (const [identity, object] of before) {
    const old = deliveries.before.deliverersOf(object);
    const from = old[0];
    const now = from && after.get(identity);
    if (!from || !now) continue;
    const current = deliveries.after.deliverersOf(now);
    // A tool that a cluster leaves finds its folder gone, and stops.
    const to = current.find((one) => toolOf(one) === toolOf(from));
    const stays = current.some((one) => old.some((other) => identityOf(other) === identityOf(one)));
    if (!to || stays || protection(object)) continue;
    moves.push({ object, from, to, folders: [deliveries.before.folderOf(object), deliveries.after.folderOf(object)] });
  }
  return moves;
}

/** The objects that go from one release's folder to another's, workloads first. */
function describeMoves(moves: readonly Move[], { deliveries }: Comparison): Finding[] {
  const [first] = moves;
  if (!first) return [];
  const { from, to, folders } = first;
  const [old, current] = folders;
  const [oldName, newName, tool] = [posix.basename(old), posix.basename(current), toolOf(from) ?? ''];
  const objects = moves
    .map(({ object }) => object)
    .sort((a, b) => Number(!podTemplatePath(a)) - Number(!podTemplatePath(b)));
  const each = (message: string): Finding[] => objects.map((object) => [object, message]);

  if (old === current || !deliveries.before.hasFolder(old)) {
    return each(`passes from the ${from.kind} ${from.metadata.name} to ${to.metadata.name}, so ${tool} deletes it`);
  }
  if (deliveries.after.hasFolder(old) || deliveries.before.hasFolder(current)) {
    return each(`moves from the release ${oldName} to ${newName}, so ${tool} deletes it`);
  }
  return [
    [
      from,
      `the release ${oldName} is renamed to ${newName}. To keep its name, give it release: { name: '${oldName}' }`,
    ],
    ...each(`${tool} deletes it with the release ${oldName}`),
  ];
}
