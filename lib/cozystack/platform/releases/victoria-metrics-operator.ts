import { DISTRO, PAAS } from '../bundles';
import { defineRelease } from '../definition';
import { certManager } from './cert-manager';
import { NETWORK } from './network';
import { prometheusOperatorCrds } from './prometheus-operator-crds';

export const victoriaMetricsOperator = defineRelease('victoria-metrics-operator', {
  in: PAAS,
  optionalIn: DISTRO,
  provides: 'victoria-metrics-operator',
  after: [...NETWORK, certManager, prometheusOperatorCrds],
  afterIn: { 'distro-hosted': [prometheusOperatorCrds, certManager] },
});
