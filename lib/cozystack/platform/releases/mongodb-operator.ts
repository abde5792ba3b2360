import { defineRelease } from '../definition';
import { certManager } from './cert-manager';
import { cilium } from './cilium';
import { kubeovn } from './kubeovn';
import { victoriaMetricsOperator } from './victoria-metrics-operator';

export const mongodbOperator = defineRelease('mongodb-operator', {
  in: ['paas-full'],
  after: [cilium, kubeovn, certManager, victoriaMetricsOperator],
});
