#!/bin/bash
# Logs the DRBD resources that are not healthy. It changes nothing.
set -o nounset -o pipefail

log() {
  printf '%s\n' "$*"
}

# Bash holds a trap back until the foreground command ends, but not during `wait`.
interruptibly() {
  "$@" &
  wait $!
}

stop() {
  local job
  for job in $(jobs -p); do kill "$job" 2>/dev/null; done
  exit 0
}

unhealthy_resources() {
  drbdsetup status --json | jq '
    map(select(
      .suspended != false
      or ."force-io-failures" != false
      or any(.devices[]?; ."disk-state" | IN("UpToDate", "Consistent", "Diskless") | not)
      or any(.connections[]?; ."connection-state" != "Connected" or .congested != false)
      or any(.connections[]?.peer_devices[]?; ."replication-state" != "Established")
    )) | select(length > 0)'
}

report() {
  local unhealthy
  if ! unhealthy=$(unhealthy_resources); then
    log 'Cannot read the status of DRBD' >&2
  elif [[ -n $unhealthy ]]; then
    log 'Unhealthy DRBD resources:'
    log "$unhealthy"
  fi
}

trap stop INT QUIT TERM
log 'Started logging unhealthy DRBD resources'
while true; do
  interruptibly report
  interruptibly sleep 30
done
