#!/bin/bash
# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

commands() { relativity --help | awk '/^Commands:/ { on = 1; next } on && !NF { exit } on { print $1 }'; }
help_to_full_disk() { relativity --help >/dev/full; }

test_version_and_help_go_to_standard_output() {
  exits 0 relativity --version
  printed "relativity 1."
  exits 0 relativity --help
  printed "Commands:"
}

test_an_unknown_command_is_refused() { refuses "unknown command etch" etch; }

test_every_command_has_help_with_examples_and_refuses_unknown_options() {
  names=$(commands)
  for name in $names; do
    exits 0 relativity "$name" --help
    printed "  relativity $name"
    refuses "option --no-such-thing" "$name" --no-such-thing
  done
}

test_a_full_standard_output_is_the_machines_failure() {
  exits 3 help_to_full_disk
  said "No space left"
}

run_tests
