import { CONTROL_PLANE_LABEL, rangeContains, when, type Cluster, type IpFamily, type SettingProblem } from '../../kit';
import { KUBE_OVN } from './chain';
import type { CiliumConfig } from './props';
import { FALLBACK_POOLS, isPodNetwork, rangesOf, type Settings } from './settings';

/** Settings that contradict each other or the cluster. */
export function errorsIn(settings: Settings, given: CiliumConfig, cluster: Cluster): SettingProblem[] {
  const { traits } = cluster;
  const { cni, clusterId } = settings;
  const { chained } = cluster.facts.network;
  const unsafeMarks = String(settings.extraConfig['allow-unsafe-policy-skb-usage']) === 'true';
  return [
    ...when(traits && settings.kubeProxyReplacement && !settings.apiServer, {
      setting: 'cluster.apiServer',
      message: `is missing. On ${traits?.name}, Cilium replaces kube-proxy and so cannot reach the API server through its Service. Give the URL, such as "https://192.0.2.10:6443".`,
    }),
    ...when(traits?.bringsNetwork && isPodNetwork(settings), {
      setting: 'cluster.distribution',
      message: `${traits?.name} brings its own pod network, so Cilium cannot be it. Remove Cilium, or chain it behind that network with cni.chainingMode.`,
    }),
    ...when(chained && isPodNetwork(settings), {
      setting: 'cni.chainingMode',
      message: `"${cni.chainingMode}" contradicts the cluster's network.chained, which puts Cilium behind Kube-OVN. Remove one of them.`,
    }),
    ...when(given.masquerade.ipv4 && lacksRange(settings, 'ipv4'), missingRange('ipv4')),
    ...when(lacksRange(settings, 'ipv6'), missingRange('ipv6')),
    ...overlayRanges(settings, cluster)
      .filter((range) => !isFallback(range))
      .flatMap((range) => nodeInside(range, cluster)),
    ...when(clusterId !== 0 && settings.clusterName === 'default', {
      setting: 'clusterName',
      message: `cannot be "default" with the cluster id ${clusterId}. Name the cluster.`,
    }),
    ...when(clusterId >= 128 && (settings.eni ?? cni.chainingMode === 'aws-cni') && !unsafeMarks, {
      setting: 'clusterId',
      message: `${clusterId} clashes with the packet marks of ${settings.eni ? 'eni' : 'aws-cni'}. Use at most 127, or set allow-unsafe-policy-skb-usage to "true" in extraConfig.`,
    }),
  ];
}

/** Settings that the chart accepts, but that are unlikely to work. */
export function warningsIn(settings: Settings, cluster: Cluster): SettingProblem[] {
  const { cni } = settings;
  const { chained, pods } = cluster.facts.network;
  return [
    ...when(lacksRange(settings, 'ipv4'), missingRange('ipv4')),
    ...when(cni.chainingTarget === KUBE_OVN && !chained, {
      setting: 'cni.chainingTarget',
      message: `names Kube-OVN, which will not leave policies and load balancing to Cilium. Set the cluster's network.chained, and both follow.`,
    }),
    ...when(pods && settings.ipv4 && rangesOf('ipv4', pods).length === 0, {
      setting: 'cluster.network.pods',
      message: 'has no IPv4 range, but Cilium is set up for IPv4 or dual stack. Add one, or set ipv4 to false.',
    }),
    // The chart's own pool is so large that many clusters lie inside it and never meet the clash.
    ...overlayRanges(settings, cluster)
      .filter(isFallback)
      .flatMap((range) => nodeInside(range, cluster)),
    ...spareOperators(settings, cluster),
  ];
}

/** The ranges from which Cilium gives each node a part that the others reach through the tunnel. */
function overlayRanges(settings: Settings, { facts }: Cluster): string[] {
  const { routing, ipam, pools, ipv4, ipv6 } = settings;
  if (!isPodNetwork(settings) || routing.mode === 'native') return [];
  if (ipam === 'kubernetes') return [...(facts.network.pods ?? [])];
  if (ipam !== 'cluster-pool') return [];
  return [...(ipv4 ? pools.ipv4.ranges : []), ...(ipv6 ? pools.ipv6.ranges : [])];
}

function isFallback(range: string): boolean {
  return Object.values(FALLBACK_POOLS).includes(range);
}

function nodeInside(range: string, { facts }: Cluster): SettingProblem[] {
  const node = facts.controlPlane.find((address) => rangeContains(range, address));
  const isProp = !isFallback(range) && !facts.network.pods?.includes(range);
  return when(node !== undefined, {
    setting: isProp ? 'poolRanges' : 'cluster.network.pods',
    message: `the pod range ${range} holds the node ${node} (cluster.controlPlane). Once a node is given that part of it, the others route it into the tunnel and lose the node. Choose a range that holds no node.`,
  });
}

/** No two operators share a node, so one that has none of its own stays pending, and its release is never ready. */
function spareOperators({ operator }: Settings, { facts }: Cluster): SettingProblem[] {
  const onControlPlane = Object.hasOwn(operator.nodeSelector, CONTROL_PLANE_LABEL) && facts.controlPlane.length > 0;
  const nodes = onControlPlane ? facts.controlPlane.length : (facts.nodeCount ?? Infinity);
  const apart = operator.affinity.podAntiAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.length;
  return when(operator.replicas > nodes && (apart || (operator.hostNetwork && operator.metrics)), {
    setting: 'operator.replicas',
    message: `is ${operator.replicas}, but no two operators share a node, and they have ${nodes} to run on. The rest stay pending. Set it to ${nodes}.`,
  });
}

/** The masquerade agent has a list of its own, and with ENI the VPC's range is known. */
function lacksRange(settings: Settings, family: IpFamily): boolean {
  const { routing, masquerade, ipam, eni } = settings;
  const isKnown = masquerade.agent ?? routing[`${family}Range`] ?? (family === 'ipv4' && (eni ?? ipam === 'eni'));
  return routing.mode === 'native' && settings[family] && masquerade[family] && !isKnown;
}

function missingRange(family: IpFamily): SettingProblem {
  return {
    setting: `routing.${family}Range`,
    message:
      "is missing. Native routing must know which addresses not to masquerade. Give the range, or the cluster's network.pods.",
  };
}
