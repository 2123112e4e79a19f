#!/bin/bash
# Usage: scripts/test.sh [CTEST ARGUMENTS]
# Installs what is missing, builds, and runs the tests. `-R cli` runs those whose names match.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

install_packages "${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}"
echo "Building the program and its tests in $BUILD" >&2
configure -DRELATIVITY_TESTS=ON
build all
cd "$BUILD"
exec ctest --output-on-failure --no-tests=error --parallel "$(nproc)" "$@"
