import type { Image } from '../../../kit';
import { cozystackImages } from '../../images';

// The chart leaves the sidecars unpinned, and a pin would restart the pods of whoever switches.
export const images = {
  driver: cozystackImages.kubevirtCsiDriver,
  registrar: { repository: 'quay.io/openshift/origin-csi-node-driver-registrar', tag: 'latest' },
  livenessProbe: { repository: 'quay.io/openshift/origin-csi-livenessprobe', tag: 'latest' },
} satisfies Record<string, Image>;
