#!/bin/bash
# compare on the program's own pictures: what the drivers tolerance lets through, and what it does not.
# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

# A hand-built hall before a generated one, so that one person is sure to be in sight, 14 m away and 30 px tall.
SCENE=$SCRATCH/scene.json
cat >"$SCENE" <<'JSON'
{
  "seed": 7,
  "image": {"width": 480, "height": 270, "sheet_mm": 60},
  "camera": {"path": [{"position": [14, 4, 16], "look_at": [7, 5, 2]}]},
  "style": {"outline_mm": 0.21},
  "fog": {"start": 20, "end": 26},
  "world": {"extent": [[0, 0, -1], [0, 0, 0]]},
  "halls": [{
    "walls": {"-x": "arcade", "-y": "solid", "-z": "grand_arch"},
    "pieces": [{"type": "flight", "at": [10, 0.5, 3], "toward": "+x", "width": 2, "steps": 24}],
    "inhabitants": [{"at": [7, 0.5, 4], "facing": "+z"}]
  }]
}
JSON
REFERENCE=$SCRATCH/reference.png
relativity render "$SCENE" --quiet -o "$REFERENCE" || exit

draw() { relativity render "$SCENE" --quiet -o new.png "$@"; }
drivers_gives() { exits "$1" relativity compare "$REFERENCE" new.png --tolerance drivers; }

test_narrower_vectors_pass() {
  # Mesa's cache would hand back shaders that were compiled for the usual width.
  LP_NATIVE_VECTOR_WIDTH=128 MESA_SHADER_CACHE_DISABLE=true draw
  drivers_gives 0
}

test_another_tile_size_passes() {
  draw --tile 100
  drivers_gives 0
}

# Stands in for a GPU, which rounds vertices and derivatives differently.
test_a_camera_a_hundredth_of_a_pixel_away_passes() {
  draw --set 'camera.path[0].position=[14.0004, 4.0003, 16]'
  drivers_gives 0
  printed tolerated
}

# The reference was drawn by the GPU, where there is one.
if [[ $(relativity devices) == *" gpu "* ]]; then
  test_the_cpu_passes_against_a_gpu() {
    draw --device cpu
    drivers_gives 0
  }
fi

test_a_missing_inhabitant_fails() {
  draw --set 'halls[0].inhabitants=[]'
  drivers_gives 1
}

test_heavier_outlines_fail() {
  draw --set style.outline_mm=0.28
  drivers_gives 1
  printed "style.outline_mm 0.21 → 0.28"
}

test_another_seed_fails_and_is_named() {
  draw --seed 8
  drivers_gives 1
  printed "seed 7 → 8"
  exits 1 relativity compare "$REFERENCE" new.png
  lacks "$STDERR" "--tolerance drivers"
}

test_exact_suggests_drivers_between_renderers() {
  local stamp='{"frame":0,"renderer":"NVIDIA H100","scene":{}}'
  convert "$REFERENCE" -strip -fill gray -draw 'point 5,5' -set comment "$stamp" new.tif
  exits 1 relativity compare "$REFERENCE" new.tif
  said "try --tolerance drivers"
}

test_tiff_and_png_have_the_same_pixels() {
  local color file
  for color in tinted gray rgb alpha bilevel; do
    for file in $color.png $color.tif; do
      relativity render "$SCENE" --quiet --crop 101x50+280+150 --set image.color=$color -o "$file"
    done
    exits 0 relativity compare $color.png $color.tif
  done
  exits 1 relativity compare tinted.tif gray.tif
  head -c 2000 rgb.tif >short.tif
  refuses "short.tif: the TIFF file is truncated" compare rgb.tif short.tif
}

test_identical_damaged_pictures_do_not_pass() {
  head -c 20000 "$REFERENCE" | tee a.png >b.png
  refuses "a.png: the PNG file is truncated" compare a.png b.png
  cp "$REFERENCE" c.png
  printf 'flaw' | dd of=c.png bs=1 seek=30000 conv=notrunc status=none
  refuses "c.png: the PNG file is damaged" compare "$REFERENCE" c.png
}

run_tests
