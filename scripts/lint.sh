#!/bin/bash
# Usage: scripts/lint.sh [FILES]
# Checks the files given, or all of them: C with clang-format and clang-tidy, and scripts with shellcheck.
set -euo pipefail
cd "$(dirname "$0")/.."
build=${BUILD:-build}

if (($# == 0)); then
  mapfile -t files < <(find src tests scripts .ci -type f | sort)
  set -- "${files[@]}"
fi
headers=() sources=() scripts=()
for file; do
  case $file in
  *.h) headers+=("$file") ;;
  *.c) sources+=("$file") ;;
  *.sh | .ci/run) scripts+=("$file") ;;
  esac
done

status=0
if ((${#sources[@]} + ${#headers[@]})); then
  clang-format --dry-run --Werror "${sources[@]}" "${headers[@]}" || status=1
fi
if ((${#scripts[@]})); then shellcheck --external-sources "${scripts[@]}" || status=1; fi
if ((${#sources[@]})); then
  [[ -f $build/compile_commands.json ]] || cmake -B "$build" -G Ninja >/dev/null
  printf '%s\0' "${sources[@]}" | xargs -0 -n 4 -P "$(nproc)" clang-tidy --quiet -p "$build" 2>&1 |
    sed '/ warnings\? generated\.$/d' || status=1
fi
exit $status
