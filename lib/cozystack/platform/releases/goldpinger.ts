import { PAAS } from '../bundles';
import { defineRelease } from '../definition';
import { monitoringAgents } from './monitoring-agents';

export const goldpinger = defineRelease('goldpinger', {
  in: PAAS,
  privileged: true,
  after: [monitoringAgents],
});
