import type { Image } from '../../../kit';
import { cozystackImages } from '../../images';

export const MINORS = ['v1.33', 'v1.32', 'v1.31', 'v1.30', 'v1.29', 'v1.28'] as const;

/** The release that each minor version stands for. */
export const RELEASES: Record<(typeof MINORS)[number], string> = {
  'v1.33': 'v1.33.0',
  'v1.32': 'v1.32.10',
  'v1.31': 'v1.31.14',
  'v1.30': 'v1.30.14',
  'v1.29': 'v1.29.15',
  'v1.28': 'v1.28.15',
};

export const images = {
  disk: cozystackImages.ubuntuContainerDisk,
  autoscaler: cozystackImages.clusterAutoscaler,
  cloudController: {
    repository: 'ghcr.io/cozystack/cozystack/kubevirt-cloud-provider',
    tag: '0.0.0',
    digest: 'sha256:dee69d15fa8616aa6a1e5a67fc76370e7698a7f58b25e30650eb39c9fb826de8',
  },
  csiDriver: cozystackImages.kubevirtCsiDriver,
  csiProvisioner: { repository: 'quay.io/openshift/origin-csi-external-provisioner', tag: 'latest' },
  csiAttacher: { repository: 'quay.io/openshift/origin-csi-external-attacher', tag: 'latest' },
  csiLivenessProbe: { repository: 'quay.io/openshift/origin-csi-livenessprobe', tag: 'latest' },
  csiSnapshotter: { repository: 'registry.k8s.io/sig-storage/csi-snapshotter', tag: 'v8.3.0' },
  snapshotController: { repository: 'registry.k8s.io/sig-storage/snapshot-controller', tag: 'v8.3.0' },
  csiResizer: { repository: 'registry.k8s.io/sig-storage/csi-resizer', tag: 'v1.13.1' },
  kubectl: { repository: 'docker.io/clastix/kubectl', tag: 'v1.32' },
} satisfies Record<string, Image>;
