import { DISTRO, PAAS } from '../bundles';
import { defineRelease } from '../definition';
import { certManager } from './cert-manager';
import { NETWORK } from './network';
import { victoriaMetricsOperator } from './victoria-metrics-operator';

export const postgresOperator = defineRelease('postgres-operator', {
  in: PAAS,
  optionalIn: DISTRO,
  after: [...NETWORK, certManager, victoriaMetricsOperator],
  afterIn: { 'paas-full': [...NETWORK, certManager], 'distro-hosted': [victoriaMetricsOperator] },
  serves: 'postgresql.cnpg.io',
});
