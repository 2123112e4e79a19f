# shellcheck shell=bash
# render_references PROGRAM SCENES PICTURES: draws each NAME.json of one folder as NAME.png in another.
render_references() {
  local scene
  for scene in "$2"/*.json; do
    "$1" render "$scene" --quiet -o "$3/$(basename "$scene" .json).png" || return
  done
}
