import { apiServerEnv, fieldRef, type Endpoint, type Traits } from '../kit';
import type { EnvVar } from '../kube/k8s';

/** Talos's proxy to the API server, which Cozystack assumes where nothing else is stated. */
export const KUBE_PRISM: Endpoint = { host: 'localhost', port: 7445 };

/** The variables that point a pod at the API server of its own node. */
export function ownNodeApiServerEnv(): EnvVar[] {
  return apiServerEnv({ host: fieldRef('status.hostIP', 'v1'), port: 6443 });
}

/** The three kinds of cluster that Cozystack's operator tells apart. */
export const OPERATOR_VARIANTS = ['talos', 'generic', 'hosted'] as const;
export type OperatorVariant = (typeof OPERATOR_VARIANTS)[number];

export function operatorVariant(traits: Traits | undefined): OperatorVariant {
  if (!traits || traits.localApiServer) return 'talos';
  return traits.hasControlPlaneNodes ? 'generic' : 'hosted';
}
