/** What several releases need in order to run on another distribution than Talos. */
import { CONTROL_PLANE_LABEL, parseEndpoint, when, type ClusterFacts, type Endpoint, type Traits } from '../../kit';
import type { Patch } from './definition';

export const TALOS_FILE = 'values-talos.yaml';

/** Where a process on a node reaches the API server without a pod network. */
export function nodeEndpoint({ distribution, apiServer }: ClusterFacts): Endpoint | undefined {
  return distribution?.localApiServer ?? parseEndpoint(apiServer ?? '');
}

/** The charts select the control-plane label with an empty value, and have no setting for it. */
export function selectorPatches(name: string, { hasControlPlaneNodes, controlPlaneLabelValue }: Traits): Patch[] {
  const nodeSelector = hasControlPlaneNodes ? { [CONTROL_PLANE_LABEL]: controlPlaneLabelValue } : null;
  return when(!hasControlPlaneNodes || controlPlaneLabelValue !== '', {
    apiVersion: 'apps/v1',
    kind: 'DaemonSet',
    metadata: { name },
    spec: { template: { spec: { nodeSelector } } },
  });
}
