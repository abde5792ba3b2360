import { defineRelease } from '../definition';
import { certManager } from './cert-manager';
import { NETWORK } from './network';

export const capiOperator = defineRelease('capi-operator', {
  in: ['paas-full'],
  namespace: 'cozy-cluster-api',
  privileged: true,
  after: [...NETWORK, certManager],
});
