import type { IpFamily } from '../../kube/address';
import { unlessEmpty } from '../../kube/json';
import { FIXED_CONFIG } from './fixed-config';
import { FALLBACK_POOLS, isPodNetwork, rangesOf, type Settings } from './settings';
import { CNI_CONFIG_FOLDER, CNI_CONFIG_KEY } from './shared';

/** Undefined leaves a key out, and a list is joined with spaces. */
type Entries = Record<string, string | number | boolean | string[] | undefined>;

/** The data of `cilium-config`, which both the agent and the operator read. */
export function configData(settings: Settings): Record<string, string> {
  const entries: Entries = {
    'cluster-name': settings.clusterName,
    'cluster-id': settings.clusterId,
    ...datapath(settings),
    ...addresses(settings),
    ...cniPlugin(settings),
    ...services(settings),
    ...observability(settings),
    ...FIXED_CONFIG,
    ...settings.extraConfig,
  };
  return Object.fromEntries(
    Object.entries(entries).flatMap(([key, value]) => (value === undefined ? [] : [[key, [value].flat().join(' ')]])),
  );
}

function datapath(settings: Settings): Entries {
  const { routing, masquerade, wireguard } = settings;
  return {
    'routing-mode': routing.mode,
    'tunnel-protocol': routing.tunnelProtocol,
    'auto-direct-node-routes': routing.autoDirectNodeRoutes,
    'ipv4-native-routing-cidr': routing.ipv4Range,
    'ipv6-native-routing-cidr': routing.ipv6Range,
    'enable-ipv4-masquerade': masquerade.ipv4,
    'enable-ipv6-masquerade': masquerade.ipv6,
    'enable-bpf-masquerade': masquerade.bpf,
    mtu: settings.mtu,
    devices: settings.devices,
    'force-device-detection': settings.forceDeviceDetection || undefined,
    'enable-sctp': settings.sctp,
    'enable-source-ip-verification': settings.verifySourceIp,
    'enable-host-firewall': settings.hostFirewall || undefined,
    'cgroup-root': settings.cgroup.hostRoot,
    'enable-wireguard': wireguard && true,
    'wireguard-persistent-keepalive': wireguard?.persistentKeepalive || undefined,
    'encrypt-node': wireguard?.nodeEncryption || undefined,
  };
}

function addresses({ ipam, ipv6, poolRanges }: Settings): Entries {
  return {
    ipam,
    'enable-ipv6': ipv6,
    ...(ipam === 'cluster-pool' && { ...pool('ipv4', poolRanges), ...(ipv6 && pool('ipv6', poolRanges)) }),
    'auto-create-cilium-pod-ip-pools': ipam === 'multi-pool' ? '' : undefined,
  };
}

function pool(family: IpFamily, given: readonly string[]): Entries {
  const ranges = unlessEmpty(rangesOf(family, given)) ?? [FALLBACK_POOLS[family]];
  const prefixes = ranges.map((range) => Number(range.split('/')[1]));
  // A node's range lies inside the pool, and Cilium cuts a pool into at most 2^16 of them.
  const usual = Math.min(family === 'ipv4' ? 24 : 120, Math.min(...prefixes) + 16);
  return {
    [`cluster-pool-${family}-cidr`]: ranges,
    [`cluster-pool-${family}-mask-size`]: Math.max(usual, ...prefixes),
  };
}

function cniPlugin(settings: Settings): Entries {
  const { chainingMode, chainingTarget, customConf, configMap, exclusive } = settings.cni;
  const chain: Entries = {
    'cni-chaining-mode': chainingMode,
    'enable-host-legacy-routing': true,
    'enable-identity-mark': settings.identityMark,
    'enable-local-node-route': isPodNetwork(settings) ? undefined : false,
  };
  return {
    ...(chainingMode === 'none' ? { 'dnsproxy-enable-transparent-mode': true } : chain),
    'cni-chaining-target': chainingTarget,
    'enable-endpoint-health-checking': isPodNetwork(settings),
    'custom-cni-conf': customConf,
    'read-cni-conf': configMap && `${CNI_CONFIG_FOLDER}/${CNI_CONFIG_KEY}`,
    'write-cni-conf-when-ready': configMap || !customConf ? '/host/etc/cni/net.d/05-cilium.conflist' : undefined,
    ...(!customConf && { 'cni-exclusive': exclusive, 'cni-log-file': '/var/run/cilium/cilium-cni.log' }),
  };
}

function services({ kubeProxyReplacement, nodePort, loadBalancer, l2Announcements }: Settings): Entries {
  return {
    'kube-proxy-replacement': kubeProxyReplacement,
    ...(kubeProxyReplacement
      ? { 'kube-proxy-replacement-healthz-bind-address': '' }
      : { 'enable-node-port': nodePort }),
    'bpf-lb-algorithm': loadBalancer.algorithm,
    'enable-service-topology': loadBalancer.serviceTopology,
    'enable-l2-announcements': l2Announcements && true,
    'l2-announcements-lease-duration': l2Announcements?.leaseDuration,
    'l2-announcements-renew-deadline': l2Announcements?.leaseRenewDeadline,
    'l2-announcements-retry-period': l2Announcements?.leaseRetryPeriod,
  };
}

function observability({ debug, debugVerbose, agent, operator }: Settings): Entries {
  return {
    debug,
    'debug-verbose': debugVerbose,
    ...(agent.metrics && {
      'prometheus-serve-addr': `:${agent.metrics.port}`,
      metrics: unlessEmpty(agent.metrics.changes),
      'controller-group-metrics': ['write-cni-file', 'sync-host-ips', 'sync-lb-maps-with-k8s-services'],
    }),
    ...(operator.metrics && { 'operator-prometheus-serve-addr': `:${operator.metrics.port}`, 'enable-metrics': true }),
  };
}
