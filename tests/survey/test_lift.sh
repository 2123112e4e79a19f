#!/bin/bash
# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

# The focal length is 50 px, and pixel 99.5,49.5 looks along -Z from 1,2,3.
write_scene() {
  echo '{"image": {"width": 200, "height": 100}, "camera": {"fov": 90, "path": [
    {"position": [1, 2, 3], "look_at": [1, 2, -7]}]}}' >view.json
}

position() { relativity lift view.json "$@" | jq -c .position; }

test_a_pixel_lands_on_its_plane() {
  write_scene
  equal "$(position --pixel 149.5,24.5 --plane z=-7)" "[11,7,-7]"
  equal "$(position --pixel 149.5,74.5 --plane y=0)" "[5,0,-1]"
}

test_shift_and_mirror_are_followed() {
  write_scene
  equal "$(position --pixel 149.5,24.5 --plane z=-7 --set 'camera.shift=[0.25,0.25]')" "[1,2,-7]"
  equal "$(position --pixel 149.5,24.5 --plane z=-7 --set image.mirror=true)" "[-9,7,-7]"
}

test_a_figure_stands_where_it_is_drawn_that_size() {
  write_scene
  equal "$(position --feet 99.5,59.5 --head 99.5,49.5 --height 2)" "[1,0,-7]"
  equal "$(position --feet 99.5,49.5 --head 79.5,49.5 --height 2 --up -x)" "[1,2,-2]"
  refuses 'try another "up"' lift view.json --feet 99.5,59.5 --head 99.5,49.5 --up -y
  refuses "same pixel" lift view.json --feet 9,9 --head 9,9
}

test_a_file_names_its_planes_and_points() {
  write_scene
  echo '{"planes": {"floor": "y=0"}, "points": [{"name": "step", "pixel": [149.5, 74.5], "plane": "floor"},
    {"feet": [99.5, 59.5], "head": [99.5, 49.5], "height": 2}]}' >points.json
  equal "$(relativity lift view.json --points points.json | jq -c .)" \
    '[{"name":"step","position":[5,0,-1]},{"position":[1,0,-7],"head_miss_px":0}]'
  sed -i s/74.5/20/ points.json
  refuses "points.json: points[0] (step): the pixel's ray leads away from y=0" lift view.json --points points.json
}

test_a_file_may_be_measured_at_another_size() {
  write_scene
  echo '{"size": [400, 200], "points": [{"pixel": [299.5, 149.5], "plane": "y=0"}]}' >points.json
  equal "$(relativity lift view.json --points points.json | jq -c '.[0].position')" "[5,0,-1]"
}

test_what_has_no_answer_is_refused() {
  write_scene
  refuses "horizon" lift view.json --pixel 10,49.5 --plane y=0
  refuses "not a plane" lift view.json --pixel 10,10 --plane w=1
  refuses "--pixel and --plane" lift view.json --pixel 10,10 --head 3,3
  refuses "last frame is 0" lift view.json --pixel 10,10 --plane z=0 --frame 1
}

run_tests
