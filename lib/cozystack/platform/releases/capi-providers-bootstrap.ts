import { defineRelease } from '../definition';
import { capiOperator } from './capi-operator';
import { NETWORK } from './network';

export const capiProvidersBootstrap = defineRelease('capi-providers-bootstrap', {
  in: ['paas-full'],
  namespace: 'cozy-cluster-api',
  privileged: true,
  after: [...NETWORK, capiOperator],
  serves: 'bootstrap.cluster.x-k8s.io',
});
