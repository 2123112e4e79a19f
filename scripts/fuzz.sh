#!/bin/bash
# Usage: scripts/fuzz.sh [SECONDS [NAME...]]
# Runs each tests/fuzz/fuzz_NAME.c under libFuzzer and the sanitizers, starting from tests/fuzz/NAME/.
# What makes one fail is left in the build folder, and named in the output.
set -euo pipefail
BUILD=${BUILD:-$(dirname "$0")/../build-fuzz}
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

seconds=${1:-60}
names=("${@:2}")
if ((${#names[@]} == 0)); then
  for file in "$ROOT"/tests/fuzz/fuzz_*.c; do names+=("$(basename "${file##*/fuzz_}" .c)"); done
fi

install_packages "${BUILD_PACKAGES[@]}" libcmocka-dev clang libclang-rt-dev libomp-dev
CC=clang configure -DRELATIVITY_SANITIZE=ON -DRELATIVITY_FUZZ=ON
for name in "${names[@]}"; do
  build "fuzz_$name"
  folders=("$BUILD/corpus/$name")
  mkdir -p "${folders[0]}"
  [[ ! -d $ROOT/tests/fuzz/$name ]] || folders+=("$ROOT/tests/fuzz/$name")
  echo "Fuzzing $name for $seconds s" >&2
  quietly "$BUILD/tests/fuzz_$name" -max_total_time="$seconds" -timeout=20 -artifact_prefix="$BUILD/" "${folders[@]}"
done
