import { listAt, textAt } from '../../../kube/fields';
import { valueAt, when } from '../../../kube/json';
import { typeOf, type KubeObject } from '../../../kube/object';
import type { Finding, Risk } from '../../../review/diff/risks/risk';

const FAMILIES = ['ipv4', 'ipv6'] as const;
const STRANDED = 'nodes and pods keep addresses from it that Cilium no longer counts as its own';

export const movedAddresses: Risk = {
  id: 'cilium-addresses',
  title: "Cilium's pod addresses move",
  advice: [
    'Cilium does not renumber a running node. To grow a pool, keep its ranges and mask size, and add a range.',
    'Anything else needs a migration in which each node is drained, and its CiliumNode deleted.',
  ],
  find: ({ changed }) =>
    changed.flatMap(({ before, after }) => {
      const isConfig = after.kind === 'ConfigMap' && after.metadata.name === 'cilium-config';
      const isPool = typeOf(after) === 'cilium.io/CiliumPodIPPool';
      const messages = isConfig ? configChanges(before, after) : isPool ? poolChanges(before, after) : [];
      return messages.map((message): Finding => [after, message]);
    }),
};

interface Pool {
  readonly ranges: readonly string[];
  readonly maskSize: unknown;
}

function changesOf(old: Pool, next: Pool): string[] {
  if (old.ranges.length === 0) return [];
  const lost = old.ranges.filter((range) => !next.ranges.includes(range));
  return [
    ...lost.map((range) => `the range ${range} leaves Cilium's pool, but ${STRANDED}`),
    ...when(
      lost.length < old.ranges.length && old.maskSize !== next.maskSize,
      `a node's share of ${old.ranges.join(' and ')} changes its size, but running nodes keep theirs, so Cilium can give out ranges that overlap`,
    ),
  ];
}

function configChanges(before: KubeObject, after: KubeObject): string[] {
  const modeOf = (config: KubeObject): string => textAt(config, 'data', 'ipam') ?? 'cluster-pool';
  const [from, to] = [modeOf(before), modeOf(after)];
  if (from !== to) return [`Cilium's IPAM mode goes from ${from} to ${to}, which cuts off the pods that are running`];
  if (to !== 'cluster-pool') return [];
  return FAMILIES.flatMap((family) => {
    const poolOf = (config: KubeObject): Pool => ({
      ranges: textAt(config, 'data', `cluster-pool-${family}-cidr`)?.match(/[^\s,]+/g) ?? [],
      maskSize: valueAt(config, ['data', `cluster-pool-${family}-mask-size`]),
    });
    return changesOf(poolOf(before), poolOf(after));
  });
}

function poolChanges(before: KubeObject, after: KubeObject): string[] {
  return FAMILIES.flatMap((family) => {
    const poolOf = (pool: KubeObject): Pool => ({
      ranges: listAt(pool, 'spec', family, 'cidrs').map(String),
      maskSize: valueAt(pool, ['spec', family, 'maskSize']),
    });
    return changesOf(poolOf(before), poolOf(after));
  });
}
