import { DISTRO, PAAS } from '../bundles';
import { defineRelease } from '../definition';
import { NETWORK } from './network';
import { victoriaMetricsOperator } from './victoria-metrics-operator';

export const clickhouseOperator = defineRelease('clickhouse-operator', {
  in: PAAS,
  optionalIn: DISTRO,
  after: [...NETWORK, victoriaMetricsOperator],
});
