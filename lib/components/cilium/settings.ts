import { familyOf, parseEndpoint, unlessEmpty, when, type ClusterFacts, type IpFamily } from '../../kit';
import { BEHIND_KUBE_OVN } from './chain';
import { settleHubble, type Hubble } from './features/hubble/settings';
import type { CiliumConfig, CiliumProps } from './props';
import { versions, type CiliumVersion } from './versions';

export const OWN_CGROUP_ROOT = '/run/cilium/cgroupv2';
export const FALLBACK_POOLS: Readonly<Record<IpFamily, string>> = { ipv4: '10.0.0.0/8', ipv6: 'fd00::/104' };

type Decided<T, Keys extends keyof T> = T & Required<Pick<T, Keys>>;
type Capabilities = Required<CiliumConfig['agent']['capabilities']>;

export interface Pool {
  readonly ranges: readonly string[];
  readonly maskSize: number;
}

/** The props, with what they leave open filled in from the version and from the cluster's facts and traits. */
export interface Settings extends Omit<
  Decided<CiliumConfig, 'ipv4' | 'ipv6' | 'sctp' | 'verifySourceIp'>,
  'hubble' | 'poolRanges' | 'poolMaskSizes'
> {
  upstream: CiliumVersion;
  agent: CiliumConfig['agent'] & { capabilities: Capabilities };
  operator: Decided<CiliumConfig['operator'], 'replicas'>;
  cgroup: Required<CiliumConfig['cgroup']>;
  cni: Decided<CiliumConfig['cni'], 'chainingMode' | 'customConf' | 'resources'>;
  routing: Decided<CiliumConfig['routing'], 'mode'>;
  masquerade: Decided<CiliumConfig['masquerade'], 'ipv4' | 'ipv6'>;
  pools: Record<IpFamily, Pool>;
  /** Nothing while Hubble is off. */
  hubble?: Hubble;
  /** Hubble's settings as far as they shape the agent's pod, which they do even while it is off. */
  hubbleInPod?: Hubble;
}

export function settle(
  { poolRanges, poolMaskSizes, ...config }: CiliumConfig,
  { distribution: traits, network, apiServer, nodeCount }: ClusterFacts,
): Settings {
  const { chained, pods = [] } = network;
  const upstream = versions.get(config.version);
  const preset: CiliumProps = chained ? BEHIND_KUBE_OVN : {};
  const ownChart = config.defaults === 'upstream';

  const ipv6 = config.ipv6 ?? rangesOf('ipv6', pods).length > 0;
  const ipv4 = config.ipv4 ?? !(ownChart && ipv6 && pods.length > 0 && rangesOf('ipv4', pods).length === 0);
  const mode = config.routing.mode ?? preset.routing?.mode ?? (config.eni ? 'native' : 'tunnel');
  const masquerade = {
    ...config.masquerade,
    ipv4: config.masquerade.ipv4 ?? preset.masquerade?.ipv4 ?? !config.eni,
    ipv6: config.masquerade.ipv6 ?? preset.masquerade?.ipv6 ?? true,
    bpf: config.masquerade.bpf ?? preset.masquerade?.bpf,
  };
  const unmasqueraded = (family: IpFamily, isOn: boolean): string | undefined =>
    isOn && mode === 'native' && masquerade[family] ? rangesOf(family, pods)[0] : undefined;
  const pool = (family: IpFamily): Pool => poolOf(family, poolRanges ?? pods, poolMaskSizes[family]);

  const hostMounts = traits?.mountsCgroups ?? false;
  const autoMount = config.cgroup.autoMount ?? !hostMounts;
  const chainingTarget = config.cni.chainingTarget ?? preset.cni?.chainingTarget;
  const loadsModules = ownChart && (traits?.podsLoadModules ?? true);
  const hubble = config.hubble && settleHubble(config.hubble, upstream, !ownChart);

  return {
    ...config,
    upstream,
    apiServer: config.apiServer ?? traits?.localApiServer ?? parseEndpoint(apiServer ?? ''),
    agent: { ...config.agent, capabilities: capabilitiesOf(config.agent.capabilities, upstream, loadsModules) },
    operator: { ...config.operator, replicas: config.operator.replicas ?? Math.min(2, nodeCount ?? 2) },
    envoy: config.envoy && { ...config.envoy, restartOnConfigChange: config.envoy.restartOnConfigChange ?? !ownChart },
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
      resources: config.cni.resources ?? installerResources(upstream),
    },
    routing: {
      ...config.routing,
      mode,
      ipv4Range: config.routing.ipv4Range ?? unmasqueraded('ipv4', ipv4),
      ipv6Range: config.routing.ipv6Range ?? unmasqueraded('ipv6', ipv6),
    },
    masquerade,
    ipv4,
    ipv6,
    pools: { ipv4: pool('ipv4'), ipv6: pool('ipv6') },
    devices: config.devices ?? preset.devices,
    forceDeviceDetection: config.forceDeviceDetection ?? preset.forceDeviceDetection ?? false,
    sctp: config.sctp ?? preset.sctp ?? false,
    identityMark: config.identityMark ?? preset.identityMark,
    verifySourceIp: config.verifySourceIp ?? preset.verifySourceIp ?? true,
    policy: {
      ...config.policy,
      authentication: config.policy.authentication ?? upstream.has('authenticationByDefault'),
    },
    hubble: hubble?.enabled ? hubble : undefined,
    hubbleInPod: hubble,
  };
}

function poolOf(family: IpFamily, given: readonly string[], maskSize: number | undefined): Pool {
  const ranges = unlessEmpty(rangesOf(family, given)) ?? [FALLBACK_POOLS[family]];
  const prefixes = ranges.map((range) => Number(range.split('/')[1]));
  // A node's range lies inside the pool, and Cilium cuts a pool into at most 2^16 of them.
  const usual = Math.min(family === 'ipv4' ? 24 : 120, Math.min(...prefixes) + 16);
  return { ranges, maskSize: maskSize ?? Math.max(usual, ...prefixes) };
}

function capabilitiesOf(given: Partial<Capabilities>, { has }: CiliumVersion, loadsModules: boolean): Capabilities {
  const system = [...when(loadsModules, 'SYS_MODULE'), 'SYS_ADMIN', 'SYS_RESOURCE'];
  const network = ['CHOWN', 'KILL', 'NET_ADMIN', 'NET_RAW', 'IPC_LOCK'];
  const files = ['DAC_OVERRIDE', 'FOWNER', 'SETGID', 'SETUID', ...when(has('syslog'), 'SYSLOG')];
  const onHost = ['SYS_ADMIN', 'SYS_CHROOT', 'SYS_PTRACE'];
  return {
    agent: given.agent ?? [...network, ...system, ...files],
    mountCgroup: given.mountCgroup ?? onHost,
    applySysctls: given.applySysctls ?? onHost,
    cleanState: given.cleanState ?? ['NET_ADMIN', ...system],
  };
}

export function installerResources({ has }: CiliumVersion): Settings['cni']['resources'] {
  return {
    requests: { cpu: '100m', memory: '10Mi' },
    ...(has('cniInstallerLimits') && { limits: { cpu: '1', memory: '1Gi' } }),
  };
}

export function rangesOf(family: IpFamily, ranges: readonly string[]): string[] {
  return ranges.filter((range) => familyOf(range) === family);
}

/** Whether Cilium itself gives pods their interfaces. `portmap` runs after Cilium; the other modes, before it. */
export function isPodNetwork({ cni }: Settings): boolean {
  return cni.chainingMode === 'none' || cni.chainingMode === 'portmap';
}

export function loopback({ ipv4 }: Settings): string {
  return ipv4 ? '127.0.0.1' : '::1';
}
