/** Who hands out pod addresses. */
import { compareText, unlessEmpty, when, type IpFamily } from '../../../kit';
import type { Settings } from '../settings';
import { pairs, type Contribution, type Entries } from './feature';

type NamedPool = Settings['multiPool']['pools'][string];

const FAMILIES: readonly IpFamily[] = ['ipv4', 'ipv6'];

export function addresses(settings: Settings): Contribution {
  const { ipam, multiPool, requirePodRanges, eni, upstream } = settings;
  const preAllocation = Object.entries(multiPool.preAllocation).map(([pool, count]) => `${pool}=${count}`);
  const withoutEni = when(ipam === 'eni' && !eni, {
    setting: 'ipam',
    message: '"eni" needs the operator that is built for AWS. Turn eni on.',
  });
  return {
    config: {
      ipam,
      'enable-ipv4': settings.ipv4,
      'enable-ipv6': settings.ipv6,
      'k8s-require-ipv4-pod-cidr': requirePodRanges.ipv4,
      'k8s-require-ipv6-pod-cidr': requirePodRanges.ipv6,
      ...(ipam === 'cluster-pool' && { ...clusterPool(settings, 'ipv4'), ...clusterPool(settings, 'ipv6') }),
      'auto-create-cilium-pod-ip-pools': ipam === 'multi-pool' ? poolList(multiPool.pools) : undefined,
      'ipam-multi-pool-pre-allocation': preAllocation.join() || undefined,
      ...(eni && aws(eni)),
    },
    errors: upstream.has('eniModeNeedsEni') ? withoutEni : [],
    warnings: [
      ...withoutEni,
      ...when(eni && ipam !== 'eni', {
        setting: 'ipam',
        message: `is "${ipam}", so pods get no addresses from the VPC although eni is on. Set it to "eni".`,
      }),
    ],
  };
}

function clusterPool(settings: Settings, family: IpFamily): Entries {
  if (!settings[family]) return {};
  const { ranges, maskSize } = settings.pools[family];
  return { [`cluster-pool-${family}-cidr`]: ranges, [`cluster-pool-${family}-mask-size`]: maskSize };
}

function poolList(pools: Record<string, NamedPool>): string {
  const attributes = (pool: NamedPool): string[] => [
    ...FAMILIES.flatMap((family) => {
      const part = pool[family];
      return part ? [`${family}-cidrs:${part.cidrs.join()}`, `${family}-mask-size:${part.maskSize}`] : [];
    }),
    ...when(pool.allowFirstIP !== undefined, `allow-first-ip:${pool.allowFirstIP}`),
    ...when(pool.allowLastIP !== undefined, `allow-last-ip:${pool.allowLastIP}`),
  ];
  return pairs(Object.fromEntries(Object.entries(pools).map(([name, pool]) => [name, attributes(pool).join(';')])));
}

function aws(eni: NonNullable<Settings['eni']>): Entries {
  return {
    'auto-create-cilium-node-resource': true,
    'aws-release-excess-ips': eni.releaseExcessIps || undefined,
    'aws-enable-prefix-delegation': eni.prefixDelegation || undefined,
    'ec2-api-endpoint': '',
    'eni-tags': JSON.stringify(eni.tags, Object.keys(eni.tags).sort(compareText)),
    'subnet-ids-filter': unlessEmpty(eni.subnetIds),
    'subnet-tags-filter': eni.subnetTags.join() || undefined,
  };
}
