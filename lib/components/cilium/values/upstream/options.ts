/** The keys of the chart that write one option of `cilium-config` and nothing else. They go to `extraConfig`. */
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { isList, isMap, props as p, show, type JsonMap } from '../../../../kit';
import { BadValue, onlyIn, type Draft, type Rows } from '../../../../kit/values';
import { CONTROLLER_GROUPS } from '../../shared';
import { versions, type CiliumVersion, type Feature } from '../../versions';
import { fills, setOption } from '../common';

/** The values that a key takes. */
interface Kind {
  readonly schema: z.ZodType;
  /** Completes "must be ...". */
  readonly expected: string;
  /** What the items of a list are joined with. */
  readonly separator?: string;
}

const SWITCH: Kind = { schema: z.boolean(), expected: 'true or false' };
const COUNT: Kind = { schema: p.count, expected: 'a whole number' };
const RATIO: Kind = { schema: z.number().min(0).max(1), expected: 'a number from 0 to 1' };
const TEXT: Kind = { schema: z.string(), expected: 'text' };
const DURATION: Kind = { schema: p.duration.or(z.literal('')), expected: 'a duration such as "30s"' };
const MAP: Kind = { schema: p.mapOf(z.string()), expected: 'a map of text' };
const WORDS: Kind = { schema: z.array(z.string()), expected: 'a list of text', separator: ' ' };
const ITEMS: Kind = { ...WORDS, separator: ',' };
const oneOf = (...values: string[]): Kind => ({ schema: z.enum(values), expected: values.map(show).join(' or ') });

export interface Option {
  readonly name: string;
  readonly kind: Kind;
  /** The chart's default, if it has one. */
  readonly standard?: unknown;
  /** What is written for false, zero or an empty value: by default itself, and with `null` nothing. */
  readonly ifEmpty?: string | null;
  /** Whether the chart writes the option at all, given the props that have been read. */
  readonly applies?: (draft: Draft, upstream: CiliumVersion) => boolean;
  /** The feature of the versions that have the key. */
  readonly needs?: Feature;
}

type Options = Readonly<Record<string, Option>>;

const always = (name: string, kind: Kind, standard?: unknown): Option => ({ name, kind, standard });
const ifSet = (name: string, kind: Kind, standard?: unknown): Option => ({ name, kind, standard, ifEmpty: null });
const period = (name: string, standard: string): Option => ({ name, kind: DURATION, standard, ifEmpty: '0s' });

function each(more: Pick<Option, 'applies' | 'needs'>, options: Options): Options {
  return Object.fromEntries(Object.entries(options).map(([key, option]) => [key, { ...option, ...more }]));
}

const withProp = (prop: string): Pick<Option, 'applies'> => ({ applies: (draft) => Boolean(draft.get(prop)) });

const DATAPATH: Options = {
  'bpf.authMapMax': ifSet('bpf-auth-map-max', COUNT),
  'bpf.disableExternalIPMitigation': ifSet('disable-external-ip-mitigation', SWITCH),
  'bpf.policyStatsMapMax': always('bpf-policy-stats-map-max', COUNT, 65536),
  'bpf.root': always('bpf-root', TEXT, '/sys/fs/bpf'),
  'cni.enableRouteMTUForCNIChaining': ifSet('enable-route-mtu-for-cni-chaining', SWITCH),
  'cni.externalRouting': always('cni-external-routing', SWITCH),
  conntrackGCInterval: ifSet('conntrack-gc-interval', DURATION),
  conntrackGCMaxInterval: ifSet('conntrack-gc-max-interval', DURATION),
  disableIptablesFeederRules: always('disable-iptables-feeder-rules', WORDS),
  'egressGateway.maxPolicyEntries': ifSet('egress-gateway-policy-map-max', COUNT),
  enableMasqueradeRouteSource: always('enable-masquerade-to-route-source', SWITCH, false),
  enableXTSocketFallback: always('enable-xt-socket-fallback', SWITCH, true),
  fragmentTracking: always('enable-ipv4-fragment-tracking', SWITCH),
  iptablesLockTimeout: always('iptables-lock-timeout', DURATION),
  iptablesRandomFully: always('iptables-random-fully', SWITCH, false),
  'nat46x64Gateway.enabled': ifSet('enable-nat46x64-gateway', SWITCH),
  tunnelSourcePortRange: ifSet('tunnel-source-port-range', TEXT, '0-0'),
  underlayProtocol: ifSet('underlay-protocol', oneOf('', 'ipv4', 'ipv6')),
  'vtep.enabled': always('enable-vtep', SWITCH, false),
  'vtep.cidr': always('vtep-cidr', TEXT, ''),
  'vtep.endpoint': always('vtep-endpoint', TEXT, ''),
  'vtep.mac': always('vtep-mac', TEXT, ''),
  'vtep.mask': always('vtep-mask', TEXT, ''),
};

const ADDRESSES: Options = {
  'eni.gcInterval': ifSet('eni-gc-interval', DURATION),
  'eni.gcTags': ifSet('eni-gc-tags', MAP),
  ...each(withProp('eni'), {
    'eni.ec2APIEndpoint': always('ec2-api-endpoint', TEXT, ''),
    'eni.instanceTagsFilter': ifSet('instance-tags-filter', ITEMS),
  }),
  ...each(
    { needs: 'meshDefaults', ...withProp('eni') },
    {
      'eni.nodeSpec.deleteOnTermination': always('eni-delete-on-termination', SWITCH),
      'eni.nodeSpec.disablePrefixDelegation': ifSet('eni-disable-prefix-delegation', SWITCH),
      'eni.nodeSpec.excludeInterfaceTags': ifSet('eni-exclude-interface-tags', ITEMS),
      'eni.nodeSpec.firstInterfaceIndex': always('eni-first-interface-index', COUNT),
      'eni.nodeSpec.securityGroups': ifSet('eni-security-groups', ITEMS),
      'eni.nodeSpec.securityGroupTags': ifSet('eni-security-group-tags', ITEMS),
      'eni.nodeSpec.subnetIDs': ifSet('eni-subnet-ids', ITEMS),
      'eni.nodeSpec.subnetTags': ifSet('eni-subnet-tags', ITEMS),
      'eni.nodeSpec.usePrimaryAddress': ifSet('eni-use-primary-address', SWITCH),
    },
  ),
  ...each(
    { needs: 'meshDefaults' },
    {
      'ipam.nodeSpec.ipamMaxAllocate': always('ipam-max-allocate', COUNT),
      'ipam.nodeSpec.ipamMinAllocate': always('ipam-min-allocate', COUNT),
      'ipam.nodeSpec.ipamPreAllocate': always('ipam-pre-allocate', COUNT),
      'ipam.nodeSpec.ipamStaticIPTags': ifSet('ipam-static-ip-tags', ITEMS),
    },
  ),
};

const SERVICES: Options = {
  'k8s.serviceProxyName': always('k8s-service-proxy-name', TEXT),
  'localRedirectPolicies.addressMatcherCIDRs': ifSet('lrp-address-matcher-cidrs', ITEMS),
  'nodePort.autoProtectPortRange': always('enable-auto-protect-node-port-range', SWITCH, true),
  'nodePort.bindProtection': always('node-port-bind-protection', SWITCH, true),
  'nodePort.enableHealthCheckLoadBalancerIP': always('enable-health-check-loadbalancer-ip', SWITCH, false),
  serviceNoBackendResponse: ifSet('service-no-backend-response', oneOf('reject', 'drop'), 'reject'),
  'socketLB.tracing': always('trace-sock', SWITCH),
  ...each(withProp('bgp'), {
    'bgpControlPlane.routerIDAllocation.ipPool': always('bgp-router-id-allocation-ip-pool', TEXT, ''),
    'bgpControlPlane.routerIDAllocation.mode': always(
      'bgp-router-id-allocation-mode',
      oneOf('default', 'ip-pool'),
      'default',
    ),
    'bgpControlPlane.legacyOriginAttribute.enabled': {
      ...always('enable-bgp-legacy-origin-attribute', SWITCH, false),
      needs: 'legacyOrigin',
    },
  }),
};

const POLICY: Options = {
  'authentication.gcInterval': period('mesh-auth-gc-interval', '5m0s'),
  'authentication.queueSize': always('mesh-auth-queue-size', COUNT, 1024),
  'authentication.rotatedIdentitiesQueueSize': always('mesh-auth-rotated-identities-queue-size', COUNT, 1024),
  'clustermesh.policyDefaultLocalCluster': always('policy-default-local-cluster', SWITCH),
  dnsPolicyUnloadOnShutdown: always('dns-policy-unload-on-shutdown', SWITCH),
  'dnsProxy.maxDeferredConnectionDeletes': ifSet('tofqdns-max-deferred-connection-deletes', COUNT, 10000),
  'dnsProxy.preAllocateIdentities': always('tofqdns-preallocate-identities', SWITCH, true),
  'dnsProxy.preCache': ifSet('tofqdns-pre-cache', TEXT),
  'dnsProxy.proxyPort': ifSet('tofqdns-proxy-port', COUNT),
  'dnsProxy.socketLingerTimeout': always('dnsproxy-socket-linger-timeout', COUNT, 10),
  enableNonDefaultDenyPolicies: always('enable-non-default-deny-policies', SWITCH, true),
  endpointLockdownOnMapOverflow: always('enable-endpoint-lockdown-on-policy-overflow', SWITCH, false),
  'envoy.httpRetryCount': always('http-retry-count', COUNT, 3),
  'envoy.log.accessLogBufferSize': ifSet('envoy-access-log-buffer-size', COUNT, 4096),
  'envoy.policyRestoreTimeoutDuration': ifSet('envoy-policy-restore-timeout', DURATION),
  identityChangeGracePeriod: ifSet('identity-change-grace-period', DURATION),
  'k8sNetworkPolicy.enabled': always('enable-k8s-networkpolicy', SWITCH, true),
  labels: always('labels', TEXT),
  nodeLabels: always('node-labels', TEXT),
  nodeSelectorLabels: always('enable-node-selector-labels', SWITCH, false),
  'operator.identityGCInterval': period('identity-gc-interval', '15m0s'),
  'operator.identityHeartbeatTimeout': period('identity-heartbeat-timeout', '30m0s'),
  'wellKnownIdentities.enabled': { ...always('enable-well-known-identities', SWITCH, false), ifEmpty: 'false' },
};

const PROGRAMS: Options = {
  apiRateLimit: ifSet('api-rate-limit', TEXT),
  'bpf.events.default.burstLimit': ifSet('bpf-events-default-burst-limit', COUNT),
  'bpf.events.default.rateLimit': ifSet('bpf-events-default-rate-limit', COUNT),
  cleanBpfState: ifSet('clean-cilium-bpf-state', SWITCH),
  cleanState: ifSet('clean-cilium-state', SWITCH),
  clusterHealthPort: always('cluster-health-port', COUNT),
  connectivityProbeFrequencyRatio: always('connectivity-probe-frequency-ratio', RATIO),
  crdWaitTimeout: ifSet('crd-wait-timeout', DURATION),
  'debug.metricsSamplingInterval': always('metrics-sampling-interval', DURATION, '5m'),
  disableEnvoyVersionCheck: always('disable-envoy-version-check', SWITCH),
  'endpointHealthChecking.enabled': { ...always('enable-endpoint-health-checking', SWITCH, true), ifEmpty: 'false' },
  healthCheckICMPFailureThreshold: ifSet('health-check-icmp-failure-threshold', COUNT, 3),
  healthChecking: always('enable-health-checking', SWITCH, true),
  'ipam.ciliumNodeUpdateRate': ifSet('ipam-cilium-node-update-rate', DURATION, '15s'),
  'ipam.operator.externalAPILimitBurstSize': ifSet('limit-ipam-api-burst', COUNT),
  'ipam.operator.externalAPILimitQPS': ifSet('limit-ipam-api-qps', COUNT),
  logOptions: ifSet('log-opt', MAP),
  logSystemLoad: ifSet('log-system-load', SWITCH),
  'nat.mapStatsEntries': always('nat-map-stats-entries', COUNT, 32),
  'nat.mapStatsInterval': always('nat-map-stats-interval', DURATION, '30s'),
  'operator.skipCRDCreation': ifSet('skip-crd-creation', SWITCH),
  synchronizeK8sNodes: always('synchronize-k8s-nodes', SWITCH, true),
  ...each(withProp('agent.metrics'), {
    'prometheus.controllerGroupMetrics': ifSet('controller-group-metrics', WORDS, CONTROLLER_GROUPS),
  }),
  ...each(
    { applies: (draft) => draft.get('hubble') !== false && draft.get('hubble.enabled') !== false },
    {
      'hubble.networkPolicyCorrelation.enabled': always('hubble-network-policy-correlation-enabled', SWITCH, true),
      'hubble.skipUnknownCGroupIDs': always('hubble-skip-unknown-cgroup-ids', SWITCH),
    },
  ),
};

const IN_SOME_VERSIONS: Options = {
  // Later charts keep this key, but no longer read it.
  enableInternalTrafficPolicy: {
    ...always('enable-internal-traffic-policy', SWITCH, true),
    applies: (_, { has }) => has('serviceSwitches'),
  },
  enableK8sEndpointSlice: { ...ifSet('enable-k8s-endpoint-slice', SWITCH), needs: 'serviceSwitches' },
  svcSourceRangeCheck: { ...ifSet('enable-svc-source-range-check', SWITCH, true), needs: 'serviceSwitches' },
  ...each(
    { needs: 'meshDefaults' },
    {
      'bpf.monitorTraceIPOption': ifSet('ip-tracing-option-type', COUNT),
      'bpf.policyMapPressureMetricsThreshold': always('bpf-policy-map-pressure-metrics-threshold', RATIO),
      enableNoServiceEndpointsRoutable: always('enable-no-service-endpoints-routable', SWITCH, true),
      'envoy.useOriginalSourceAddress': always('proxy-use-original-source-address', SWITCH, true),
      'operator.unmanagedPodWatcher.selector': always('pod-restart-selector', TEXT),
      'pmtuDiscovery.packetizationLayerPMTUDMode': always(
        'packetization-layer-pmtud-mode',
        oneOf('native', 'disabled', 'blackhole', 'always'),
        'blackhole',
      ),
      policyDenyResponse: ifSet('policy-deny-response', oneOf('none', 'icmp'), 'none'),
    },
  ),
  enableTunnelBIGTCP: { ...always('enable-tunnel-big-tcp', SWITCH, false), needs: 'tunnelBigTcp' },
  ...each(
    { needs: 'driftDetection' },
    {
      'configDriftDetection.driftChecker': always('enable-drift-checker', SWITCH, true),
      'configDriftDetection.enabled': always('enable-dynamic-config', SWITCH, true),
      'configDriftDetection.ignoredKeys': ifSet('ignore-flags-drift-checker', ITEMS),
    },
  ),
  ...each(
    { needs: 'datapathPlugins' },
    {
      'envoy.clusterMaxPendingRequests': always('proxy-cluster-max-pending-requests', COUNT, 1024),
      'envoy.log.accessLogEnabled': always('envoy-access-log-enabled', SWITCH, true),
      'loadBalancer.reflectorWaitTime': always('lb-reflector-wait-time', DURATION),
      'nodePort.enableDynamicSourceLookup': always('enable-dynamic-source-lookup-nodeport', SWITCH, false),
    },
  ),
  ...each(
    { needs: 'remoteAddress', ...withProp('gatewayApi') },
    { 'gatewayAPI.useRemoteAddress': always('gateway-api-use-remote-address', SWITCH, true) },
  ),
  ...each(
    { needs: 'remoteAddress', ...withProp('ingress') },
    {
      'ingressController.hostNetwork.httpPort': always('ingress-hostnetwork-http-listener-port', COUNT, 0),
      'ingressController.hostNetwork.httpsPort': always('ingress-hostnetwork-https-listener-port', COUNT, 0),
      'ingressController.hostNetwork.tlsPassthroughPort': always(
        'ingress-hostnetwork-tls-passthrough-listener-port',
        COUNT,
        0,
      ),
      'ingressController.useRemoteAddress': always('ingress-use-remote-address', SWITCH, true),
      'ingressController.xffNumTrustedHops': always('ingress-default-xff-num-trusted-hops', COUNT, 0),
    },
  ),
};

export const OPTIONS: Options = { ...DATAPATH, ...ADDRESSES, ...SERVICES, ...POLICY, ...PROGRAMS, ...IN_SOME_VERSIONS };

export function optionKeys(): Rows {
  const rows = Object.entries(OPTIONS).flatMap(([key, { needs }]) => {
    const row = { [key]: fills('extraConfig') };
    return Object.entries(needs ? onlyIn(versions.having(needs), row) : row);
  });
  return Object.fromEntries(rows);
}

/** It runs last, since some options are written only while their feature is on. */
export function finishOptions(draft: Draft, upstream: CiliumVersion): void {
  for (const [key, option] of Object.entries(OPTIONS)) {
    if (option.needs && !upstream.has(option.needs)) continue;
    const written = draft.read(key, (value) => writtenFor(option, value));
    if (written !== undefined && (option.applies?.(draft, upstream) ?? true)) setOption(draft, option.name, written);
  }
}

/** `null` takes the option out, and undefined leaves it as it is. */
function writtenFor({ kind, standard, ifEmpty }: Option, value: unknown): unknown {
  if (value !== null && !kind.schema.safeParse(value, { jitless: true }).success) {
    throw new BadValue(`must be ${kind.expected}, not ${show(value)}.`);
  }
  if (isDeepStrictEqual(value, standard)) return undefined;
  const isEmpty = isList(value) || isMap(value) ? Object.keys(value).length === 0 : !value;
  if (isEmpty && ifEmpty === null && standard === undefined) return undefined;
  if (isEmpty && ifEmpty !== undefined) return ifEmpty;
  return isList(value) ? value.join(kind.separator) : isMap(value) ? sortedJson(value) : value;
}

function sortedJson(map: JsonMap): string {
  return JSON.stringify(map, Object.keys(map).sort());
}
