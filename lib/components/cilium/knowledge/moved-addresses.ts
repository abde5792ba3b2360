import { listAt, textAt } from '../../../kube/fields';
import { isHelmRelease, targetOf } from '../../../kube/helm-release';
import { valueAt, when, type JsonMap } from '../../../kube/json';
import { typeOf, type KubeObject } from '../../../kube/object';
import type { Finding, Risk } from '../../../review/diff/risks/risk';

const FAMILIES = ['ipv4', 'ipv6'] as const;
/** How the keys of the chart's pools start, and their defaults. */
const CHART_POOLS = {
  ipv4: { key: 'clusterPoolIPv4', range: '10.0.0.0/8', maskSize: 24 },
  ipv6: { key: 'clusterPoolIPv6', range: 'fd00::/104', maskSize: 120 },
};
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
      const messages = isPool
        ? poolChanges(before, after)
        : isConfig
          ? configChanges(before.data, after.data)
          : configChanges(configInValues(before), configInValues(after));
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

/** What Cilium's chart makes of the values that a HelmRelease or an Application states. Nothing for other objects. */
function configInValues(object: KubeObject): JsonMap | undefined {
  const source = valueAt(object.spec, ['source']);
  const chart = isHelmRelease(object) ? (targetOf(object).chart ?? object.metadata.name) : textAt(source, 'chart');
  if (chart !== 'cilium') return undefined;
  const values = valueAt(object.spec, ['values']) ?? valueAt(source, ['helm', 'valuesObject']);
  const config: JsonMap = { ipam: textAt(values, 'ipam', 'mode') };
  for (const [family, { key, range, maskSize }] of Object.entries(CHART_POOLS)) {
    const pool = valueAt(values, ['ipam', 'operator']);
    config[`cluster-pool-${family}-cidr`] = [valueAt(pool, [`${key}PodCIDRList`]) ?? range]
      .flat()
      .map(String)
      .join(' ');
    config[`cluster-pool-${family}-mask-size`] = Number(valueAt(pool, [`${key}MaskSize`]) ?? maskSize);
  }
  if (valueAt(values, ['ipv6', 'enabled']) !== true) delete config['cluster-pool-ipv6-cidr'];
  return config;
}

/** Of the data of two `cilium-config`s. */
function configChanges(before: unknown, after: unknown): string[] {
  if (before === undefined || after === undefined) return [];
  const modeOf = (config: unknown): string => textAt(config, 'ipam') ?? 'cluster-pool';
  const [from, to] = [modeOf(before), modeOf(after)];
  if (from !== to) return [`Cilium's IPAM mode goes from ${from} to ${to}, which cuts off the pods that are running`];
  if (to !== 'cluster-pool') return [];
  return FAMILIES.flatMap((family) => {
    const poolOf = (config: unknown): Pool => ({
      ranges: textAt(config, `cluster-pool-${family}-cidr`)?.match(/[^\s,]+/g) ?? [],
      maskSize: valueAt(config, [`cluster-pool-${family}-mask-size`]),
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
