#!/usr/bin/env bash
# shellcheck source=tests/support/render.sh
source "$(dirname "$0")/../support/render.sh"

ONE_HALL='world.extent=[[0,0,0],[0,0,0]]'

still_at() { echo "{\"camera\": {\"path\": [{\"position\": [$1], \"look_at\": [$2]}]}${3:-}}"; }
key_of() { jq -c ".camera.path[${3:-0}].$2" "$1"; }

test_the_examples_are_clear_of_stone() {
  exits 0 relativity check "$SOURCE/scenes/hall.json"
  exits 0 relativity check "$SOURCE/scenes/flythrough.json" --clearance 0.4 --json
  holds "$(jq .halls <<<"$STDOUT") >= 2"
}

test_a_camera_in_stone_is_told_of_a_free_spot() {
  still_at 10,10,10 0,0,0 ', "halls": [{"pieces": [{"type": "block", "from": [8, 8, 8], "to": [12, 11, 12]}]}]' >in.json
  exits 1 relativity check in.json
  printed "meets stone in frame 0"
  printed "the nearest free spot is [10.00, 11.50, 10.00]"
  exits 0 relativity render in.json --dry-run
  said "warning: the camera meets stone in frame 0"
  exits 0 relativity check in.json --set 'camera.path[0].position=10,11.5,10'
  exits 1 relativity check in.json --set 'camera.path[0].position=10,11.5,10' --clearance 0.6
  refuses "is in or against stone" tour --from in.json
  refuses "--set fps=fast: fps: expected a number" check in.json --set fps=fast
}

test_edit_moves_and_turns_in_the_camera_s_own_frame() {
  still_at 0,0,0 10,0,0 ', "world": {"extent": "none"}' >a.json
  relativity edit a.json --move 1,2,3 --turn 90,0,0 --set style.grain=0 -o b.json
  equal "$(key_of b.json position) $(key_of b.json look_at) $(key_of b.json up)" "[3,2,1] [3,2,11] null"
  equal "$(jq .style.grain b.json)" 0
  relativity edit a.json --turn 0,0,90 -o c.json
  equal "$(key_of c.json up)" "[0,0,1]"
  relativity edit a.json --turn 0,30,0 -o d.json
  equal "$(key_of d.json look_at)" "[8.6603,5,0]"
  refuses "--force" edit a.json -o b.json
  refuses "ends in .json" edit a.json -o b.png
}

test_edit_makes_a_still_of_one_frame_of_a_film() {
  fly --frames 3 -o frame.png
  relativity edit frame.png -o frame.json
  relativity render frame.json --quiet -o again.png
  holds "$(pixels_apart frame.png again.png 32) < 15"
}

test_a_scene_saved_elsewhere_still_finds_its_props() {
  mkdir art
  echo "P2 2 1 1 1 1" >art/tile.pgm
  still_at 0,0,9 0,0,0 ', "world": {"extent": "none"}, "props": [{"type": "relief", "file": "tile.pgm", "position": [0, 0, 0]}]' >art/a.json
  relativity edit art/a.json -o deep/er/b.json
  equal "$(jq -r '.props[0].file' deep/er/b.json)" ../../art/tile.pgm
  exits 0 relativity check deep/er/b.json
}

test_scout_finds_the_same_clear_views_on_any_thread_count() {
  local scout=(scout --seed 5 --set "$ONE_HALL" --aspect 2:3)
  OMP_NUM_THREADS=3 relativity "${scout[@]}" --count 2 -o two
  OMP_NUM_THREADS=1 relativity "${scout[@]}" --count 1 --no-sheet -o one
  same_bytes one/view_01.json two/view_01.json
  different_bytes two/view_01.json two/view_02.json
  equal "$(jq -c .image two/view_02.json)" '{"width":1080,"height":1620}'
  exits 0 relativity check two/view_02.json --clearance 0.9
  holds "$(convert two/sheet.png -format '%[fx:mean]' info:) < 0.8"
  refuses "--force" "${scout[@]}" -o two
}

test_a_bare_seed_stands_for_its_best_view() {
  relativity scout --seed 5 --set "$ONE_HALL" --count 1 --no-sheet -o views
  relativity edit --seed 5 --set "$ONE_HALL" -o best.json
  same_bytes views/view_01.json best.json
}

test_scout_refuses_what_it_cannot_find() {
  refuses 'did you mean "garden"' scout --seed 1 --subject gardens
  refuses "no clear view of that subject" scout --seed 1 --set "$ONE_HALL" --set world.inhabitants=0 --subject person
  refuses "only one of" scout --seed 1 --paper A2 --aspect 1
  absent out
}

test_tours_are_sound() { RELATIVITY=$RELATIVITY "$SOURCE/scripts/check-tours.sh" 11 12; }

test_a_loop_ends_as_it_began_on_any_thread_count() {
  OMP_NUM_THREADS=1 relativity tour --seed 2 --seconds 10.01 --loop -o a.json
  OMP_NUM_THREADS=3 relativity tour --seed 2 --seconds 10.01 --loop -o b.json
  same_bytes a.json b.json
  equal "$(key_of a.json time -1) $(key_of a.json look_at -1) $(jq .camera.loop a.json)" "10 $(key_of a.json look_at) true"
  exits 0 relativity check a.json --clearance 0.4
}

test_a_loop_too_short_to_move_says_so() {
  exits 0 relativity tour --seed 7 --seconds 2 --loop -o short.json
  said "hardly moves"
  exits 0 relativity tour --seed 7 --seconds 10 --loop -o long.json
  lacks "$STDERR" "hardly moves"
}

test_a_tour_starts_at_a_scene_and_passes_its_stops() {
  local stop
  relativity edit --seed 5 --set "$ONE_HALL" --set image.paper=A2 --set style.preset=woodcut -o poster.json
  relativity tour --from poster.json --seconds 8 -o first.json
  equal "$(jq -c '[.image, .style.preset]' first.json)" '[null,"woodcut"]'
  equal "$(key_of first.json position)" "$(key_of poster.json position)"
  stop=$(key_of first.json position -1)
  relativity tour --from poster.json --seconds 12 --via "${stop//[][]/}" -o second.json
  contains "$(jq -c '[.camera.path[].position]' second.json)" "$stop"
  refuses "too far for 30 s" tour --from poster.json --via 9000000,10,10
}

test_a_storyboard_is_one_page() {
  fly --sheet --frames 0,5 -o board.png
  equal "$(size_of board.png)" 1252x390
  convert board.png -crop 2x1@ +repage half_%d.png
  holds "$(pixels_apart half_0.png half_1.png 64) > 10000"
  refuses "ends in .png" render "$FLIGHT" --sheet -o board.tif
}

run_tests
