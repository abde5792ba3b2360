/** What the built-in components provide, or need from elsewhere. */
export const CAPABILITIES = [
  'cert-manager',
  'cilium',
  'cni',
  'cozystack',
  'cozystack-operator',
  'etcd-operator',
  'flux',
  'keycloak-operator',
  'kruise',
  'kube-ovn',
  'linstor',
  'piraeus-operator',
  'prometheus-operator',
  'snapshot-controller',
  'vertical-pod-autoscaler',
  'victoria-metrics-operator',
] as const;

/** Something that a release gives a cluster, and that others can require. Your own components may add names. */
export type Capability = (typeof CAPABILITIES)[number] | (string & {});
