import type { Cluster } from '../../core/cluster';
import type { SettingProblem } from '../../core/component';
import { when } from '../../kube/json';
import { KUBE_OVN } from './chain';
import type { CiliumConfig } from './props';
import { isPodNetwork, rangesOf, type Settings } from './settings';

/** Settings that contradict each other or the cluster. */
export function errorsIn(settings: Settings, given: CiliumConfig, cluster: Cluster): SettingProblem[] {
  const { traits } = cluster;
  const { cni, routing, masquerade, clusterId } = settings;
  const { chained } = cluster.facts.network;
  const native = routing.mode === 'native';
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
    ...when(native && given.masquerade.ipv4 && !routing.ipv4Range, missingRange('ipv4')),
    ...when(native && settings.ipv6 && masquerade.ipv6 && !routing.ipv6Range, missingRange('ipv6')),
    ...when(clusterId !== 0 && settings.clusterName === 'default', {
      setting: 'clusterName',
      message: `cannot be "default" with the cluster id ${clusterId}. Name the cluster.`,
    }),
    ...when(clusterId >= 128 && cni.chainingMode === 'aws-cni' && !unsafeMarks, {
      setting: 'clusterId',
      message: `${clusterId} clashes with the packet marks of aws-cni. Use at most 127, or set allow-unsafe-policy-skb-usage to "true" in extraConfig.`,
    }),
  ];
}

/** Settings that the chart accepts, but that are unlikely to work. */
export function warningsIn(settings: Settings, cluster: Cluster): SettingProblem[] {
  const { cni, routing, masquerade } = settings;
  const { chained, pods } = cluster.facts.network;
  return [
    ...when(routing.mode === 'native' && masquerade.ipv4 && !routing.ipv4Range, missingRange('ipv4')),
    ...when(cni.chainingTarget === KUBE_OVN && !chained, {
      setting: 'cni.chainingTarget',
      message: `names Kube-OVN, which will not leave policies and load balancing to Cilium. Set the cluster's network.chained, and both follow.`,
    }),
    ...when(pods && rangesOf('ipv4', pods).length === 0, {
      setting: 'cluster.network.pods',
      message: 'has no IPv4 range, but Cilium is set up for IPv4 or dual stack. Add one.',
    }),
  ];
}

function missingRange(family: 'ipv4' | 'ipv6'): SettingProblem {
  return {
    setting: `routing.${family}Range`,
    message:
      "is missing. Native routing must know which addresses not to masquerade. Give the range, or the cluster's network.pods.",
  };
}
