import { PAAS } from '../bundles';
import { defineRelease } from '../definition';
import { monitoringAgents } from './monitoring-agents';

export const verticalPodAutoscaler = defineRelease('vertical-pod-autoscaler', {
  in: PAAS,
  privileged: true,
  after: [monitoringAgents],
  values({ facts }) {
    const address = `http://vmselect-shortterm.tenant-root.svc.${facts.domain}:8481/select/0/prometheus/`;
    return { 'vertical-pod-autoscaler': { recommender: { extraArgs: { 'prometheus-address': address } } } };
  },
});
