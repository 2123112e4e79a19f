#!/usr/bin/env bash
# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

validate() { /usr/bin/python3 -m jsonschema --instance "$1" "$SOURCE/docs/scene.schema.json"; }

test_the_schema_and_the_page_of_keys_are_current() {
  relativity schema | cmp -s - "$SOURCE/docs/scene.schema.json" ||
    fail "run: build/relativity schema > docs/scene.schema.json"
  relativity schema --markdown | cmp -s - "$SOURCE/docs/keys.md" ||
    fail "run: build/relativity schema --markdown > docs/keys.md"
}

test_a_real_validator_accepts_the_examples_and_refuses_mistakes() {
  local scene camera='"camera": {"path": [{"position": [0, 0, 0], "look_at": [0, 0, 1], "up": "+x"}]}'
  echo "{$camera, \"fog\": false}" >good.json
  shopt -s nullglob
  for scene in good.json "$SOURCE"/scenes/*.json; do exits 0 validate "$scene"; done
  echo "{$camera, \"sede\": 1}" >unknown.json
  echo "{$camera, \"fog\": {\"end\": 201}}" >far.json
  exits 1 validate unknown.json
  exits 1 validate far.json
}

run_tests
