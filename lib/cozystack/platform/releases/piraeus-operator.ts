import { WITH_APPLICATIONS } from '../bundles';
import { defineRelease } from '../definition';
import { certManager } from './cert-manager';
import { NETWORK } from './network';
import { victoriaMetricsOperator } from './victoria-metrics-operator';

export const piraeusOperator = defineRelease('piraeus-operator', {
  in: WITH_APPLICATIONS,
  namespace: 'cozy-linstor',
  provides: 'piraeus-operator',
  after: [...NETWORK, certManager],
  afterIn: { 'paas-full': [...NETWORK, certManager, victoriaMetricsOperator] },
});
