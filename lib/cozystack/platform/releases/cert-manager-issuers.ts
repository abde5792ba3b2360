import { WITH_APPLICATIONS } from '../bundles';
import { defineRelease } from '../definition';
import { certManager } from './cert-manager';
import { cilium } from './cilium';

export const certManagerIssuers = defineRelease('cert-manager-issuers', {
  in: WITH_APPLICATIONS,
  optionalIn: ['distro-hosted'],
  namespace: 'cozy-cert-manager',
  after: [certManager],
  afterIn: { 'distro-full': [cilium, certManager] },
});
