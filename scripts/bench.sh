#!/bin/bash
# Usage: scripts/bench.sh [PATTERN...]
# Times whole runs of the program, most at a usual size and at ten times that (x10). Patterns such as 'film*'
# choose rows; `--list` names them. The row `freestyle`, which installs Blender, runs only when it is named.
#
# SEED chooses the halls. If YARDSTICK names a program that prints the milliseconds of some fixed work, it is
# run beside each row and times are also given in that unit, which cancels a machine's drift.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"
export LC_ALL=C

SEED=${SEED:-$RANDOM}
SCENES=$ROOT/scenes
STYLES=(etching engraving woodcut lithograph sketch)
PROJECTIONS=(orthographic isometric cavalier cabinet military)
PATTERNS=("$@")

relativity() { "$BUILD/relativity" "$@"; }

is_chosen() {
  ((${#PATTERNS[@]})) || { [[ $1 != freestyle ]] && return; }
  local pattern
  for pattern in "${PATTERNS[@]}"; do
    # shellcheck disable=SC2053 # it is a pattern
    [[ $1 != $pattern ]] || return 0
  done
  return 1
}

# row NAME COMMAND...: the command makes what it needs, and then calls timed.
row() {
  if [[ ${PATTERNS[0]:-} == --list ]]; then
    echo "$1"
  elif is_chosen "$1"; then
    ROW=$1
    "${@:2}"
    rm -rf out
  fi
}

# measure COMMAND...: leaves its wall seconds, CPU seconds and peak kilobytes in the file `usage`.
measure() { quietly may_find env time -q -o usage -f '%e %U %S %M' "$@"; }
may_find() { "$@" || (($? == 1)); } # compare's status when pictures differ

# print_row COUNT UNIT [SECONDS]: of the last measure, unless the seconds are given.
print_row() {
  awk -v row="$ROW" -v count="$1" -v unit="$2" -v seconds="${3:-}" -v yardstick="$("${YARDSTICK:-true}")" '{
    each = (seconds == "" ? $1 : seconds) / count
    printf "%-22s %8.2f %8.2f %8.0f %10.4f %10s  %s\n", row, $1, $2 + $3, $4 * 1.024 / 1000, each,
      yardstick ? sprintf("%.3f", each * 1000 / yardstick) : "-", unit
  }' usage
}

# A corner of the first frame is enough for Mesa to compile the shaders and cache them.
warm_up() { relativity "$@" --frames 0 --crop 1x1+0+0 --quiet -o out/warm.png; }

# timed COUNT UNIT ARGUMENTS...
timed() {
  [[ $3 != render ]] || warm_up "${@:3}"
  measure "$BUILD/relativity" "${@:3}"
  print_row "$1" "$2"
}

# Inputs are made once, and not timed.
need_tour() { [[ -f tour$1.json ]] || quietly relativity tour --seed "$SEED" --seconds "$1" -o "tour$1.json"; }
need_frames() {
  need_tour 4
  [[ -d $1 ]] || relativity render tour4.json --frames 0-9 --quiet -o "$1/####.png" "${@:2}"
}

film() {
  need_tour "$1"
  timed $(($1 * 24)) frame render "tour$1.json" --size 1920x1080 "${@:2}"
}

still() {
  need_tour 4
  timed 1 picture render tour4.json --frames 0 "$@"
}

# Before Mesa has cached the shaders.
first_still() { MESA_SHADER_CACHE_DISABLE=true still --size 1920x1080; }

hall() {
  need_tour 4
  measure "$BUILD/relativity" render tour4.json --frames 0 --size 160x90 --set fog.end=60 --stats out/stats.json
  print_row "$(jq .halls_built out/stats.json)" hall "$(jq '.stage_seconds | .halls + .light' out/stats.json)"
}

# sprites COUNT: about so many copies of a 32x32 relief, which fill the picture.
sprites() {
  awk 'BEGIN { print "P2 32 32 255"; for (i = 0; i < 1024; i++) print int(128 + 127 * sin(i % 32 / 3) * cos(i / 96)) }' \
    >ripples.pgm
  jq -n --argjson count "$1" '(1000 / $count | sqrt) as $step | {
    world: {extent: "none"}, fog: false,
    camera: {path: [{position: [20, 12.5, 26], look_at: [20, 12.5, 0]}]},
    props: [{type: "relief", file: "ripples.pgm", size: (0.9 * $step), position: [0, 0, 0], repeat: [
      {count: (40 / $step | round), step: [$step, 0, 0]}, {count: (25 / $step | round), step: [0, $step, 0]}]}]
  }' >sprites.json
  timed 1 picture render sprites.json
}

# copies FOLDER COUNT FROM: so many frames, made of those in FROM.
copies() {
  mkdir -p "$1"
  for ((i = 0; i < $2; i++)); do cp "$3/000$((i % 10)).png" "$1/$(printf %04d $i).png"; done
}

compare() {
  need_frames frames
  need_frames heavier --set style.exposure=-0.3
  copies out/reference "$1" frames
  copies out/new "$1" "$2"
  timed "$1" pair compare out/reference out/new
}

encode() {
  need_frames frames
  copies out/frames "$1" frames
  timed "$1" frame encode out/frames -o out/film.mp4
}

calibrate() {
  relativity render "$SCENES/hall.json" --size "$1" --quiet -o out/scan.png
  timed 1 picture calibrate out/scan.png
}

check() {
  need_tour "$1"
  timed "$1" second check "tour$1.json"
}

# Blender draws outlines alone, of the halls round the example's camera.
freestyle() {
  install_packages blender
  local halls
  halls=$(jq -r '.camera.path[0].position | map(. / 20 | floor) | [map(. - 1), map(. + 1)] | map(join(",")) | join(":")' \
    "$SCENES/hall.json")
  quietly relativity export "$SCENES/hall.json" --halls "$halls" -o out/halls.obj
  measure blender --background --factory-startup --python-exit-code 2 --python "$ROOT/scripts/freestyle.py" \
    -- "$SCENES/hall.json" out/halls.obj "$PWD/out/freestyle.png"
  print_row 1 picture
}

# both NAME COMMAND...: a picture of 2 megapixels, and one of 20.
both() {
  row "$1" "${@:2}" --size 1920x1080
  row "$1-x10" "${@:2}" --size 6072x3415
}

rows() {
  row film film 4
  row film-x10 film 40
  row film-draft film 4 --quality draft
  row film-one-thread film 4 --threads 1
  row film-cubist film 4 --set cubism.strength=1
  both still still
  row still-first first_still
  row hall hall
  row poster still --set 'image={"paper": "A2", "dpi": 600}'
  row deep-fog still --size 1920x1080 --set fog.end=120
  for style in "${STYLES[@]}"; do both "$style" still --set "style.preset=$style"; done
  for projection in "${PROJECTIONS[@]}"; do
    both "$projection" timed 1 picture render "$SCENES/oblique.json" --set "camera.projection=$projection"
  done
  both cubism still --set cubism.strength=1
  for props in relief sculpt; do both "$props" timed 1 picture render "$SCENES/$props.json"; done
  row sprites sprites 1000
  row sprites-x10 sprites 10000
  row scout timed 12 view scout --seed "$SEED" --count 12 -o out
  row scout-x8 timed 96 view scout --seed "$SEED" --count 96 -o out
  for times in 1 10; do
    local x=-x$times
    x=${x%-x1}
    for mode in fly walk; do
      row "tour-$mode$x" timed $((60 * times)) second tour --seed "$SEED" --mode $mode --seconds $((60 * times)) \
        -o out/tour.json
    done
    row "check$x" check $((4 * times))
    row "inspect$x" timed $((100 * times)) hall inspect --seed "$SEED" --halls 0,0,1:9,9,$times
    row "export$x" timed $((9 * times)) hall export --seed "$SEED" --halls 0,0,1:2,2,$times -o out/halls.obj
    row "compare$x" compare $((10 * times)) heavier
    row "compare-same$x" compare $((10 * times)) frames
    row "encode$x" encode $((24 * times))
  done
  row calibrate calibrate 1600x1200
  row calibrate-x10 calibrate 5060x3795
  row freestyle freestyle
}

if [[ ${1:-} != --list ]]; then
  install_packages ffmpeg jq time
  build_program
  BUILD=$(realpath "$BUILD")
  WORK=$(mktemp -d)
  trap 'rm -rf "$WORK"' EXIT
  cd "$WORK"
  echo "Seed $SEED, $(nproc) CPUs, device $(relativity devices | head -n 1)"
  printf '%-22s %8s %8s %8s %10s %10s  %s\n' row 'wall s' 'CPU s' 'peak MB' seconds yardsticks 'for each'
fi
rows
