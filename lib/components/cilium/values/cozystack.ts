/** The values of Cozystack's wrapper around the Cilium chart. */
import { isDeepStrictEqual } from 'node:util';
import { valueAt } from '../../../kit';
import { isOn, orDefault, same, secretNames, under, type Draft, type Row, type Rows } from '../../../kit/values';
import { BEHIND_KUBE_OVN, KUBE_OVN } from '../chain';
import { FALLBACK_POOLS } from '../settings';
import { COZYSTACK_AGENT, versions } from '../versions';
import { fills, leaves, readImage, refuseIpsec, replicaCount, statedHost, switchFeature, unset, words } from './common';
import { removeOptions } from './nulls';

const UPSTREAM = "Give the values of Cilium's own chart, without `cilium:`, or turn it on with the construct's prop.";

function offIfNull(to: string): Row {
  return { to, read: (on) => on ?? false };
}

function workload(...imageKeys: string[]): Rows {
  const parts = ['repository', 'tag', 'useDigest', 'override', ...imageKeys];
  return {
    ...Object.fromEntries(parts.map((part) => [`image.${part}`, fills('image')])),
    'image.pullPolicy': 'pullPolicy',
    ...same('resources', 'tolerations', 'nodeSelector'),
    'prometheus.enabled': fills('metrics'),
    'prometheus.port': 'metrics.port',
    'prometheus.metricsService': 'metrics.service',
  };
}

export const COZYSTACK_KEYS: Rows = {
  _cluster: { ignored: 'the platform passes it to every release' },
  ...under('cilium', 'agent', {
    ...workload('digest'),
    ...same('extraArgs', 'extraEnv'),
    rollOutCiliumPods: offIfNull('restartOnConfigChange'),
    'prometheus.metrics': 'metrics.changes',
  }),
  ...under('cilium.operator', 'operator', {
    ...workload('suffix', 'genericDigest'),
    rollOutPods: offIfNull('restartOnConfigChange'),
    replicas: { to: 'replicas', read: replicaCount },
    tolerations: { to: 'tolerations', read: (list) => list ?? [] },
  }),
  ...under(
    'cilium.cni',
    'cni',
    same('chainingMode', 'chainingTarget', 'customConf', 'configMap', 'binPath', 'confPath', 'exclusive'),
  ),
  ...under(
    'cilium.l2announcements',
    'l2Announcements',
    same('leaseDuration', 'leaseRenewDeadline', 'leaseRetryPeriod'),
  ),
  ...under('cilium', '', {
    ...same('forceDeviceDetection', 'extraConfig', 'cgroup.hostRoot', 'loadBalancer.serviceTopology'),
    kubeProxyReplacement: offIfNull('kubeProxyReplacement'),
    k8sServiceHost: { to: 'apiServer.host', read: statedHost },
    k8sServicePort: { to: 'apiServer.port', read: orDefault },
    'cgroup.autoMount.enabled': offIfNull('cgroup.autoMount'),
    'cgroup.autoMount.resources': 'cgroup.resources',
    imagePullSecrets: { to: 'pullSecrets', read: secretNames },
    'hostFirewall.enabled': offIfNull('hostFirewall'),
    'nodePort.enabled': offIfNull('nodePort'),
    'externalIPs.enabled': { unused: 'no template of the chart reads it', default: true },
    'hubble.enabled': { refused: `Cozystack leaves Hubble off. ${UPSTREAM}`, default: false },
    'envoy.enabled': { refused: `Cozystack runs Envoy inside the agent. ${UPSTREAM}`, default: false },
    'loadBalancer.algorithm': 'loadBalancer.algorithm',
    'ipam.mode': { to: 'ipam', read: (mode) => orDefault(mode) ?? 'cluster-pool' },
    routingMode: 'routing.mode',
    tunnelProtocol: { to: 'routing.tunnelProtocol', read: orDefault },
    autoDirectNodeRoutes: 'routing.autoDirectNodeRoutes',
    ipv4NativeRoutingCIDR: 'routing.ipv4Range',
    ipv6NativeRoutingCIDR: 'routing.ipv6Range',
    'ipv6.enabled': 'ipv6',
    enableIPv4Masquerade: 'masquerade.ipv4',
    enableIPv6Masquerade: 'masquerade.ipv6',
    'bpf.masquerade': 'masquerade.bpf',
    enableIdentityMark: 'identityMark',
    MTU: { to: 'mtu', read: orDefault },
    devices: { to: 'devices', read: words },
    'sctp.enabled': 'sctp',
    'daemon.enableSourceIPVerification': 'verifySourceIp',
    'debug.enabled': 'debug',
    'debug.verbose': { to: 'debugVerbose', read: words },
    'encryption.enabled': fills('wireguard'),
    'encryption.type': fills('wireguard'),
    'encryption.nodeEncryption': 'wireguard.nodeEncryption',
    'encryption.wireguard.persistentKeepalive': {
      to: 'wireguard.persistentKeepalive',
      read: (every) => orDefault(every) ?? false,
    },
    'l2announcements.enabled': fills('l2Announcements'),
    'cluster.name': 'clusterName',
    'cluster.id': { to: 'clusterId', read: (id) => id ?? undefined },
  }),
};

export function finishCozystack(draft: Draft): void {
  readImage(draft, 'agent.image', 'cilium.image', COZYSTACK_AGENT);
  const { operator } = versions.get(COZYSTACK_AGENT.tag).images;
  readImage(draft, 'operator.image', 'cilium.operator.image', operator, 'generic');

  const follow = (setting: string, key: string, byDefault = false): void =>
    switchFeature(draft, setting, draft.read(key, isOn) ?? byDefault, key, byDefault);
  follow('agent.metrics', 'cilium.prometheus.enabled');
  follow('operator.metrics', 'cilium.operator.prometheus.enabled', true);
  follow('l2Announcements', 'cilium.l2announcements.enabled');
  follow('wireguard', 'cilium.encryption.enabled');
  refuseIpsec(draft, 'cilium.');
  if (draft.value('cilium') !== null) removeOptions(draft, 'cilium.');
  readChain(draft);
  // The chart's pools ignore the pod range, and a running cluster's pool must not move.
  if (draft.get('ipam') === 'cluster-pool' && draft.get('cluster.network.pods') !== undefined) {
    draft.set('poolRanges', Object.values(FALLBACK_POOLS), 'cilium.ipam.mode');
  }
}

/** Values that put Cilium behind Kube-OVN become the cluster's fact, and what follows from the fact needs no prop. */
function readChain(draft: Draft): void {
  const preset = leaves(BEHIND_KUBE_OVN);
  // No prop can undo a default of the chain, so values that leave one unset stay plain props.
  const complete = preset.every(([path]) => valueAt(draft.props, path) !== undefined);
  const behind = draft.get('cni.chainingTarget') === KUBE_OVN && draft.get('cni.chainingMode') === 'generic-veth';
  if (!complete || !behind) return;
  draft.set('cluster.network.chained', true, 'cilium.cni.chainingTarget');
  for (const [path, value] of preset) {
    if (isDeepStrictEqual(valueAt(draft.props, path), value)) unset(draft, path.join('.'));
  }
}
