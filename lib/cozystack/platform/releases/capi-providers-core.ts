import { defineRelease } from '../definition';
import { capiOperator } from './capi-operator';
import { NETWORK } from './network';

export const capiProvidersCore = defineRelease('capi-providers-core', {
  in: ['paas-full'],
  namespace: 'cozy-cluster-api',
  privileged: true,
  after: [...NETWORK, capiOperator],
  serves: 'cluster.x-k8s.io',
});
