#!/bin/bash
# Runs the DNS server of an OpenShift node, with this pod's service account for its identity.
set -e

node=/etc/origin/node
node_config=$node/node-config.yaml
kubeconfig=/tmp/kubeconfig

for ((misses = 1; ; misses++)); do
  [[ -f $node_config ]] && break
  echo "warning: $node_config is not there yet" >&2
  if ((misses == 41)); then
    echo "error: gave up waiting for $node_config" >&2
    exit 1
  fi
  sleep 15
done

if [[ -f /etc/sysconfig/origin-node ]]; then
  set -a
  # shellcheck source=/dev/null
  . /etc/sysconfig/origin-node
  set +a
fi

# A node that was not bootstrapped has a kubeconfig named after its user.
candidates=("$node"/system*.kubeconfig)
[[ -f $node/node.kubeconfig ]] && candidates=("$node/node.kubeconfig")
if [[ ! -f ${candidates[0]} ]]; then
  echo "error: $node has neither node.kubeconfig nor system*.kubeconfig" >&2
  exit 1
fi

oc config --config="${candidates[0]}" view --flatten >"$kubeconfig"
token=$(cat /var/run/secrets/kubernetes.io/serviceaccount/token)
oc config --config="$kubeconfig" set-credentials sa --token="$token"
context=$(oc config --config="$kubeconfig" current-context)
oc config --config="$kubeconfig" set-context "$context" --user=sa

exec openshift start network --enable=dns --config="$node_config" --kubeconfig="$kubeconfig" \
  --loglevel="${DEBUG_LOGLEVEL:-2}"
