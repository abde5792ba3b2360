import type { Image } from '../../kit';

export const EXTENDER_VERSION = 'v0.3.2';

export const images = {
  /** Its tag is the cluster's Kubernetes version. */
  scheduler: { repository: 'registry.k8s.io/kube-scheduler' },
  extender: { repository: 'quay.io/piraeusdatastore/linstor-scheduler-extender', tag: EXTENDER_VERSION },
} satisfies Record<string, Image>;
