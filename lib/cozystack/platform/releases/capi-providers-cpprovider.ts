import { defineRelease } from '../definition';
import { capiOperator } from './capi-operator';
import { NETWORK } from './network';

export const capiProvidersCpprovider = defineRelease('capi-providers-cpprovider', {
  in: ['paas-full'],
  namespace: 'cozy-cluster-api',
  privileged: true,
  after: [...NETWORK, capiOperator],
  serves: 'controlplane.cluster.x-k8s.io',
});
