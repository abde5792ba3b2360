import { BUNDLES } from '../bundles';
import { defineRelease } from '../definition';
import { certManagerCrds } from './cert-manager-crds';
import { NETWORK } from './network';

export const certManager = defineRelease('cert-manager', {
  in: BUNDLES,
  provides: 'cert-manager',
  after: [...NETWORK, certManagerCrds],
  afterIn: { 'distro-full': [certManagerCrds] },
});
