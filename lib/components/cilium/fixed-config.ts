import type { Entries } from './features/feature';
import { NOT_READY_TAINT } from './shared';
import type { CiliumVersion } from './versions';

/** The keys of `cilium-config` that no prop changes, in any version. `extraConfig` can. */
export const FIXED_CONFIG: Readonly<Record<string, string | number | boolean>> = {
  // Datapath
  'tunnel-source-port-range': '0-0',
  'enable-masquerade-to-route-source': false,
  'enable-xt-socket-fallback': true,
  'iptables-random-fully': false,
  'enable-vtep': false,
  'vtep-endpoint': '',
  'vtep-cidr': '',
  'vtep-mask': '',
  'vtep-mac': '',
  'bpf-root': '/sys/fs/bpf',

  // Nodes and the operator
  'synchronize-k8s-nodes': true,
  'ipam-cilium-node-update-rate': '15s',
  'agent-not-ready-taint-key': NOT_READY_TAINT,

  // Network policy
  'bpf-policy-stats-map-max': 65536,
  'enable-k8s-networkpolicy': true,
  'enable-endpoint-lockdown-on-policy-overflow': false,
  'enable-non-default-deny-policies': true,

  // Events, metrics and health
  'metrics-sampling-interval': '5m',
  'enable-health-check-loadbalancer-ip': false,
  'enable-health-checking': true,
  'health-check-icmp-failure-threshold': 3,
  'nat-map-stats-entries': 32,
  'nat-map-stats-interval': '30s',

  // Service load balancing
  'service-no-backend-response': 'reject',
  'node-port-bind-protection': true,
  'enable-auto-protect-node-port-range': true,

  // Cluster Mesh and mutual authentication
  'mesh-auth-queue-size': 1024,
  'mesh-auth-rotated-identities-queue-size': 1024,
  'mesh-auth-gc-interval': '5m0s',
  'max-connected-clusters': 255,
  'clustermesh-enable-endpoint-sync': false,
  'clustermesh-enable-mcs-api': false,

  // Envoy
  'proxy-initial-fetch-timeout': 30,
  'proxy-max-requests-per-connection': 0,
  'proxy-max-connection-duration-seconds': 0,
  'proxy-max-concurrent-retries': 128,
  'http-retry-count': 3,
  'envoy-base-id': 0,
  'envoy-access-log-buffer-size': 4096,

  // DNS proxy
  'dnsproxy-socket-linger-timeout': 10,
  'tofqdns-max-deferred-connection-deletes': 10000,
  'tofqdns-preallocate-identities': true,

  // Identities and garbage collection
  'identity-allocation-mode': 'crd',
  'identity-heartbeat-timeout': '30m0s',
  'identity-gc-interval': '15m0s',
  'cilium-endpoint-gc-interval': '5m0s',
  'nodes-gc-interval': '5m0s',
  'enable-well-known-identities': false,
  'enable-node-selector-labels': false,
  'identity-management-mode': 'agent',
};

/** Those in which the versions differ. */
export function versionConfig({ has }: CiliumVersion): Entries {
  return {
    'policy-default-local-cluster': has('meshDefaults'),
    ...(has('serviceSwitches') && { 'enable-internal-traffic-policy': true, 'enable-svc-source-range-check': true }),
    ...(has('driftDetection') && { 'enable-drift-checker': true, 'enable-dynamic-config': true }),
    ...(has('tunnelBigTcp') && { 'enable-tunnel-big-tcp': false }),
    ...(has('meshDefaults') && {
      'clustermesh-cache-ttl': '0s',
      'clustermesh-mcs-api-install-crds': true,
      'enable-no-service-endpoints-routable': true,
      'packetization-layer-pmtud-mode': 'blackhole',
      'policy-deny-response': 'none',
    }),
    ...(has('envoyLimits') && {
      'proxy-cluster-max-connections': 1024,
      'proxy-cluster-max-requests': 1024,
      'proxy-max-active-downstream-connections': 50000,
      'proxy-use-original-source-address': true,
    }),
    ...(has('datapathPlugins') && {
      'clustermesh-default-global-namespace': true,
      'datapath-plugins-state-dir': '/var/run/cilium/plugins',
      'enable-datapath-plugins': false,
      'enable-dynamic-source-lookup-nodeport': false,
    }),
    ...(has('aggregatedXds') && {
      'envoy-access-log-enabled': true,
      'envoy-node-locality-enabled': false,
      'proxy-cluster-max-pending-requests': 1024,
    }),
  };
}
