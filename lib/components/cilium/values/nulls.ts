/** A null removes a default of the chart. For these keys, that takes an option out of `cilium-config`. */
import { isMap } from '../../../kit';
import type { Draft } from '../../../kit/values';
import { setOption } from './common';

const WHEN_NULL: Readonly<Record<string, string>> = {
  'authentication.enabled': 'mesh-auth-enabled',
  autoDirectNodeRoutes: 'auto-direct-node-routes',
  'bpf.datapathMode': 'datapath-mode',
  'bpf.distributedLRU.enabled': 'bpf-distributed-lru',
  'bpf.enableTCX': 'enable-tcx',
  'bpf.events.drop.enabled': 'bpf-events-drop-enabled',
  'bpf.events.policyVerdict.enabled': 'bpf-events-policy-verdict-enabled',
  'bpf.events.trace.enabled': 'bpf-events-trace-enabled',
  'bpf.lbAlgorithmAnnotation': 'bpf-lb-algorithm-annotation',
  'bpf.lbExternalClusterIP': 'bpf-lb-external-clusterip',
  'bpf.lbMapMax': 'bpf-lb-map-max',
  'bpf.lbModeAnnotation': 'bpf-lb-mode-annotation',
  'bpf.lbSourceRangeAllTypes': 'bpf-lb-source-range-all-types',
  'bpf.monitorAggregation': 'monitor-aggregation',
  'bpf.monitorFlags': 'monitor-aggregation-flags',
  'bpf.policyMapMax': 'bpf-policy-map-max',
  'cluster.id': 'cluster-id',
  'cni.customConf': 'custom-cni-conf',
  'cni.exclusive': 'cni-exclusive',
  'daemon.enableSourceIPVerification': 'enable-source-ip-verification',
  'debug.enabled': 'debug',
  'debug.verbose': 'debug-verbose',
  directRoutingSkipUnreachable: 'direct-routing-skip-unreachable',
  'dnsProxy.enableDnsCompression': 'tofqdns-enable-dns-compression',
  'dnsProxy.enableTransparentMode': 'dnsproxy-enable-transparent-mode',
  enableIPv4BIGTCP: 'enable-ipv4-big-tcp',
  enableIPv6BIGTCP: 'enable-ipv6-big-tcp',
  enableIPv6Masquerade: 'enable-ipv6-masquerade',
  enableLBIPAM: 'enable-lb-ipam',
  'hostFirewall.enabled': 'enable-host-firewall',
  'ipv6.enabled': 'enable-ipv6',
  'k8s.requireIPv4PodCIDR': 'k8s-require-ipv4-pod-cidr',
  'k8s.requireIPv6PodCIDR': 'k8s-require-ipv6-pod-cidr',
  'l2NeighDiscovery.enabled': 'enable-l2-neigh-discovery',
  l7Proxy: 'enable-l7-proxy',
  'loadBalancer.acceleration': 'bpf-lb-acceleration',
  'loadBalancer.algorithm': 'bpf-lb-algorithm',
  'loadBalancer.serviceTopology': 'enable-service-topology',
  'nodePort.addresses': 'nodeport-addresses',
  'nodePort.enableHealthCheck': 'enable-health-check-nodeport',
  'nodePort.enabled': 'enable-node-port',
  policyCIDRMatchMode: 'policy-cidr-match-mode',
  policyEnforcementMode: 'enable-policy',
  'sctp.enabled': 'enable-sctp',
  'socketLB.enabled': 'bpf-lb-sock',
};

/** For these, empty text and zero do so too. */
const WHEN_EMPTY: Readonly<Record<string, string>> = {
  'dnsProxy.dnsRejectResponseCode': 'tofqdns-dns-reject-response-code',
  'dnsProxy.endpointMaxIpPerHostname': 'tofqdns-endpoint-max-ip-per-hostname',
  'dnsProxy.idleConnectionGracePeriod': 'tofqdns-idle-connection-grace-period',
  'dnsProxy.proxyResponseMaxDelay': 'tofqdns-proxy-response-max-delay',
};

/** The option that a value of a key removes, if it does. */
export function optionRemovedBy(key: string, value: unknown): string | undefined {
  if (value === null) return WHEN_NULL[key] ?? WHEN_EMPTY[key];
  return value === '' || value === 0 ? WHEN_EMPTY[key] : undefined;
}

export function removeOptions(draft: Draft, prefix: string): void {
  const own = draft.value(`${prefix}extraConfig`);
  for (const [option, value] of Object.entries(isMap(own) ? own : {})) {
    if (value === null) setOption(draft, option, null);
  }
  for (const key of Object.keys({ ...WHEN_NULL, ...WHEN_EMPTY })) {
    const option = optionRemovedBy(key, draft.value(prefix + key));
    if (option) setOption(draft, option, null);
  }
}
