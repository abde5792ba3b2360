import { DISTRO, PAAS } from '../bundles';
import { defineRelease } from '../definition';
import { cilium } from './cilium';
import { metricsServer } from './metrics-server';
import { verticalPodAutoscalerCrds } from './vertical-pod-autoscaler-crds';
import { victoriaMetricsOperator } from './victoria-metrics-operator';

export const monitoringAgents = defineRelease('monitoring-agents', {
  in: PAAS,
  optionalIn: DISTRO,
  namespace: 'cozy-monitoring',
  privileged: true,
  after: [victoriaMetricsOperator, verticalPodAutoscalerCrds, metricsServer],
  afterIn: { 'distro-full': [cilium, victoriaMetricsOperator, metricsServer] },
  values: () => ({ scrapeRules: { etcd: { enabled: true } } }),
});
