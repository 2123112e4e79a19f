#!/bin/bash
# Props in pictures.
# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

# Seen square on, 4 m across at 16 px a metre.
write_scene() {
  cat >scene.json <<JSON
{
  "image": {"width": 64, "height": 64, "sheet_mm": 16},
  "camera": {"projection": "orthographic", "height": 4, "path": [{"position": [0, 0, 9], "look_at": [0, 0, 0]}]},
  "style": {"paper": "#fff", "grain": 0},
  "world": {"extent": "none"},
  "props": [$1]
}
JSON
}

draw() { relativity render scene.json --quiet --force -o picture.png "$@"; }

# wash_at X Y: "red", "blue" or "none".
wash_at() {
  convert picture.png -crop "6x6+$1+$2" -scale 1x1! -format '%[fx:round(2 * (r - b))]' info: |
    sed 's/^-[12]$/blue/; s/^[12]$/red/; s/^-\?0$/none/'
}

test_overlapping_sprites_hide_each_other_by_depth() {
  write_scene '{"type": "relief", "rows": [[3, 1, 0]], "size": [3, 2, 1], "colormap": ["#f00"]},
               {"type": "relief", "rows": [[2, 2, 0]], "size": [3, 2, 1], "maxval": 3, "colormap": ["#00f"]}'
  draw
  equal "$(wash_at 13 29) $(wash_at 29 29) $(wash_at 45 29)" "red blue none"
}

test_a_sprite_turns_to_the_camera() {
  write_scene '{"type": "relief", "rows": [[1, 2]], "size": 2, "colormap": ["#f00", "#00f"], "mount": "camera"}'
  draw --set 'camera.path[0].position=[-9, 0, -3]'
  equal "$(wash_at 21 21) $(wash_at 37 21)" "red blue"
}

# ink_at X: the share of ink in a strip of the picture.
ink_at() { convert picture.png -crop "30x120+$1+36" -format '%[fx:1 - mean]' info:; }

test_sketched_ground_is_bare_when_flat_and_darker_when_steeper() {
  awk 'BEGIN { print "P2 96 96 400"
    for (i = 0; i < 96 * 96; i++) { x = i % 96; print x < 32 ? 0 : x < 64 ? 2 * (x - 32) : 64 + 8 * (x - 64) } }' >slopes.pgm
  write_scene '{"type": "terrain", "file": "slopes.pgm", "size": [4, 2.8, 4]}'
  draw --size 192x192 --set image.sheet_mm=32 --set style.preset=sketch --set style.washes=0 \
    --set 'camera.path[0].position=[0, 9, 0]' --set camera.up=-z
  equal "$(ink_at 17)" 0
  holds "$(ink_at 81) > 0.01 && $(ink_at 145) > 1.5 * $(ink_at 81)"
}

test_a_picture_knows_its_props_files() {
  mkdir sprites elsewhere
  echo 'P2 2 1 2 1 2' >sprites/a.pgm
  write_scene '{"type": "relief", "file": "sprites/a.pgm", "size": 2}'
  draw
  mv picture.png elsewhere/
  refuses "--assets" render elsewhere/picture.png -o again.png
  relativity render elsewhere/picture.png --quiet --assets . -o again.png
  exits 0 relativity compare elsewhere/picture.png again.png
  echo 'P2 2 1 2 2 0' >sprites/a.pgm
  exits 0 relativity render elsewhere/picture.png --assets . -o changed.png
  said "sprites/a.pgm has changed"
  exits 1 relativity compare again.png changed.png
  printed "props.sprites/a.pgm"
}

run_tests
