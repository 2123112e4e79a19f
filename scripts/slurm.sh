#!/bin/bash
# Renders a film on a Slurm cluster: a job array draws the frames, and a last job fills any gaps and encodes.
set -euo pipefail

usage() {
  cat <<'TEXT'
Usage: slurm.sh [-n TASKS] [-c CPUS] [-s SBATCH_OPTION]... SCENE FILM [RENDER OPTIONS]

  -n TASKS  how many tasks share the frames (default 8)
  -c CPUS   CPUs for each task (default 4)
  -s OPTION passed to sbatch for both jobs, as in -s --partition=render

FILM ends in .mp4, .webm, .mov or .gif. For out/fly.mp4, the frames and the logs go to out/fly_frames/.
The program is $RELATIVITY, or else this checkout's build, or else the one on PATH. It, the scene and the
film's folder must be where all nodes see them. The ids of the two jobs are printed. Submitting again keeps
the frames that are made.
TEXT
}

refuse() {
  echo "slurm.sh: $1" >&2
  exit 2
}

tasks=8 cpus=4 sbatch_options=()
while getopts n:c:s:h option; do
  case $option in
  n) tasks=$OPTARG ;;
  c) cpus=$OPTARG ;;
  s) sbatch_options+=("$OPTARG") ;;
  h) usage && exit ;;
  *) usage >&2 && exit 2 ;;
  esac
done
shift $((OPTIND - 1))
(($# >= 2)) || { usage >&2 && exit 2; }
scene=$1 film=$2
shift 2
[[ $tasks =~ ^[1-9][0-9]*$ && $cpus =~ ^[1-9][0-9]*$ ]] || refuse "-n and -c take whole numbers from 1"
command -v sbatch >/dev/null || refuse "there is no sbatch here; run this where jobs are submitted"

program=${RELATIVITY:-$(dirname "$0")/../build/relativity}
[[ -x $program ]] || program=$(command -v relativity) || refuse "cannot find relativity; set RELATIVITY"
program=$(realpath "$program")
render=("$program" render "$scene" --resume "$@")

# A mistake is better found here than by every task.
"${render[@]}" -o "$film" --dry-run --quiet

name=$(basename -- "${film%.*}")
folder=${film%.*}_frames
mkdir -p -- "$folder"
[[ $folder == /* ]] || folder=$PWD/$folder
sbatch_options=(--parsable --job-name "$name" --cpus-per-task "$cpus" "${sbatch_options[@]}")

# The command reaches each job as its arguments, which no shell reads again.
array=$(
  sbatch --array "1-$tasks" --output "${folder//%/%%}/task_%a.log" "${sbatch_options[@]}" /dev/stdin \
    "$tasks" "${render[@]}" -o "$folder/${name}_####.png" <<'JOB'
#!/bin/sh
tasks=$1
shift
exec "$@" --shard "$SLURM_ARRAY_TASK_ID/$tasks"
JOB
)
last=$(
  sbatch --dependency "afterany:${array%%;*}" --output "${folder//%/%%}/film.log" "${sbatch_options[@]}" \
    /dev/stdin "${render[@]}" -o "$film" <<'JOB'
#!/bin/sh
exec "$@"
JOB
)
echo "${array%%;*} ${last%%;*}"
