#!/usr/bin/env bash
# Plans a 30-second tour in each mode for many seeds, and measures each against the triangles that are drawn.
# Usage: scripts/check-tours.sh [FIRST_SEED [LAST_SEED [TOUR_OPTIONS...]]]
set -euo pipefail

relativity=${RELATIVITY:-$(dirname "$0")/../build/relativity}
first=${1:-1} last=${2:-100}
shift $(($# < 2 ? $# : 2))
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

SOUND='.collisions == [] and .nearest_stone_m >= 0.4 and .nearest_person_m >= 0.4 and .fastest_turn <= 60 and
  .halls >= (if .mode == "fly" then 3 else 2 end) and (.gravities | length) >= 2'

for seed in $(seq "$first" "$last"); do
  for mode in fly walk; do
    "$relativity" tour --seed "$seed" --seconds 30 --mode "$mode" "$@" -o "$scratch/tour.json" --force 2>"$scratch/said" ||
      { cat "$scratch/said" >&2 && exit 1; }
    { "$relativity" check "$scratch/tour.json" --json || true; } |
      jq -c --arg mode "$mode" --argjson seed "$seed" --rawfile said "$scratch/said" \
        "{seed: \$seed, mode: \$mode} + . | .sound = ($SOUND and (\$said | contains(\"warning\") | not))"
  done
done >"$scratch/tours"

jq -c 'select(.sound | not)' "$scratch/tours"
jq -sr 'group_by(.mode)[] | "\(.[0].mode): \(map(select(.sound)) | length) of \(length) sound; at worst " +
  "\(map(.nearest_stone_m) | min) m from stone, \(map(.nearest_person_m) | min) m from people, " +
  "\(map(.fastest_turn) | max) degrees a second, \(map(.halls) | min) halls, \(map(.gravities | length) | min) gravities"' \
  "$scratch/tours"
jq -se 'length > 0 and all(.sound)' "$scratch/tours" >/dev/null
