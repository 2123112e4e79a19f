#!/bin/bash
# calibrate on the program's own pictures, and the scenes that keep their hall in a file.
# shellcheck source=tests/support/render.sh
source "$(dirname "$0")/../support/render.sh"

near() { holds "($(jq "$1" <<<"$STDOUT") - $2) ^ 2 < $3 ^ 2"; }

# The hall of Relativity, through a camera with a pitch of 36.13 degrees and its principal point off centre.
test_the_camera_of_a_render_comes_back_as_a_scene() {
  relativity render "$SOURCE/scenes/relativity.json" --size 800x748 --set fog.end=29 -o print.png --quiet
  exits 0 relativity calibrate print.png --principal free --position 2,2,17.5 -o view.json --overlay edges.png
  near .fov 49.83 0.5
  near .pitch 36.13 0.2
  equal "$(size_of edges.png)" 800x748
  local wanted
  wanted=$(relativity lift print.png --pixel 700,200 --plane x=9.56 | jq '.position[1]')
  exits 0 relativity lift view.json --pixel 700,200 --plane x=9.56
  near '.position[1]' "$wanted" 0.05

  convert print.png -bordercolor white -border 60 -quality 85 margin.jpg
  exits 0 relativity calibrate margin.jpg --principal free
  near .pitch 36.13 0.5
}

test_a_blank_picture_gives_no_number() {
  convert -size 300x200 xc:gray blank.png
  refuses "does not fix a camera" calibrate blank.png -o view.json
  equal "$STDOUT" ""
  absent view.json
}

test_a_picture_carries_the_hall_that_its_scene_named() {
  echo '{"pieces": [{"type": "block", "from": [8, 8, 2], "to": [12, 12, 4]}]}' >hall.json
  echo '{"image": {"width": 96, "height": 64}, "world": {"extent": [[0, 0, 0], [0, 0, 0]]}, "halls": ["hall.json"],
    "camera": {"path": [{"position": [10, 10, 15], "look_at": [10, 10, 0]}]}}' >scene.json
  relativity render scene.json -o first.png --quiet
  relativity render scene.json -o darker.png --quiet --set 'halls[0].pieces[0].tone=1'
  different_bytes first.png darker.png
  rm hall.json
  relativity render first.png -o again.png --quiet
  same_pixels first.png again.png
  refuses "halls[0]" render scene.json -o never.png
}

test_the_film_starts_on_the_print_and_clears_the_stone() {
  local view='[.camera | .fov, .shift, (.path[0] | .position, .look_at, .up)], .halls, .lights'
  equal "$(jq -c "$view" "$SOURCE/scenes/into-the-print.json")" "$(jq -c "$view" "$SOURCE/scenes/relativity.json")"
  exits 0 relativity check "$SOURCE/scenes/into-the-print.json"
}

run_tests
