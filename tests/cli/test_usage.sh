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

test_a_scene_key_tried_as_an_option_is_pointed_to_set() {
  refuses "--set image.paper=VALUE" render --seed 1 --paper A2
  refuses "--set style.preset=VALUE" render --seed 1 --style=woodcut
  refuses "--set fps=VALUE" render --seed 1 --fps 30
  refuses "unknown or ambiguous option --paper" compare --paper A2
}

test_an_output_without_its_option_is_pointed_to_it() { refuses "put -o before it" render hall.json a.png; }

test_a_bad_value_is_blamed_on_whoever_gave_it() {
  refuses "--set style.grain=much: style.grain" check "$SOURCE/scenes/hall.json" --set style.grain=much
  lacks "$STDERR" hall.json
  jq '.fps = "many"' "$SOURCE/scenes/hall.json" >bad.json
  refuses "bad.json: fps" check bad.json --set style.grain=1
}

test_edit_refuses_a_prop_that_is_not_there() {
  refuses gone.pgm edit "$SOURCE/scenes/relief.json" --set 'props[0].file=gone.pgm' -o new.json
  absent new.json
}

test_a_locale_with_a_decimal_comma_changes_nothing() {
  localedef -i de_DE -f UTF-8 ./de_DE.UTF-8
  for locale in C de_DE.UTF-8; do
    local speaking=(env "LOCPATH=$PWD" "LC_ALL=$locale")
    "${speaking[@]}" "$RELATIVITY" edit "$SOURCE/scenes/hall.json" --move 0,0.5,0 -o "$locale.json"
    "${speaking[@]}" "$RELATIVITY" render "$locale.json" --scale 0.1 --quiet -o "$locale.png"
  done
  equal "$("${speaking[@]}" locale decimal_point)" ,
  same_bytes C.json de_DE.UTF-8.json
  same_bytes C.png de_DE.UTF-8.png
}

test_a_full_standard_output_is_the_machines_failure() {
  exits 3 help_to_full_disk
  said "No space left"
}

run_tests
