#!/bin/bash
# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

# A scene that looks from the middle of a hand-built hall at its one block.
write_scene() {
  cat >scene.json <<'JSON'
{
  "image": {"width": 64, "height": 48},
  "world": {"extent": [[0, 0, 0], [0, 0, 0]]},
  "halls": [{
    "at": [0, 0, 0],
    "walls": {"-x": "none", "+x": "none", "-y": "none", "+y": "none", "-z": "none", "+z": "none"},
    "pieces": [{"type": "block", "name": "altar", "from": [9, 9, 4], "to": [11, 11, 6]}]
  }],
  "camera": {"path": [{"time": 0, "position": [10, 10, 12], "look_at": [10, 10, 0]}]}
}
JSON
}

test_a_box_includes_both_corners_in_either_order() {
  relativity inspect --seed 7 --halls 1,0,-1:-1,1,-1 >halls.json
  equal "$(jq -c '[.halls[].at]' halls.json)" '[[-1,0,-1],[0,0,-1],[1,0,-1],[-1,1,-1],[0,1,-1],[1,1,-1]]'
  equal "$(jq -c '.halls[0].walls | keys_unsorted' halls.json)" '["-x","+x","-y","+y","-z","+z"]'
  equal "$(jq '.halls[0].walls["+x"] == .halls[1].walls["-x"]' halls.json)" true
  equal "$(jq '[.halls[].features[] | .orientation >= 0 and .orientation < 24 and .kind != null] | all and length > 50' halls.json)" true
  equal "$(jq '[.halls[].inhabitants[].activity] | all and length > 10' halls.json)" true
}

test_the_listing_is_the_same_on_any_number_of_threads() {
  OMP_NUM_THREADS=1 relativity inspect --seed 7 --halls 0,0,0:2,2,2 >one.json
  OMP_NUM_THREADS=8 relativity inspect --seed 7 --halls 0,0,0:2,2,2 >eight.json
  same_bytes one.json eight.json
}

test_omitting_takes_out_one_thing_and_moves_nothing_else() {
  local id
  relativity inspect --seed 7 --halls 0,0,0 >whole.json
  for id in 0,0,0:f0 0,0,0:p1; do
    relativity inspect --seed 7 --halls 0,0,0 --set "world.omit=[\"$id\"]" >less.json
    different_bytes whole.json less.json
    equal "$(jq -c . less.json)" "$(jq -c --arg id $id 'del(.halls[0] | (.features, .inhabitants)[] | select(.id == $id or .on == $id))' whole.json)"
  done
}

test_a_pixel_names_what_is_there() {
  write_scene
  relativity inspect scene.json --pixel 32,24 >hit.json
  equal "$(jq -c '[.what, .id, .feature.kind, .feature.name, .position[2], .normal]' hit.json)" '["feature","0,0,0:f0","block","altar",6,[0,0,1]]'
  equal "$(relativity inspect scene.json --pixel 32,24 --set 'world.omit=["0,0,0:f0"]' | jq -r .what)" nothing
  equal "$(relativity inspect scene.json | jq -c '.halls[0] | [.character, .features[0].name]')" '["hand_built","altar"]'
}

test_pixels_of_a_cropped_proof_count_from_its_own_corner() {
  write_scene
  relativity render scene.json --size 256x192 --scale 0.5 --crop 16x16+60+40 -o part.png --quiet
  equal "$(relativity inspect part.png --pixel 4,8)" "$(relativity inspect scene.json --size 128x96 --pixel 64,48)"
  refuses "which is 16x16" inspect part.png --pixel 16,0
}

test_bad_requests_are_refused() {
  write_scene
  refuses "the limit is 100000" inspect --seed 1 --halls 0,0,0:99,99,99
  refuses "outside the picture" inspect scene.json --pixel 64,0
  refuses "not both" inspect scene.json --pixel 1,1 --halls 0,0,0
  refuses "last frame is 0" inspect scene.json --frame 1
}

run_tests
