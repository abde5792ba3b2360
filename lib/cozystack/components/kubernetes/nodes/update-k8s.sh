#!/bin/bash
# Replaces the image's kubelet and kubeadm with those of KUBELET_VERSION.
set -euo pipefail
: "${KUBELET_VERSION:?names the release to install}"

architecture=$(uname -m)
case $architecture in
  x86_64) architecture=amd64 ;;
  aarch64) architecture=arm64 ;;
esac

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Both are fetched before either is replaced.
for program in kubelet kubeadm; do
  echo "Downloading $program $KUBELET_VERSION for $architecture."
  curl --fail --silent --show-error --location --output "$work/$program" \
    "https://dl.k8s.io/release/$KUBELET_VERSION/bin/linux/$architecture/$program"
  chmod 755 "$work/$program"
done

status=0
replace_if_it_runs() {
  if "$work/$1" "$2"; then
    mv "$work/$1" "/usr/bin/$1"
  else
    echo "The new $1 does not run, so the image's stays." >&2
    status=1
  fi
}
replace_if_it_runs kubelet --version
replace_if_it_runs kubeadm version
exit "$status"
