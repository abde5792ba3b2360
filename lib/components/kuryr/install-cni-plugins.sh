#!/bin/bash
# Replaces the node's CNI plugins with those of this image.
set -e
shopt -s dotglob

# With the wrong image, the node must not lose the plugins that it has.
if [[ ! -d /opt/cni/bin ]]; then
  echo 'error: this image has no /opt/cni/bin' >&2
  exit 1
fi

rm -rf /host-cni-bin/*
cp -R /opt/cni/bin/. /host-cni-bin/
