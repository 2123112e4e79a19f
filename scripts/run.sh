#!/bin/bash
# Usage: scripts/run.sh [ARGUMENTS]
# Installs what is missing, builds relativity and runs it. With no arguments it renders an example into out/.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

if [[ "$* " =~ \.(mp4|webm|mov|gif)\  ]] && ! command -v ffmpeg >/dev/null; then install_packages ffmpeg; fi
build_program
(($#)) || set -- render "$ROOT/scenes/hall.json" -o "$ROOT/out/"
exec "$BUILD/relativity" "$@"
