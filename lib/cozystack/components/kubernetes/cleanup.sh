#!/bin/sh
# Destroys what the cluster CLUSTER has in NAMESPACE, its volumes included.
set -eu
: "${CLUSTER:?}" "${NAMESPACE:?}"

remove() {
  kubectl delete --namespace "$NAMESPACE" --ignore-not-found --wait --timeout=10m "$@"
}

addons=cozystack.io/target-cluster-name=$CLUSTER
members=cluster.x-k8s.io/cluster-name=$CLUSTER

# Flux does not try to uninstall a suspended release from a cluster that is going away.
echo "Suspending the add-ons."
releases=$(kubectl get helmreleases.helm.toolkit.fluxcd.io --namespace "$NAMESPACE" --selector "$addons" --output name)
for release in $releases; do
  kubectl patch "$release" --namespace "$NAMESPACE" --type merge --patch '{"spec":{"suspend":true}}' \
    --field-manager flux-client-side-apply
done

echo "Deleting the add-ons."
remove helmreleases.helm.toolkit.fluxcd.io --selector "$addons"

echo "Deleting the control plane."
remove kamajicontrolplanes.controlplane.cluster.x-k8s.io "$CLUSTER"
remove tenantcontrolplanes.kamaji.clastix.io "$CLUSTER"

echo "Deleting the volumes."
remove datavolumes.cdi.kubevirt.io --selector "$members"

echo "Deleting the load balancers."
balancers=$(kubectl get services --namespace "$NAMESPACE" --selector "$members" \
  --output 'jsonpath={.items[?(@.spec.type=="LoadBalancer")].metadata.name}')
for balancer in $balancers; do
  remove service "$balancer"
done
