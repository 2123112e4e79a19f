#!/bin/bash
# Usage: scripts/lint.sh [FILES]
# Checks the files given, from the top of the checkout, or all of them: C with clang-format and clang-tidy,
# scripts with shellcheck, and shaders with glslangValidator.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"
cd "$ROOT"

if (($# == 0)); then
  mapfile -t files < <(find src shaders tests scripts .ci -type f | sort)
  set -- "${files[@]}"
fi
headers=() sources=() scripts=() shaders=()
for file; do
  case $file in
  *.h) headers+=("$file") ;;
  *.c) sources+=("$file") ;;
  *.sh | .ci/run) scripts+=("$file") ;;
  shaders/*) shaders+=("$file") ;;
  esac
done

tidy() {
  printf '%s\0' "$@" | xargs -0 -n 4 -P "$(nproc)" clang-tidy --quiet -p "$BUILD" 2>&1 |
    sed '/ warnings\? generated\.$/d'
}

# A shader is whole only with its includes and a scene's definitions, so the program's own code puts it together.
validate_shaders() {
  local folder=$BUILD/shader-variants file
  rm -rf "$folder"
  build shader_sources && "$BUILD/tests/shader_sources" "$folder" || return
  for file in "$folder"/*; do quietly glslangValidator "$file" || return; done
}

install_packages "${BUILD_PACKAGES[@]}" libcmocka-dev "${LINT_PACKAGES[@]}"
configure -DRELATIVITY_TESTS=ON
status=0
if ((${#sources[@]} + ${#headers[@]})); then
  clang-format --dry-run --Werror "${sources[@]}" "${headers[@]}" || status=1
fi
if ((${#scripts[@]})); then shellcheck --external-sources "${scripts[@]}" || status=1; fi
if ((${#shaders[@]})); then validate_shaders || status=1; fi
if ((${#sources[@]})); then tidy "${sources[@]}" || status=1; fi
exit $status
