#!/bin/bash
# Every scene in this folder still draws the picture beside it.
# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"
# shellcheck source=tests/support/references.sh
source "$SOURCE/tests/support/references.sh"

test_scenes_draw_their_references() {
  local new=$SOURCE/out/reference-new report=$SOURCE/out/reference-report
  render_references "$RELATIVITY" "$SOURCE/tests/reference" new
  relativity compare "$SOURCE/tests/reference" new --tolerance drivers && return
  rm -rf "$new"
  cp -r new "$new"
  exits 1 relativity compare "$SOURCE/tests/reference" "$new" --tolerance drivers --report "$report"
  fail "see $report/index.html; if the change is meant, run scripts/renew-references.sh"
}

run_tests
