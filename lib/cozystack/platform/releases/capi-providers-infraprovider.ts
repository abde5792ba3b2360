import { defineRelease } from '../definition';
import { capiOperator } from './capi-operator';
import { NETWORK } from './network';

export const capiProvidersInfraprovider = defineRelease('capi-providers-infraprovider', {
  in: ['paas-full'],
  namespace: 'cozy-cluster-api',
  privileged: true,
  after: [...NETWORK, capiOperator],
  serves: 'infrastructure.cluster.x-k8s.io',
});
