#!/bin/bash
# calibrate on Escher's print and on the York Urban photographs.
# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"
[[ -d ${RELATIVITY_TEST_DATA:-} ]] || skip "RELATIVITY_TEST_DATA is not set"
PRINTS=$RELATIVITY_TEST_DATA/prints
YORK=$RELATIVITY_TEST_DATA/york

median() { jq -s 'sort | .[length / 2 | floor]'; }

test_every_version_of_the_print_has_its_pitch() {
  local name
  for name in relativity-woodcut relativity-large relativity; do
    exits 0 relativity calibrate "$PRINTS/$name.jpg"
    holds "($(jq .pitch <<<"$STDOUT") - 32) ^ 2 < 1.5 ^ 2"
  done
  holds "($(jq .fov <<<"$STDOUT") - 52) ^ 2 < 2 ^ 2"
}

test_york_axes_with_the_camera_known() {
  local name
  for name in $(jq -r '.images[].image' "$YORK/truth.json"); do
    relativity calibrate "$YORK/$name" --focal 674.918 --principal 306.5513,250.4542 |
      jq --arg name "$name" --slurpfile truth "$YORK/truth.json" '
        ($truth[0].images[] | select(.image == $name) | .axes[]) as $wanted
        | [.axes[] | [., $wanted] | transpose | map(.[0] * .[1]) | add | fabs] | [max, 1] | min | acos * 57.29578'
  done >degrees
  equal "$(wc -l <degrees)" 78
  holds "$(median <degrees) <= 1.0"
}

test_york_focal_length() {
  local photograph
  for photograph in "$YORK"/*.jpg; do
    { relativity calibrate "$photograph" 2>/dev/null || echo '{"focal_px": 0}'; } | jq '.focal_px / 674.918 - 1 | fabs'
  done >shares
  holds "$(median <shares) <= 0.05"
}

run_tests
