#!/bin/bash
# Draws every scene in tests/reference/ and makes the pictures its references. Look at
# out/reference-report/index.html, which shows what changed, before committing them.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"
# shellcheck source=tests/support/references.sh
source "$ROOT/tests/support/references.sh"

pictures=$(mktemp -d)
trap 'rm -r "$pictures"' EXIT
build_program
render_references "$BUILD/relativity" "$ROOT/tests/reference" "$pictures"
"$BUILD/relativity" compare "$ROOT/tests/reference" "$pictures" --accept --report "$ROOT/out/reference-report"
