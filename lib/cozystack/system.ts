import type { Construct } from 'constructs';
import { holdingConfiguration, secret, type Manifest, type Release } from '../kit';
import type { LabelSelector, Secret } from '../kube/k8s';

export const COZYSTACK_GROUP = 'cozystack.io';
export const SYSTEM_NAMESPACE = 'cozy-system';
export const KUBE_OVN_NAMESPACE = 'cozy-kubeovn';
/** Holds the repositories of the applications that tenants install. */
export const PUBLIC_NAMESPACE = 'cozy-public';
export const VALUES_SECRET = 'cozystack-values';

/** The label, with the value `true`, of the namespaces that Cozystack's webhooks leave alone. */
export const SYSTEM_LABEL = 'cozystack.io/system';

/** Selects every namespace but Cozystack's own and the named ones. */
export function outsideSystemNamespaces(...names: string[]): LabelSelector {
  return {
    matchExpressions: [
      { key: SYSTEM_LABEL, operator: 'NotIn', values: ['true'] },
      { key: 'kubernetes.io/metadata.name', operator: 'NotIn', values: names },
    ],
  };
}

/** Marks a webhook's namespace as Cozystack's own, or else it would stand between its own pods and their start. */
export function useSystemNamespace(release: Release, name: string): void {
  release.declare({ namespaces: [{ name, labels: { [SYSTEM_LABEL]: 'true' } }] });
}

/** The values, as YAML, that Cozystack's releases start from. Flux upgrades them when it changes. */
export function cozystackValuesSecret(scope: Construct, namespace: string, values: string): Manifest<Secret> {
  const metadata = { name: VALUES_SECRET, namespace, labels: { 'reconcile.fluxcd.io/watch': 'Enabled' } };
  return holdingConfiguration(secret(scope, metadata, { type: 'Opaque', stringData: { 'values.yaml': values } }));
}

/** The log level of a controller-runtime program, for `flags`. */
export function logLevel(debug: boolean): Record<string, string> {
  return { 'zap-log-level': debug ? 'debug' : 'info' };
}
