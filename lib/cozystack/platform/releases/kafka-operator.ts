import { DISTRO, PAAS } from '../bundles';
import { defineRelease } from '../definition';
import { NETWORK } from './network';
import { victoriaMetricsOperator } from './victoria-metrics-operator';

export const kafkaOperator = defineRelease('kafka-operator', {
  in: PAAS,
  optionalIn: DISTRO,
  after: [...NETWORK, victoriaMetricsOperator],
  values: ({ facts }) => ({ 'strimzi-kafka-operator': { kubernetesServiceDnsDomain: facts.domain } }),
});
