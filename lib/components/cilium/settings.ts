import type { Cluster } from '../../core/cluster';
import { familyOf, type IpFamily } from '../../kube/address';
import { BEHIND_KUBE_OVN } from './chain';
import type { CiliumConfig, CiliumProps } from './props';

export const OWN_CGROUP_ROOT = '/run/cilium/cgroupv2';
export const FALLBACK_POOLS: Readonly<Record<IpFamily, string>> = { ipv4: '10.0.0.0/8', ipv6: 'fd00::/104' };

type Decided<T, Keys extends keyof T> = T & Required<Pick<T, Keys>>;

/** The props, with what they leave open filled in from the cluster's facts and traits. */
export interface Settings extends Decided<CiliumConfig, 'ipv6' | 'poolRanges' | 'sctp' | 'verifySourceIp'> {
  cgroup: Required<CiliumConfig['cgroup']>;
  cni: Decided<CiliumConfig['cni'], 'chainingMode' | 'customConf'>;
  routing: Decided<CiliumConfig['routing'], 'mode'>;
  masquerade: Decided<CiliumConfig['masquerade'], 'ipv4' | 'ipv6'>;
}

export function settle(config: CiliumConfig, cluster: Cluster): Settings {
  const { traits } = cluster;
  const { chained, pods = [] } = cluster.facts.network;
  const preset: CiliumProps = chained ? BEHIND_KUBE_OVN : {};

  const ipv6 = config.ipv6 ?? rangesOf('ipv6', pods).length > 0;
  const mode = config.routing.mode ?? preset.routing?.mode ?? 'tunnel';
  const masquerade = {
    ipv4: config.masquerade.ipv4 ?? preset.masquerade?.ipv4 ?? true,
    ipv6: config.masquerade.ipv6 ?? preset.masquerade?.ipv6 ?? true,
    bpf: config.masquerade.bpf ?? preset.masquerade?.bpf,
  };
  const unmasqueraded = (family: IpFamily): string | undefined =>
    mode === 'native' && masquerade[family] ? rangesOf(family, pods)[0] : undefined;

  const hostMounts = traits?.mountsCgroups ?? false;
  const autoMount = config.cgroup.autoMount ?? !hostMounts;
  const chainingTarget = config.cni.chainingTarget ?? preset.cni?.chainingTarget;

  return {
    ...config,
    apiServer: config.apiServer ?? traits?.localApiServer ?? cluster.apiServer,
    cgroup: {
      ...config.cgroup,
      autoMount,
      hostRoot: config.cgroup.hostRoot ?? (hostMounts && !autoMount ? '/sys/fs/cgroup' : OWN_CGROUP_ROOT),
    },
    cni: {
      ...config.cni,
      chainingTarget,
      chainingMode: config.cni.chainingMode ?? (chainingTarget === undefined ? 'none' : 'generic-veth'),
      customConf: config.cni.customConf ?? preset.cni?.customConf ?? false,
      configMap: config.cni.configMap ?? preset.cni?.configMap,
    },
    routing: {
      ...config.routing,
      mode,
      ipv4Range: config.routing.ipv4Range ?? unmasqueraded('ipv4'),
      ipv6Range: config.routing.ipv6Range ?? (ipv6 ? unmasqueraded('ipv6') : undefined),
    },
    masquerade,
    ipv6,
    poolRanges: config.poolRanges ?? pods,
    devices: config.devices ?? preset.devices,
    forceDeviceDetection: config.forceDeviceDetection ?? preset.forceDeviceDetection,
    sctp: config.sctp ?? preset.sctp ?? false,
    identityMark: config.identityMark ?? preset.identityMark,
    verifySourceIp: config.verifySourceIp ?? preset.verifySourceIp ?? true,
  };
}

export function rangesOf(family: IpFamily, ranges: readonly string[]): string[] {
  return ranges.filter((range) => familyOf(range) === family);
}

/** Whether Cilium itself gives pods their interfaces. `portmap` runs after Cilium; the other modes, before it. */
export function isPodNetwork({ cni }: Settings): boolean {
  return cni.chainingMode === 'none' || cni.chainingMode === 'portmap';
}
