#!/bin/bash
# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

PREFIX=$SCRATCH/prefix
cmake --install "$(dirname "$RELATIVITY")" --prefix "$PREFIX" >/dev/null || exit

# completions WORD...: what bash would offer for the last word.
completions() {
  COMP_WORDS=(relativity "$@")
  COMP_CWORD=$#
  _relativity relativity "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
  echo "${COMPREPLY[*]}"
}

test_the_installed_program_finds_its_own_examples() {
  mv "$PREFIX/share/relativity/scenes/"{hall,renamed}.json
  "$PREFIX/bin/relativity" render renamed --size 64x36 --quiet
  exists out/renamed_64x36.png
  exits 2 "$PREFIX/bin/relativity" render hall
}

test_the_manual_page_has_commands_and_options() {
  page=$(<"$PREFIX/share/man/man1/relativity.1")
  contains "$page" ".SS relativity encode FRAMES"
  contains "$page" '\-\-shard I/N'
}

test_completion_offers_commands_options_and_choices() {
  # shellcheck source=/dev/null
  source "$PREFIX/share/bash-completion/completions/relativity"
  equal "$(completions ren)" render
  equal "$(completions render --qu)" "--quality --quiet"
  equal "$(completions render --device '')" "gpu cpu"
  equal "$(completions render scenes/)" ""
}

run_tests
