/** What Cilium's workloads and their configuration agree on. */
import type { Labels } from '../../kit';
import type { PodAffinity } from '../../kube/k8s';

export const CONFIG_MAP = 'cilium-config';
export const CONFIG_FOLDER = '/tmp/cilium/config-map';
export const CNI_CONFIG_FOLDER = '/tmp/cni-configuration';
export const CNI_CONFIG_KEY = 'cni-config';
export const ENVOY_SOCKETS = '/var/run/cilium/envoy/sockets';
export const NOT_READY_TAINT = 'node.cilium.io/agent-not-ready';
export const CHECKSUM = 'cilium.io/cilium-configmap-checksum';
export const ENVOY_METRICS_PORT = 9964;
export const OPERATOR_HEALTH_PORT = 9234;

export const PART_OF: Labels = { 'app.kubernetes.io/part-of': 'cilium' };
export const AGENT_PODS: Labels = { 'k8s-app': 'cilium' };
export const ENVOY_PODS: Labels = { 'k8s-app': 'cilium-envoy' };
export const OPERATOR_APP: Labels = { 'io.cilium/app': 'operator' };

export const BESIDE_AGENT: PodAffinity = {
  requiredDuringSchedulingIgnoredDuringExecution: [
    { labelSelector: { matchLabels: AGENT_PODS }, topologyKey: 'kubernetes.io/hostname' },
  ],
};

/** The labels that say which program of Cilium an object belongs to. */
export function named(name: string): Labels {
  return { ...PART_OF, 'app.kubernetes.io/name': name };
}

/** The agent's controllers that have metrics of their own. */
export const CONTROLLER_GROUPS = ['write-cni-file', 'sync-host-ips', 'sync-lb-maps-with-k8s-services'];
