import type { Capability } from '../capability';

/** The API groups that come with a capability. Each stands for the groups below it too. */
const GROUPS = new Map<Capability, readonly string[]>([
  ['cert-manager', ['cert-manager.io']],
  ['cilium', ['cilium.io']],
  ['cozystack', ['cozystack.io']],
  ['cozystack-operator', ['cozystack.io']],
  ['etcd-operator', ['etcd.aenix.io']],
  ['flux', ['toolkit.fluxcd.io']],
  ['keycloak-operator', ['edp.epam.com']],
  ['kruise', ['kruise.io']],
  ['kube-ovn', ['kubeovn.io']],
  ['piraeus-operator', ['piraeus.io']],
  ['prometheus-operator', ['monitoring.coreos.com']],
  ['snapshot-controller', ['snapshot.storage.k8s.io']],
  ['vertical-pod-autoscaler', ['autoscaling.k8s.io']],
  ['victoria-metrics-operator', ['operator.victoriametrics.com']],
]);

/** The capabilities that bring an API group, as far as we know. */
export function providersOf(group: string): Capability[] {
  return [...GROUPS]
    .filter(([, domains]) => domains.some((domain) => `.${group}`.endsWith(`.${domain}`)))
    .map(([capability]) => capability);
}
