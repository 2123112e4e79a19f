#!/bin/bash
# Props, measured through export.
# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"
# shellcheck source=tests/support/obj.sh
source "$SOURCE/tests/support/obj.sh"

SPRITE='"type": "relief", "rows": [[0, 2, 2], [1, 4, 0]], "size": [3, 2, 4]'
DOT='"type": "relief", "rows": [[1]], "size": [1, 2, 3], "hotspot": [0, 1, 0]'

refuses_prop() {
  exits 2 export_prop "$2"
  said "$1"
  absent prop.obj
}

materials() { sed -n 's/^newmtl //p' prop.mtl | xargs; }

test_a_pixels_value_is_its_depth() {
  export_prop "{$SPRITE}"
  measures volume 9.0000
  measures area 34.0000
  measures bounds "-1.5 -1 0 1.5 1 4"
  export_prop "{$SPRITE, \"mount\": \"free\"}"
  measures volume 18.0000
  measures bounds "-1.5 0 -4 1.5 2 4"
}

test_files_and_rows_make_the_same_relief() {
  export_prop "{$SPRITE}"
  mv prop.obj rows.obj
  printf 'P2 3 2 4 0 2 2 1 4 0' >plain.pgm
  export_prop '{"type": "relief", "file": "plain.pgm", "size": [3, 2, 4]}'
  same_bytes rows.obj prop.obj
}

test_like_pixels_merge() {
  export_prop '{"type": "relief", "rows": [[3, 3, 3], [3, 3, 3]]}'
  equal "$(grep -c '^f ' prop.obj)" 12
}

test_levels_keep_the_faintest_pixel_and_choose_colours() {
  local greys='"type": "relief", "rows": [[0, 1, 128, 255]], "size": [4, 1, 2], "levels": 2'
  export_prop "{$greys, \"colormap\": [\"#f00\", \"#00f\"]}"
  measures volume 5.0000
  equal "$(materials)" "stone_0000ff stone_ff0000"
  export_prop "{$greys, \"colormap\": [\"#f00\", \"#00f\", \"#0f0\"], \"material\": \"wood\"}"
  equal "$(materials)" "wood_0000ff wood_00ff00"
}

test_a_smooth_relief_is_closed_and_about_as_large() {
  export_prop "{$SPRITE, \"smooth\": true, \"mount\": \"free\"}"
  measures open 0
  holds "$(obj_measure prop.obj volume) > 10 && $(obj_measure prop.obj volume) < 18"
  export_prop "{$SPRITE, \"smooth\": true}"
  mv prop.obj near.obj
  export_prop "{$SPRITE, \"smooth\": true, \"position\": [0, 0, 9]}"
  holds "($(obj_measure near.obj volume) - $(obj_measure prop.obj volume)) ^ 2 < 1e-6"
}

test_gravity_facing_and_rotation_turn_it() {
  export_prop "{$DOT, \"position\": [10, 0, 0], \"gravity\": \"+x\", \"facing\": \"-y\"}"
  measures bounds "8 -3 0 10 0 1"
  export_prop "{$DOT, \"rotation\": [90, 90, 0]}"
  measures bounds "0 -3 -1 2 0 0"
  export_prop "{$DOT, \"rotation\": [0, 1, 0, 0], \"scale\": 2}"
  measures bounds "-2 0 -6 0 4 0"
}

test_instances_and_repeats_multiply() {
  export_prop "{$DOT, \"instances\": [[0, 0, 0], {\"position\": [0, 0, 10], \"scale\": 2}],
                \"repeat\": [{\"count\": 3, \"step\": [5, 0, 0]}, {\"count\": 2, \"step\": [0, 5, 0]}]}"
  measures solids 12
  measures volume 324.0000
  measures bounds "0 0 0 12 9 16"
}

# Half of a square tube, or with the seam a whole one, two rows high.
write_tube() {
  convert \( xc:'#0000ff' xc:'#ff00ff' xc:'#ffffff' xc:'#00ffff' +append \) \
    \( xc:'#000000' xc:'#ff0000' xc:'#ffff00' xc:'#00ff00' +append \) -append tube.png
}

test_stitching_mirror_and_invert() {
  write_tube
  local tube='"type": "sculpt", "file": "tube.png", "sampling": "pixel", "size": [1, 2, 1]'
  export_prop "{$tube, \"stitching\": \"plane\"}"
  measures area 6.0000
  export_prop "{$tube, \"stitching\": \"cylinder\", \"mirror\": true}"
  measures area 8.0000
  measures volume 1.3333
  measures bounds "-0.5 -1 -0.5 0.5 1 0.5"
  export_prop "{$tube, \"stitching\": \"cylinder\", \"invert\": true}"
  measures volume -1.3333
  export_prop "{$tube, \"stitching\": \"torus\"}"
  measures open 0
}

test_a_texture_tints_a_sculpt() {
  write_tube
  convert -size 8x8 xc:red xc:blue +append skin.png
  export_prop '{"type": "sculpt", "file": "tube.png", "sampling": "pixel", "stitching": "cylinder", "texture": "skin.png"}'
  equal "$(materials)" "stone_0000ff stone_ff0000"
  measures area 4.0000
}

test_terrain_is_a_block_with_water_in_its_hollows() {
  printf 'P2 4 1 1000 200 200 600 600' >ramp.pgm
  local ramp='"type": "terrain", "file": "ramp.pgm", "size": [10, 2, 6], "base": 1'
  export_prop "{$ramp}"
  measures bounds "-5 0 -3 5 3 3"
  holds "($(obj_measure prop.obj volume) - 120) ^ 2 < 1e-4"
  equal "$(materials)" "stone soil"
  export_prop "{$ramp, \"water\": 800}"
  measures bounds "-5 0 -3 5 4.003 3"
  equal "$(materials)" "stone soil water"
}

test_bad_files_are_named_with_their_prop() {
  printf 'P5 4 4 255 abc' >short.pgm
  printf 'P5 2000 2000 255 ' >huge.pgm
  echo 'P2 4 4 9 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0' >blank.pgm
  refuses_prop "props[1].file: ./gone.png: No such file" "{$DOT}, {\"type\": \"sculpt\", \"file\": \"gone.png\"}"
  refuses_prop "props[0].file: ./short.pgm: the PGM file is truncated" '{"type": "terrain", "file": "short.pgm"}'
  refuses_prop "2000x2000 has more pixels than the limit, a square of 1024x1024" '{"type": "relief", "file": "huge.pgm"}'
  refuses_prop "props[0]: every pixel is 0" '{"type": "relief", "file": "blank.pgm"}'
  refuses_prop "props[0]: every face collapses" '{"type": "sculpt", "file": "blank.pgm"}'
}

test_bad_keys_are_refused() {
  refuses_prop 'props[0]: give it a "file"' '{"type": "sculpt"}'
  refuses_prop "props[0].rows[1]: has 1 values" '{"type": "relief", "rows": [[1, 2], [3]]}'
  refuses_prop "cannot face along its gravity" "{$DOT, \"facing\": \"+y\"}"
  refuses_prop "does not apply" "{$DOT, \"stitching\": \"torus\"}"
  refuses_prop "the limit is 100000" \
    "{$DOT, \"repeat\": [{\"count\": 1000, \"step\": [1, 0, 0]}, {\"count\": 101, \"step\": [0, 1, 0]}]}"
}

run_tests
