#!/bin/bash
# Usage: scripts/package.sh
# Builds a Debian package in build/, and prints its path.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

install_packages dpkg-dev file
build_program
build package
ls "$BUILD"/relativity_*.deb
