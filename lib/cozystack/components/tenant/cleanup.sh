#!/bin/bash
# Deletes a tenant's applications, and then the modules that they rely on.
set -euo pipefail
: "${NAMESPACE:?must name the namespace of the tenant}"

releases() {
  kubectl --namespace "$NAMESPACE" "$1" helmreleases.helm.toolkit.fluxcd.io "${@:2}"
}

remove() {
  local selector="cozystack.io/ui=true,$1" left
  # The Job may not watch, which kubectl's own waiting relies on.
  while true; do
    releases delete --selector "$selector" --ignore-not-found --wait=false
    left=$(releases get --selector "$selector" --output name)
    [[ -n $left ]] || return 0
    sleep 2
  done
}

remove 'internal.cozystack.io/tenantmodule!=true'
remove 'internal.cozystack.io/tenantmodule=true'
