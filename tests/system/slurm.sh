#!/bin/bash
# Runs scripts/slurm.sh against a real one-node Slurm, which it starts in a network namespace of its own.
# Needs root, and Debian's slurmctld, slurmd, slurm-client, munge and iproute2.
[[ ${1:-} == inside ]] || exec unshare --net bash "$0" inside
# shellcheck source=tests/support/render.sh
source "$(dirname "$0")/../support/render.sh"

CLUSTER=$(mktemp -d)
daemons=()
stop_cluster() {
  kill "${daemons[@]}"
  wait
  rm -rf "$CLUSTER" "$SCRATCH"
}
trap stop_cluster EXIT

# patiently SECONDS COMMAND...: until it succeeds.
patiently() {
  local deadline=$((SECONDS + $1))
  until "${@:2}"; do
    ((SECONDS < deadline)) || fail "gave up on ${*:2}: $(tail "$CLUSTER"/*.log)"
    sleep 0.2
  done
}
node_is_idle() { [[ $(sinfo --noheader --format %T 2>/dev/null) == idle ]]; }
queue_is_empty() { [[ -z $(squeue --noheader) ]]; }

start_cluster() {
  # With only 127.0.0.1, getaddrinfo finds no address family that Slurm will use.
  ip link set lo up && ip address add 127.0.0.2/8 dev lo || exit
  export SLURM_CONF=$CLUSTER/slurm.conf
  cat >"$SLURM_CONF" <<CONF
ClusterName=test
SlurmctldHost=$(hostname -s)(127.0.0.1)
SlurmUser=root
AuthInfo=socket=$CLUSTER/munge.socket
StateSaveLocation=$CLUSTER/state
SlurmdSpoolDir=$CLUSTER/spool
SlurmctldPidFile=$CLUSTER/slurmctld.pid
SlurmdPidFile=$CLUSTER/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=sched_interval=1,batch_sched_delay=0
SlurmdParameters=config_overrides
NodeName=node NodeAddr=127.0.0.1 CPUs=4
PartitionName=all Nodes=node Default=YES
CONF
  chmod 755 "$CLUSTER"
  mkdir "$CLUSTER/state" "$CLUSTER/spool"
  mungekey --create --keyfile "$CLUSTER/munge.key"
  munged --foreground --force --key-file "$CLUSTER/munge.key" --socket "$CLUSTER/munge.socket" \
    --pid-file "$CLUSTER/munge.pid" --seed-file "$CLUSTER/munge.seed" &>"$CLUSTER/munge.log" &
  daemons+=($!)
  patiently 10 test -S "$CLUSTER/munge.socket"
  slurmctld -D &>"$CLUSTER/slurmctld.log" &
  daemons+=($!)
  slurmd -D -N node &>"$CLUSTER/slurmd.log" &
  daemons+=($!)
  patiently 60 node_is_idle
}

TEN_FRAMES=(--set fps=10 --set world.extent=endless)

submit() {
  RELATIVITY=$RELATIVITY "$SOURCE/scripts/slurm.sh" -n 4 -c 1 "${@:2}" "$FLIGHT" "$1" "${TEN_FRAMES[@]}"
}

same_as_one_process() {
  fly "${TEN_FRAMES[@]}" -o 'alone/####.png'
  for frame in 000{0..9}; do same_bytes "alone/$frame.png" "$1_frames/$1_$frame.png"; done
  equal "$(ffprobe -v error -count_frames -show_entries stream=nb_read_frames -of csv=p=0 "file:$1.mp4")" 10
}

test_four_tasks_give_the_bytes_of_one_process() {
  local name="it's 100% \$(real)"
  exits 0 submit "$name.mp4"
  patiently 120 queue_is_empty
  for task in 1 2 3 4; do contains "$(cat "${name}_frames/task_$task.log")" "1 thread"; done
  contains "$(cat "${name}_frames/film.log")" "Keeping 10 frames"
  same_as_one_process "$name"
}

test_the_last_job_fills_the_gap_of_a_lost_task() {
  exits 0 submit fly.mp4 -s --hold
  scancel "${STDOUT% *}_2"
  scontrol release "${STDOUT% *}_[1,3,4]" "${STDOUT#* }"
  patiently 120 queue_is_empty
  contains "$(cat fly_frames/film.log)" "Rendering 3 frames"
  same_as_one_process fly
}

test_a_mistake_is_refused_before_anything_is_submitted() {
  exits 2 "$SOURCE/scripts/slurm.sh" "$FLIGHT" fly.mp4 --set style.preset=crayon
  said crayon
  queue_is_empty
  absent fly_frames
}

start_cluster
run_tests
