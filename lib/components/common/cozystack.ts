import type { LabelSelector } from 'kubernetes-types/meta/v1';

export const COZYSTACK_GROUP = 'cozystack.io';
export const SYSTEM_NAMESPACE = 'cozy-system';
export const KUBE_OVN_NAMESPACE = 'cozy-kubeovn';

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

/** The log level of a controller-runtime program, for `flags`. */
export function logLevel(debug: boolean): Record<string, string> {
  return { 'zap-log-level': debug ? 'debug' : 'info' };
}
