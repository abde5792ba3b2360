import { defineRelease } from '../definition';
import { NETWORK } from './network';
import { victoriaMetricsOperator } from './victoria-metrics-operator';

export const kubevirtOperator = defineRelease('kubevirt-operator', {
  in: ['paas-full'],
  namespace: 'cozy-kubevirt',
  after: [...NETWORK, victoriaMetricsOperator],
});
