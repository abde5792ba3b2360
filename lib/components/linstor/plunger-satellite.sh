#!/bin/bash
# Mends three stuck states of a storage node. Each mend changes storage without asking: do not widen its condition.
set -o nounset -o pipefail

INTERVAL_SEC=${INTERVAL_SEC:-30}
STALL_ITERS=${STALL_ITERS:-4}
STATE_FILE=${STATE_FILE:-/run/drbd-sync-watch.state}
# The image has a wrapper earlier on PATH.
readonly LOSETUP=/usr/sbin/losetup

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

act() {
  log "Running: $*"
  "$@" </dev/null && return
  log "Failed: $*"
  return 1
}

# This sees all of the host's loop devices. Only one whose backing file has become the bare root is known to be lost.
detach_lost_loop_devices() {
  local devices device
  devices=$("$LOSETUP" --json |
    jq --raw-output '.loopdevices[]? | select(."back-file" | IN("/", "/ (deleted)")) | .name') || return
  while read -r device; do
    [[ -z $device ]] || act "$LOSETUP" --detach "$device"
  done <<<"$devices"
}

# A Secondary that was forced to fail its I/O keeps failing until its device is recreated.
recreate_failing_secondaries() {
  local resources resource
  resources=$(drbdadm status 2>/dev/null | awk '/pvc-.*role:Secondary.*force-io-failures:yes/ { print $1 }')
  while read -r resource; do
    [[ -n $resource ]] || continue
    act drbdadm down "$resource"
    act drbdadm up "$resource"
  done <<<"$resources"
}

# Prints the resource, the peer and the percentage of each resync behind which another one waits.
blocking_resyncs() {
  jq --raw-output '
    .[]
    | select(any(.devices[]?; ."disk-state" == "Inconsistent"))
    | select(any(.connections[]?.peer_devices[]?; ."resync-suspended" == "dependency"))
    | .name as $resource
    | first(
        .connections[] | .name as $peer | .peer_devices[]?
        | select(."replication-state" == "SyncTarget" and ."percent-in-sync" != null)
        | [$resource, $peer, ."percent-in-sync"]
      )
    | @tsv'
}

# STATE_FILE has a line for each such resync: for how many rounds it has stood still, and then what was seen.
break_stalled_resyncs() {
  local status resyncs resync resource peer percent rounds state=''
  local -A previous=()
  status=$(drbdsetup status --json 2>/dev/null) && [[ $status == *[![:space:]]* ]] || return
  resyncs=$(blocking_resyncs <<<"$status") || return

  if [[ -r $STATE_FILE ]]; then
    while IFS=$'\t' read -r rounds resync; do
      if [[ $rounds =~ ^[1-9][0-9]*$ && -n $resync ]]; then previous[$resync]=$rounds; fi
    done <"$STATE_FILE"
  fi

  while read -r resync; do
    IFS=$'\t' read -r resource peer percent <<<"$resync"
    [[ -n $percent ]] || continue
    rounds=${previous[$resync]:-0}
    rounds=$((rounds + 1))
    if ((rounds >= STALL_ITERS)); then
      log "$resource has been at $percent% from $peer for $rounds rounds; making it choose another source"
      act drbdadm disconnect "$resource:$peer" && act drbdadm connect "$resource"
      rounds=0
    fi
    state+="$rounds"$'\t'"$resync"$'\n'
  done <<<"$resyncs"

  printf '%s' "$state" >"$STATE_FILE.new" && mv -f "$STATE_FILE.new" "$STATE_FILE"
}

round() {
  detach_lost_loop_devices
  recreate_failing_secondaries
  break_stalled_resyncs
}

# Bash would read a mistyped count as 0, and break every resync at first sight.
if [[ ! $STALL_ITERS =~ ^[1-9][0-9]*$ || ! $INTERVAL_SEC =~ ^[0-9]+(\.[0-9]+)?$ ]]; then
  log "STALL_ITERS ($STALL_ITERS) must be a count of 1 or more, and INTERVAL_SEC ($INTERVAL_SEC) a number" >&2
  exit 2
fi

trap stop INT QUIT TERM
log 'Started watching for lost loop devices, failing secondaries and stalled resyncs'
while true; do
  # Sleeping first lets a fresh satellite tidy up by itself.
  interruptibly sleep "$INTERVAL_SEC"
  interruptibly round
done
