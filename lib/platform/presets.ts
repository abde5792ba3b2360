/** The values of Cozystack's packages, where the reader of a native release does not start from them by itself. */
import { cozystackImages } from '../core/cozystack-images';
import { CONTROL_PLANE_LABEL } from '../core/distribution';
import type { JsonMap } from '../kube/json';

function resources(cpu: string, memory: string, cpuLimit: string, memoryLimit: string): JsonMap {
  return { requests: { cpu, memory }, limits: { cpu: cpuLimit, memory: memoryLimit } };
}

export function kubeOvnPreset(): JsonMap {
  const { repository, tag, digest } = cozystackImages.kubeovn;
  const slash = repository.lastIndexOf('/');
  return {
    global: {
      registry: { address: repository.slice(0, slash) },
      images: { kubeovn: { repository: repository.slice(slash + 1), tag: `${tag}@${digest}` } },
    },
    'kube-ovn': {
      namespace: 'cozy-kubeovn',
      func: { ENABLE_NP: false, ENABLE_LB: false },
      networking: { ENABLE_SSL: true },
      cni_conf: { CNI_CONFIG_PRIORITY: '10' },
      MASTER_NODES_LABEL: CONTROL_PLANE_LABEL,
      OPENVSWITCH_DIR: '/var/lib/openvswitch',
      OVN_DIR: '/var/lib/ovn',
      DISABLE_MODULES_MANAGEMENT: true,
      'ovn-central': resources('50m', '100Mi', '3', '4Gi'),
      'ovs-ovn': resources('10m', '50Mi', '2', '1000Mi'),
      'kube-ovn-controller': resources('10m', '100Mi', '1000m', '1Gi'),
      'kube-ovn-cni': resources('50m', '50Mi', '1000m', '2Gi'),
      'kube-ovn-pinger': resources('10m', '50Mi', '200m', '400Mi'),
      'kube-ovn-monitor': resources('10m', '50Mi', '200m', '200Mi'),
    },
  };
}
