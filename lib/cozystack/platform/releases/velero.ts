import { BUNDLES } from '../bundles';
import { defineRelease } from '../definition';
import { cilium } from './cilium';
import { monitoringAgents } from './monitoring-agents';

export const velero = defineRelease('velero', {
  optionalIn: BUNDLES,
  privileged: true,
  after: [monitoringAgents],
  afterIn: { 'distro-full': [cilium], 'distro-hosted': [] },
});
