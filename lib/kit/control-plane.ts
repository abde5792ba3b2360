import { CONTROL_PLANE_LABEL, type Traits } from '../core/distribution';
import type { EnvVar, EnvVarSource } from '../kube/k8s';
import type { Labels } from '../kube/workload';
import { env } from './container';

/** Whether pods can run beside an API server. They are taken to where no distribution is stated. */
export function hasControlPlaneNodes(traits: Traits | undefined): boolean {
  return traits?.hasControlPlaneNodes ?? true;
}

/** Selects the control-plane nodes; any node where the cluster has none. */
export function controlPlaneSelector(traits: Traits | undefined): Labels {
  return hasControlPlaneNodes(traits) ? { [CONTROL_PLANE_LABEL]: traits?.controlPlaneLabelValue ?? '' } : {};
}

/** Why a selector of the user's own matches no node of this distribution; nothing if it may. */
export function selectorMismatch(traits: Traits | undefined, selector: Labels | undefined): string | undefined {
  const value = selector?.[CONTROL_PLANE_LABEL];
  const actual = controlPlaneSelector(traits)[CONTROL_PLANE_LABEL];
  if (!traits || value === undefined || value === actual) return undefined;
  const found = actual === undefined ? 'no node has that label' : `its value is "${actual}"`;
  return `selects ${CONTROL_PLANE_LABEL}="${value}", but on ${traits.name} ${found}. Leave the selector out.`;
}

/** The variables that tell a Kubernetes client where the API server is. */
export function apiServerEnv(server: { host: string | EnvVarSource; port: number | EnvVarSource }): EnvVar[] {
  return env({ KUBERNETES_SERVICE_HOST: server.host, KUBERNETES_SERVICE_PORT: server.port });
}
