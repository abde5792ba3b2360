import { BUNDLES } from '../bundles';
import { defineRelease } from '../definition';
import { cilium } from './cilium';

export const certManagerCrds = defineRelease('cert-manager-crds', {
  in: BUNDLES,
  namespace: 'cozy-cert-manager',
  afterIn: { 'distro-full': [cilium] },
});
