#!/bin/sh
# Applies this cluster's releases with kubectl, each once those before it are ready. It deletes nothing but Jobs that
# have changed. groundwork writes this file: do not edit it.
set -eu

usage() {
  cat <<'END'
Usage: sh apply.sh [--context NAME] [--through RELEASE] [--timeout DURATION] [--no-wait]
  --context NAME      the kubeconfig context (default: the current one)
  --through RELEASE   stop after this release, as when bootstrapping a CNI
  --timeout DURATION  how long to wait for each object (default: the release's own timeout, or 10m)
  --no-wait           wait for CRDs only, not for pods
END
}

refuse() {
  echo "apply.sh: $1" >&2
  exit 2
}

# seconds DURATION: a duration such as 1h30m in whole seconds, rounded up. It fails for any other text.
seconds() {
  printf '%s\n' "$1" | awk '{
    unit["h"] = 3600; unit["m"] = 60; unit["s"] = 1; unit["ms"] = 0.001
    for (rest = ($0 == "0" ? "" : $0); rest != ""; rest = substr(rest, RLENGTH + 1)) {
      if (!match(rest, /^[0-9.]+(ms|h|m|s)/)) exit 1
      name = amount = substr(rest, 1, RLENGTH)
      sub(/^[0-9.]+/, "", name)
      total += amount * unit[name]
    }
    printf "%d\n", total + 0.999
  }'
}

folder=$(dirname -- "$0")
context='' through='' given_timeout='' timeout='' waiting=yes current='' manager='' existing=''
while [ $# -gt 0 ]; do
  case $1 in
    --context | --through | --timeout) [ -n "${2-}" ] || refuse "$1 needs a value." ;;
  esac
  case $1 in
    --context) context=$2 && shift ;;
    --through) through=$2 && shift ;;
    --timeout) given_timeout=$2 && shift ;;
    --no-wait) waiting='' ;;
    -h | --help) usage && exit ;;
    *) refuse "$1 is not an option. See --help." ;;
  esac
  shift
done
if [ -n "$through" ] && ! grep -Fqx -- "release $through" "$0"; then
  refuse "there is no release \"$through\". groundwork graph lists them."
fi
seconds "$given_timeout" >/dev/null || refuse "--timeout must be a duration such as 90s or 1h30m, not \"$given_timeout\"."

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
  current=$1 existing=''
  time_limit 10m
  echo "== $current"
}

# time_limit DURATION: how long each object of the current release may take, unless --timeout says.
time_limit() {
  timeout=${given_timeout:-$1}
}

suspended() {
  echo "suspended, so nothing is applied"
}

needs_flux() {
  refuse "$current has variables that only Flux fills. Stop before it with --through, and let Flux carry on."
}

# once FILE:NUMBER OBJECT [FLAG]...: that document of that file is applied only if its object is not there yet.
once() {
  place=$1
  shift
  found=$(kube get "$@" --ignore-not-found --output=name)
  [ -z "$found" ] || existing="$existing ./$place "
}

# without_existing FILE...: the documents of the current release's files, less those that `once` has found.
without_existing() (
  cd -- "$folder/$current"
  for file; do shift && set -- "$@" "./$file"; done
  awk -v existing="$existing" '
    FNR == 1 { number = 0 }
    FNR == 1 || $0 == "---" { wanted = !index(existing, " " FILENAME ":" ++number " "); if (wanted) print "---" }
    wanted && $0 != "---"' "$@"
)

# as_list_item PATH: kubectl reads the value of -f as a line of CSV.
as_list_item() {
  printf '"%s"' "$(printf '%s\n' "$1" | sed 's/"/""/g')"
}

# send DRY_RUN [FILE]...: gives the server files of the current release, or else all that its kustomization lists.
send() {
  dry_run=$1
  shift
  # shellcheck disable=SC2046 # The names hold no blank and no wildcard.
  [ $# -gt 0 ] || set -- $(sed -n 's/^  - //p' "$folder/$current/kustomization.yaml" | tr -d '"')
  if [ -n "$existing" ]; then
    documents=$(without_existing "$@") || return
    [ -z "$documents" ] || without_existing "$@" | apply_files -f -
    return
  fi
  for file; do
    shift
    file=$folder/$current/$file
    case $file in *[,\"]*) file=$(as_list_item "$file") ;; esac
    set -- "$@" -f "$file"
  done
  apply_files "$@"
}

apply_files() {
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

# established CRD...: kubectl fails, and does not wait, if a CRD is so new that it has no conditions yet.
established() {
  tries=$(seconds "$timeout")
  until answer=$(kube wait --timeout="$timeout" --for=condition=Established customresourcedefinitions "$@" 2>&1); do
    case $answer in *'conditions accessor error'*) tries=$((tries - 1)) ;; *) tries=0 ;; esac
    if [ "$tries" -le 0 ]; then
      printf '%s\n' "$answer" >&2
      exit 1
    fi
    sleep 1
  done
  printf '%s\n' "$answer"
}

# ready COMMAND...: a kubectl command that waits for pods.
ready() {
  if [ -n "$waiting" ]; then kube "$@" --timeout="$timeout"; fi
}

# is_ready WORKLOAD [FLAG]...: whether it is rolled out, or all its pods but one are, as while a node is down.
# More updated and available pods than there are pods means that one is both, which no broken rollout achieves.
is_ready() {
  case $1 in
    daemonsets*) counts='{.status.desiredNumberScheduled},{.status.desiredNumberScheduled},{.status.updatedNumberScheduled},{.status.numberAvailable}' ;;
    *) counts='{.spec.replicas},{.status.replicas},{.status.updatedReplicas},{.status.availableReplicas},{.spec.updateStrategy.rollingUpdate.partition}' ;;
  esac
  counts=$(kube get "$@" --output="jsonpath={.metadata.generation},{.status.observedGeneration},$counts") || exit
  IFS=, read -r generation observed wanted present updated available held <<END
$counts
END
  whole=$((updated + held >= wanted && available >= wanted && present <= wanted))
  all_but_one=$((updated + 1 >= wanted && available + 1 >= wanted && updated + available > present))
  [ "$observed" = "$generation" ] && [ $((whole || all_but_one)) -eq 1 ]
}

# rolled_out WORKLOAD [FLAG]...
rolled_out() {
  [ -n "$waiting" ] || return 0
  limit=$(seconds "$timeout") started=$(date +%s) shown=''
  until progress=$(kube rollout status "$@" --timeout=2s 2>&1); do
    if is_ready "$@"; then
      [ "$whole" -eq 1 ] || echo "$1 lacks one pod, as when a node is down. Going on."
      return 0
    fi
    progress=$(printf '%s\n' "$progress" | grep -v 'timed out waiting' | tail -n 1)
    [ "$progress" = "$shown" ] || printf '%s\n' "$progress"
    shown=$progress
    if [ "$limit" -gt 0 ] && [ $(($(date +%s) - started)) -ge "$limit" ]; then
      echo "apply.sh: timed out after $timeout waiting for $*: ${updated:-0} of ${wanted:-0} pods are updated, and ${available:-0} available." >&2
      exit 1
    fi
    sleep 1
  done
  printf '%s\n' "$progress" | tail -n 1
}

field_manager groundwork

release kube-ovn
apply
established subnets.kubeovn.io ippools.kubeovn.io ips.kubeovn.io vips.kubeovn.io provider-networks.kubeovn.io vlans.kubeovn.io vpcs.kubeovn.io vpc-dnses.kubeovn.io switch-lb-rules.kubeovn.io security-groups.kubeovn.io qos-policies.kubeovn.io vpc-nat-gateways.kubeovn.io vpc-egress-gateways.kubeovn.io iptables-eips.kubeovn.io iptables-fip-rules.kubeovn.io iptables-dnat-rules.kubeovn.io iptables-snat-rules.kubeovn.io ovn-eips.kubeovn.io ovn-fips.kubeovn.io ovn-dnat-rules.kubeovn.io ovn-snat-rules.kubeovn.io
rolled_out deployments.apps/ovn-central --namespace=kube-system
rolled_out daemonsets.apps/ovs-ovn --namespace=kube-system
rolled_out deployments.apps/kube-ovn-controller --namespace=kube-system
rolled_out daemonsets.apps/kube-ovn-cni --namespace=kube-system
rolled_out daemonsets.apps/kube-ovn-pinger --namespace=kube-system
rolled_out deployments.apps/kube-ovn-monitor --namespace=kube-system

release namespaces
apply

release tenant-acme
apply

release kruise
apply
established advancedcronjobs.apps.kruise.io broadcastjobs.apps.kruise.io clonesets.apps.kruise.io containerrecreaterequests.apps.kruise.io daemonsets.apps.kruise.io imagelistpulljobs.apps.kruise.io imagepulljobs.apps.kruise.io nodeimages.apps.kruise.io nodepodprobes.apps.kruise.io persistentpodstates.apps.kruise.io podprobemarkers.apps.kruise.io podunavailablebudgets.policy.kruise.io resourcedistributions.apps.kruise.io sidecarsets.apps.kruise.io statefulsets.apps.kruise.io uniteddeployments.apps.kruise.io workloadspreads.apps.kruise.io
rolled_out deployments.apps/kruise-controller-manager --namespace=kruise-system
rolled_out daemonsets.apps/kruise-daemon --namespace=kruise-system

release tenant-acme-dev
apply

release etcd-operator
apply
established etcdclusters.etcd.aenix.io
rolled_out deployments.apps/etcd-operator-controller-manager --namespace=etcd-operator-system
