import { BUNDLES } from '../bundles';
import { defineRelease } from '../definition';
import { NETWORK } from './network';
import { prometheusOperatorCrds } from './prometheus-operator-crds';

export const metricsServer = defineRelease('metrics-server', {
  in: BUNDLES,
  namespace: 'cozy-monitoring',
  after: [...NETWORK, prometheusOperatorCrds],
});
