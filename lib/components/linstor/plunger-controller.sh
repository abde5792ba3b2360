#!/bin/bash
# Retries snapshot deletions that were asked for and got stuck. A deletion cannot be undone, so only snapshots that
# LINSTOR itself has flagged are touched.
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

stuck_snapshots() {
  linstor --machine-readable snapshot list |
    jq --raw-output '.[][] | select(any(.flags[]?; contains("DELETE"))) | [.resource_name, .name] | @tsv'
}

retry_deletions() {
  local stuck resource snapshot
  stuck=$(stuck_snapshots) || {
    log 'Cannot list the snapshots'
    return
  }
  while IFS=$'\t' read -r -u 3 resource snapshot; do
    [[ -n $snapshot ]] || continue
    log "Deleting snapshot $snapshot of $resource"
    linstor snapshot delete "$resource" "$snapshot" || log "Failed to delete snapshot $snapshot of $resource"
  done 3<<<"$stuck"
}

trap stop INT QUIT TERM
log 'Started watching for stuck snapshot deletions, with this script:'
cat "$0"
while true; do
  interruptibly sleep 30
  interruptibly retry_deletions
done
