#!/bin/bash
# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

test_every_example_draws_a_picture_without_a_warning() {
  for scene in "$SOURCE"/scenes/*.json; do
    [[ $scene != *schema.json ]] || continue
    exits 0 relativity render "$scene" --frames 0 --size 192x144 --quiet -o small.png
    equal "$STDERR" ""
    holds "$(convert small.png -colorspace gray -format '%[fx:standard_deviation]' info:) > 0.03"
  done
}

run_tests
