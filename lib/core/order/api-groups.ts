import type { Capability } from '../capability';

const SERVED_BY = new Map<string, Capability>([
  ['acme.cert-manager.io', 'cert-manager'],
  ['apps.cozystack.io', 'cozystack'],
  ['apps.kruise.io', 'kruise'],
  ['autoscaling.k8s.io', 'vertical-pod-autoscaler'],
  ['cert-manager.io', 'cert-manager'],
  ['cilium.io', 'cilium'],
  ['etcd.aenix.io', 'etcd-operator'],
  ['helm.toolkit.fluxcd.io', 'flux'],
  ['kubeovn.io', 'kube-ovn'],
  ['kustomize.toolkit.fluxcd.io', 'flux'],
  ['monitoring.coreos.com', 'prometheus-operator'],
  ['operator.victoriametrics.com', 'victoria-metrics-operator'],
  ['piraeus.io', 'piraeus-operator'],
  ['policy.kruise.io', 'kruise'],
  ['snapshot.storage.k8s.io', 'snapshot-controller'],
  ['source.toolkit.fluxcd.io', 'flux'],
  ['v1.edp.epam.com', 'keycloak-operator'],
]);

/** The capability that stands for an API group whose CRDs are out of sight. Any other group is its own. */
export function capabilityServing(group: string): Capability {
  return SERVED_BY.get(group) ?? group;
}
