import { DISTRO, PAAS } from '../bundles';
import { defineRelease } from '../definition';
import { certManager } from './cert-manager';
import { NETWORK } from './network';
import { victoriaMetricsOperator } from './victoria-metrics-operator';

export const mariadbOperator = defineRelease('mariadb-operator', {
  in: PAAS,
  optionalIn: DISTRO,
  after: [...NETWORK, certManager, victoriaMetricsOperator],
  afterIn: { 'distro-hosted': [victoriaMetricsOperator] },
  values: ({ facts }) => ({ 'mariadb-operator': { clusterName: facts.domain } }),
});
