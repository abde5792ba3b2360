#!/bin/sh
# Applies this cluster's releases with kubectl, each once those before it are ready. It deletes nothing but Jobs that
# have changed. groundwork writes this file: do not edit it.
set -eu

usage() {
  cat <<'END'
Usage: sh apply.sh [--context NAME] [--through RELEASE] [--timeout DURATION] [--no-wait]
  --context NAME      the kubeconfig context (default: the current one)
  --through RELEASE   stop after this release, as when bootstrapping a CNI
  --timeout DURATION  how long to wait for each object (default: 10m)
  --no-wait           wait for CRDs only, not for pods
END
}

refuse() {
  echo "apply.sh: $1" >&2
  exit 2
}

folder=$(dirname -- "$0")
context='' through='' timeout=10m waiting=yes current='' manager=''
while [ $# -gt 0 ]; do
  case $1 in
    --context | --through | --timeout) [ -n "${2-}" ] || refuse "$1 needs a value." ;;
  esac
  case $1 in
    --context) context=$2 && shift ;;
    --through) through=$2 && shift ;;
    --timeout) timeout=$2 && shift ;;
    --no-wait) waiting='' ;;
    -h | --help) usage && exit ;;
    *) refuse "$1 is not an option. See --help." ;;
  esac
  shift
done
if [ -n "$through" ] && ! grep -Fqx -- "release $through" "$0"; then
  refuse "there is no release \"$through\". groundwork graph lists them."
fi

kube() {
  kubectl ${context:+"--context=$context"} "$@"
}

# field_manager NAME: who owns the applied fields.
field_manager() {
  manager=$1
}

# release NAME: starts the next release.
release() {
  if [ -n "$through" ] && [ "$current" = "$through" ]; then exit 0; fi
  current=$1
  echo "== $current"
}

# send DRY_RUN [FILE]...: gives the server files of the current release, or else all that its kustomization lists.
send() {
  dry_run=$1
  shift
  # shellcheck disable=SC2046 # The names hold no blank and no wildcard.
  [ $# -gt 0 ] || set -- $(sed -n 's/^  - //p' "$folder/$current/kustomization.yaml" | tr -d '"')
  for file; do
    shift
    set -- "$@" -f "$folder/$current/$file"
  done
  kube apply --server-side --force-conflicts --validate=strict --field-manager="$manager" --dry-run="$dry_run" "$@"
}

# apply [FILE]...
apply() {
  send none "$@"
}

# renew NAMESPACE JOB [FILE]...: a Job cannot change, so one that differs has to go before it is applied.
renew() {
  namespace=$1 job=$2
  shift 2
  case $(send server "$@" 2>&1 || true) in
    *"\"$job\" is invalid"*'field is immutable'*) kube delete job "$job" ${namespace:+"--namespace=$namespace"} ;;
  esac
}

# established CRD...
established() {
  kube wait --timeout="$timeout" --for=condition=Established customresourcedefinitions "$@"
}

# ready COMMAND...: a kubectl command that waits for pods.
ready() {
  if [ -n "$waiting" ]; then kube "$@" --timeout="$timeout"; fi
}

field_manager groundwork

release kube-ovn
apply
established subnets.kubeovn.io ippools.kubeovn.io ips.kubeovn.io vips.kubeovn.io provider-networks.kubeovn.io vlans.kubeovn.io vpcs.kubeovn.io vpc-dnses.kubeovn.io switch-lb-rules.kubeovn.io security-groups.kubeovn.io qos-policies.kubeovn.io vpc-nat-gateways.kubeovn.io vpc-egress-gateways.kubeovn.io iptables-eips.kubeovn.io iptables-fip-rules.kubeovn.io iptables-dnat-rules.kubeovn.io iptables-snat-rules.kubeovn.io ovn-eips.kubeovn.io ovn-fips.kubeovn.io ovn-dnat-rules.kubeovn.io ovn-snat-rules.kubeovn.io
ready rollout status deployments.apps/ovn-central --namespace=kube-system
ready rollout status daemonsets.apps/ovs-ovn --namespace=kube-system
ready rollout status deployments.apps/kube-ovn-controller --namespace=kube-system
ready rollout status daemonsets.apps/kube-ovn-cni --namespace=kube-system
ready rollout status daemonsets.apps/kube-ovn-pinger --namespace=kube-system
ready rollout status deployments.apps/kube-ovn-monitor --namespace=kube-system

release namespaces
apply

release tenant-acme
apply

release kruise
apply
established advancedcronjobs.apps.kruise.io broadcastjobs.apps.kruise.io clonesets.apps.kruise.io containerrecreaterequests.apps.kruise.io daemonsets.apps.kruise.io imagelistpulljobs.apps.kruise.io imagepulljobs.apps.kruise.io nodeimages.apps.kruise.io nodepodprobes.apps.kruise.io persistentpodstates.apps.kruise.io podprobemarkers.apps.kruise.io podunavailablebudgets.policy.kruise.io resourcedistributions.apps.kruise.io sidecarsets.apps.kruise.io statefulsets.apps.kruise.io uniteddeployments.apps.kruise.io workloadspreads.apps.kruise.io
ready rollout status deployments.apps/kruise-controller-manager --namespace=kruise-system
ready rollout status daemonsets.apps/kruise-daemon --namespace=kruise-system

release tenant-acme-dev
apply

release etcd-operator
apply
established etcdclusters.etcd.aenix.io
ready rollout status deployments.apps/etcd-operator-controller-manager --namespace=etcd-operator-system
