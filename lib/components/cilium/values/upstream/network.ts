/** Addresses, routing, the datapath and policy. */
import { isList, show, type IpFamily } from '../../../../kit';
import { BadValue, commaList, onlyIn, same, under, type Draft, type Row, type Rows } from '../../../../kit/values';
import { FALLBACK_POOLS } from '../../settings';
import { versions, type CiliumVersion } from '../../versions';
import { fills, refuseIpsec, setOption, unset, words } from '../common';
import * as r from './rows';
import { follow } from './switches';

const POOL_KEYS: Record<IpFamily, string> = {
  ipv4: 'ipam.operator.clusterPoolIPv4',
  ipv6: 'ipam.operator.clusterPoolIPv6',
};
const STRICT = 'encryption.strictMode';

const size = (to: string): Row => r.orUnset(`maps.${to}`, 'number');
const strictRows = (block: string): Rows =>
  under(block, 'strictEncryption', {
    enabled: fills('egress'),
    cidr: fills('egress.range'),
    allowRemoteNodeIdentities: fills('egress.allowRemoteNodes'),
  });

function preAllocation(value: unknown): unknown {
  const pairs = commaList(r.ofType(value, 'string')).map((pair) => /^(.+)=(\d+)$/.exec(String(pair)) ?? []);
  if (pairs.some((pair) => pair.length === 0))
    throw new BadValue(`must be as "default=8,other=4", not ${show(value)}.`);
  return Object.fromEntries(pairs.map(([, pool = '', count]) => [pool, Number(count)]));
}

export function networkKeys({ has }: CiliumVersion): Rows {
  return {
    'ipv4.enabled': r.ifNull('ipv4', 'boolean', false),
    'ipv6.enabled': 'ipv6',
    'k8s.requireIPv4PodCIDR': 'requirePodRanges.ipv4',
    'k8s.requireIPv6PodCIDR': 'requirePodRanges.ipv6',
    'ipam.mode': 'ipam',
    'ipam.multiPoolPreAllocation': { to: 'multiPool.preAllocation', read: preAllocation },
    'ipam.operator.autoCreateCiliumPodIPPools': 'multiPool.pools',
    [`${POOL_KEYS.ipv4}PodCIDRList`]: fills('poolRanges'),
    [`${POOL_KEYS.ipv6}PodCIDRList`]: fills('poolRanges'),
    [`${POOL_KEYS.ipv4}MaskSize`]: 'poolMaskSizes.ipv4',
    [`${POOL_KEYS.ipv6}MaskSize`]: 'poolMaskSizes.ipv6',
    'eni.enabled': fills('eni'),
    ...under('eni', 'eni', {
      iamRole: 'iamRole',
      awsReleaseExcessIPs: 'releaseExcessIps',
      awsEnablePrefixDelegation: 'prefixDelegation',
      eniTags: 'tags',
      subnetIDsFilter: 'subnetIds',
      subnetTagsFilter: 'subnetTags',
    }),

    routingMode: 'routing.mode',
    tunnelProtocol: r.orUnset('routing.tunnelProtocol', 'string'),
    tunnelPort: r.orUnset('routing.tunnelPort', 'number'),
    autoDirectNodeRoutes: r.loose('routing.autoDirectNodeRoutes'),
    directRoutingSkipUnreachable: 'routing.skipUnreachableNodes',
    'endpointRoutes.enabled': r.loose('routing.endpointRoutes'),
    installNoConntrackIptablesRules: 'routing.skipConntrack',
    ipv4NativeRoutingCIDR: 'routing.ipv4Range',
    ipv6NativeRoutingCIDR: 'routing.ipv6Range',
    MTU: r.orUnset('mtu', 'number'),
    'pmtuDiscovery.enabled': 'pathMtuDiscovery',
    enableIPv4BIGTCP: 'bigTcp.ipv4',
    enableIPv6BIGTCP: 'bigTcp.ipv6',
    // Where the chart has no default to remove, a null is written as empty text.
    devices: { to: 'devices', read: (value) => words(value) ?? (has('statedDevices') ? undefined : []) },
    forceDeviceDetection: 'forceDeviceDetection',
    'l2NeighDiscovery.enabled': 'neighborDiscovery',
    'sctp.enabled': 'sctp',
    enableIdentityMark: r.loose('identityMark'),
    'daemon.enableSourceIPVerification': 'verifySourceIp',
    'bandwidthManager.enabled': fills('bandwidthManager'),
    ...under('bandwidthManager', 'bandwidthManager', same('bbr', 'bbrHostNamespaceOnly')),

    enableIPv4Masquerade: 'masquerade.ipv4',
    enableIPv6Masquerade: r.ifNull('masquerade.ipv6', 'boolean', false),
    'bpf.masquerade': 'masquerade.bpf',
    egressMasqueradeInterfaces: { to: 'masquerade.interfaces', read: words },
    'ipMasqAgent.enabled': fills('masquerade.agent'),
    'ipMasqAgent.config': 'masquerade.agent.config',
    'egressGateway.enabled': fills('egressGateway'),
    'egressGateway.reconciliationTriggerInterval': 'egressGateway.reconcileInterval',

    bpfClockProbe: r.ifNull('bpf.clockProbe', 'boolean', true),
    ...under('bpf', 'bpf', {
      ...same('datapathMode', 'tproxy', 'hostLegacyRouting', 'vlanBypass'),
      'autoMount.enabled': 'autoMount',
      enableTCX: 'tcx',
      ctAccounting: 'conntrackAccounting',
      preallocateMaps: 'maps.preallocate',
      'distributedLRU.enabled': 'maps.distributedLru',
      mapDynamicSizeRatio: r.orUnset('maps.dynamicSizeRatio', 'number', 'string'),
      lbMapMax: 'maps.loadBalancer',
      policyMapMax: 'maps.policy',
      ctTcpMax: size('conntrackTcp'),
      ctAnyMax: size('conntrackAny'),
      natMax: size('nat'),
      neighMax: size('neighbors'),
      nodeMapMax: size('nodes'),
      'events.drop.enabled': 'events.drop',
      'events.policyVerdict.enabled': 'events.policyVerdict',
      'events.trace.enabled': 'events.trace',
      monitorAggregation: 'events.aggregation',
      monitorInterval: { to: 'events.aggregationInterval', read: (value) => r.ofType(value, 'string') || '0s' },
      monitorFlags: 'events.aggregationFlags',
    }),

    'encryption.enabled': fills('wireguard'),
    'encryption.type': fills('wireguard'),
    'encryption.nodeEncryption': 'wireguard.nodeEncryption',
    'encryption.wireguard.persistentKeepalive': {
      to: 'wireguard.persistentKeepalive',
      read: (value) => r.ofType(value, 'string') || false,
    },
    ...onlyIn(versions.having('plainStrictMode'), strictRows(STRICT)),
    ...onlyIn(versions.having('directedStrictMode'), strictRows(`${STRICT}.egress`)),
    [`${STRICT}.ingress.enabled`]: 'strictEncryption.ingress',

    ...POLICY_KEYS,
  };
}

const POLICY_KEYS: Rows = {
  policyEnforcementMode: {
    to: 'policy.enforcement',
    read: (value) => (typeof value === 'string' ? value.toLowerCase() : (r.ofType(value, 'string') ?? undefined)),
  },
  policyAuditMode: r.loose('policy.auditMode'),
  policyCIDRMatchMode: { to: 'policy.cidrMatchMode', read: (value) => words(value) ?? undefined },
  'authentication.enabled': 'policy.authentication',
  localRedirectPolicy: fills('policy.localRedirect'),
  'localRedirectPolicies.enabled': fills('policy.localRedirect'),
  'hostFirewall.enabled': 'hostFirewall',
  ...under('tls', 'policy', r.SECRETS_ROWS),
  'tls.secretSync.enabled': r.ifNull('policy.syncSecrets', 'boolean', undefined),
  'tls.readSecretsOnlyFromSecretsNamespace': {
    to: 'policy.readAllSecrets',
    read: (value) => r.ofType(value, 'boolean') === false,
  },
  secretsNamespaceLabels: 'secretsNamespaces.labels',
  secretsNamespaceAnnotations: 'secretsNamespaces.annotations',
  ...under('dnsProxy', 'dnsProxy', {
    dnsRejectResponseCode: 'rejectResponse',
    enableDnsCompression: 'compression',
    endpointMaxIpPerHostname: 'maxAddressesPerName',
    idleConnectionGracePeriod: 'idleConnectionGracePeriod',
    minTtl: r.orUnset('minTtl', 'number'),
    proxyResponseMaxDelay: 'maxResponseDelay',
    enableTransparentMode: r.loose('transparent'),
  }),
};

export function finishNetwork(draft: Draft, upstream: CiliumVersion, since: (minor: number) => boolean): void {
  if (follow(draft, 'eni', 'eni.enabled')) finishEni(draft, upstream, since);
  finishPools(draft);
  follow(draft, 'bandwidthManager', 'bandwidthManager.enabled');
  follow(draft, 'masquerade.agent', 'ipMasqAgent.enabled');
  // The chart writes the interval even without the gateway.
  const interval = draft.get('egressGateway.reconcileInterval') ?? '1s';
  if (!follow(draft, 'egressGateway', 'egressGateway.enabled') && interval !== '1s') {
    setOption(draft, 'egress-gateway-reconciliation-trigger-interval', interval);
  }
  if (upstream.has('statedDevices') && draft.value('devices') === null) setOption(draft, 'devices', null);

  follow(draft, 'wireguard', 'encryption.enabled');
  refuseIpsec(draft, '');
  const strict = [`${STRICT}.egress`, STRICT].find((block) => r.flag(draft, `${block}.enabled`));
  if (strict) {
    const range = r.text(draft, `${strict}.cidr`);
    draft.set(
      'strictEncryption.egress',
      { allowRemoteNodes: r.flag(draft, `${strict}.allowRemoteNodeIdentities`) },
      strict,
    );
    draft.set('strictEncryption.egress.range', range, `${strict}.cidr`);
  }

  const redirect = ['localRedirectPolicy', 'localRedirectPolicies.enabled'].find((key) => r.flag(draft, key));
  if (redirect) draft.set('policy.localRedirect', true, redirect);
  if (!since(17) && draft.get('policy.syncSecrets') === undefined) {
    draft.set('policy.syncSecrets', false, 'upgradeCompatibility');
  }
}

/** The prop `eni` brings its modes with it. The chart's key does so only from 1.19. */
function finishEni(draft: Draft, { has }: CiliumVersion, since: (minor: number) => boolean): void {
  const otherwise = (setting: string, value: unknown, key: string): void => {
    if (draft.get(setting) === undefined) draft.set(setting, value, key);
  };
  if (!since(18)) otherwise('masquerade.ipv4', true, 'upgradeCompatibility');
  if (has('eniSetsModes')) return unset(draft, 'ipam');
  otherwise('ipam', 'cluster-pool', 'ipam.mode');
  otherwise('routing.mode', 'tunnel', 'routingMode');
}

/** The chart's pools ignore the pod range, and a running cluster's pool must not move. */
function finishPools(draft: Draft): void {
  const mode = draft.get('ipam') ?? (draft.get('eni') ? 'eni' : 'cluster-pool');
  if (mode !== 'multi-pool') unset(draft, 'multiPool.pools');
  const families = (['ipv4', 'ipv6'] as const).map((family) => {
    const key = `${POOL_KEYS[family]}PodCIDRList`;
    const given = draft.read(key, (value) => words(r.ofType(value, 'list', 'string')));
    return { family, key, ranges: isList(given) ? given : [] };
  });
  if (mode !== 'cluster-pool') return unset(draft, 'poolMaskSizes');
  const stated = families.find(({ ranges }) => ranges.length > 0);
  if (!stated && draft.get('cluster.network.pods') === undefined) return;
  const all = stated ? families.flatMap(({ ranges }) => ranges) : Object.values(FALLBACK_POOLS);
  draft.set('poolRanges', all, stated?.key ?? 'ipam.mode');
  for (const { family } of families) {
    const setting = `poolMaskSizes.${family}`;
    draft.set(setting, draft.get(setting) ?? (family === 'ipv4' ? 24 : 120), `${POOL_KEYS[family]}MaskSize`);
  }
}
