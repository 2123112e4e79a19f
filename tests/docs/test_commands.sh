#!/bin/bash
# Runs every `relativity` line in the sh blocks of the README and the manual, each page in order in a folder of
# its own. A render is checked as written, and then drawn small, and only its first frame unless it names some.
# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"
shopt -s nullglob

LONGEST_SIDE=400

render_small() {
  exits 0 "$RELATIVITY" render "$@" --dry-run
  local kept=() short=(--frames 0) scale=0.1
  [[ ! $STDERR =~ \ of\ ([0-9]+)x([0-9]+) ]] ||
    scale=$(jq -n "[$LONGEST_SIDE / ([${BASH_REMATCH[1]}, ${BASH_REMATCH[2]}] | max), 1] | min")
  while (($#)); do
    case $1 in
    --crop | --scale) shift && scale=0.03 ;;
    --frames | --shard | --sheet) short=() kept+=("$1") ;;
    *) kept+=("$1") ;;
    esac
    shift
  done
  "$RELATIVITY" render "${kept[@]}" "${short[@]}" --scale "$scale" --quiet
}

# Status 1 is check or compare finding something, which a page may well be showing.
relativity() {
  if [[ $1 == render ]]; then render_small "${@:2}"; else "$RELATIVITY" "$@" || (($? == 1)); fi
}

commands_in() {
  awk '/^```/ { shown = $0 == "```sh" }
       shown { sub(/^scripts\/run.sh /, "relativity ") }
       shown && (continued || /^relativity /) { print; continued = /\\$/ }' "$1"
}

test_the_commands_on_every_page_run() {
  local count=0
  for page in "$SOURCE"/*.md "$SOURCE"/docs/*.md; do
    [[ $page == *${PAGE:-}* ]] || continue
    cd "$(mktemp -d "$SCRATCH/page.XXXXXX")"
    cp -r "$SOURCE/scenes" .
    echo "${page#"$SOURCE/"}"
    script=$(commands_in "$page")
    eval "$script" >/dev/null
    [[ -z $script ]] || count=$((count + 1))
  done
  ((count > 0))
}

test_links_between_pages_lead_somewhere() {
  for page in "$SOURCE"/*.md "$SOURCE"/docs/*.md; do
    while read -r link; do
      [[ $link == *://* || -e $(dirname "$page")/$link ]] || fail "$page links to $link"
    done < <(grep -oP '\]\(\K[^)#]+' "$page" || true)
  done
}

test_every_command_is_in_the_manual() {
  for file in "$SOURCE"/src/cli/command_*.c; do
    contains "$(<"$SOURCE/docs/commands.md")" "\`$(basename "${file##*/command_}" .c)"
  done
}

run_tests
