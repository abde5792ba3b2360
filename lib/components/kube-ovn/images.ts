import type { Image } from '../../kube/image';

export const VERSION = '1.15.3';

export const images = {
  kubeOvn: { repository: 'docker.io/kubeovn/kube-ovn', tag: `v${VERSION}` },
  dpdk: { repository: 'docker.io/kubeovn/kube-ovn', tag: 'v1.15.0-dpdk' },
  natGateway: { repository: 'docker.io/kubeovn/vpc-nat-gateway', tag: `v${VERSION}` },
} satisfies Record<string, Image>;
