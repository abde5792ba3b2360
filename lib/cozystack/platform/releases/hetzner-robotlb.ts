import { BUNDLES } from '../bundles';
import { defineRelease } from '../definition';
import { cilium } from './cilium';
import { kubeovn } from './kubeovn';

export const hetznerRobotlb = defineRelease('hetzner-robotlb', {
  optionalIn: BUNDLES,
  releaseName: 'robotlb',
  after: [cilium, kubeovn],
});
