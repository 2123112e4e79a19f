#!/bin/bash
# Other people's sculpt maps and sprites, from the folder that RELATIVITY_TEST_DATA names.
# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"
# shellcheck source=tests/support/obj.sh
source "$SOURCE/tests/support/obj.sh"
[[ ${RELATIVITY_TEST_DATA:-} ]] || skip "RELATIVITY_TEST_DATA is not set"

sculpt() { export_prop "{\"type\": \"sculpt\", \"file\": \"$RELATIVITY_TEST_DATA/sculpt/$1\", \"stitching\": \"$2\"}"; }

test_closed_maps_have_their_volumes() {
  sculpt cube_standard.png sphere
  measures volume 1.0000
  measures open 0
  sculpt hourglass.png sphere
  measures volume 0.4942
  measures open 0
  sculpt cube_tunnel.png torus
  measures volume 0.6339
  measures open 0
}

test_resampled_maps_keep_their_shapes() {
  sculpt hourglass_32x128.png sphere
  holds "($(obj_measure prop.obj volume) - 0.4942) ^ 2 < 0.03 ^ 2"
  sculpt mushroom.png cylinder
  mv prop.obj png.obj
  sculpt mushroom_64x64.tga cylinder
  holds "($(obj_measure png.obj volume) / $(obj_measure prop.obj volume) - 1) ^ 2 < 0.02 ^ 2"
}

test_a_relief_of_unit_blocks_has_its_sum_for_a_volume() {
  export_prop "{\"type\": \"relief\", \"file\": \"$RELATIVITY_TEST_DATA/pgm/feep.pgm\", \"size\": [24, 7, 15]}"
  measures volume 444.0000
  export_prop "{\"type\": \"relief\", \"file\": \"$RELATIVITY_TEST_DATA/pgm/2bit_parrot_150x200.pgm\", \"size\": [150, 200, 3]}"
  measures volume 32639.0000
}

run_tests
