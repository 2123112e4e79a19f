#!/bin/bash
# Sheets, crops, tiles and colour modes.
# shellcheck source=tests/support/render.sh
source "$(dirname "$0")/../support/render.sh"

WHOLE=$SCRATCH/whole.png
still --size 257x131 -o "$WHOLE" || exit

test_a4_at_300_dpi_has_its_size_and_resolution() {
  local a4=(--set 'image={"paper": "A4", "dpi": 300}')
  refuses "which is 2480x3508 pixels" render "$FLIGHT" "${a4[@]}" --crop 1x1+2480+0
  still "${a4[@]}" --tile 256 --crop 10x20+30+40mm -o proof.png
  exits 0 pngcheck -v proof.png
  printed "118 x 237 image"
  printed "11811x11811 pixels/meter"
  printed sRGB
}

test_a_crop_is_that_part_of_the_picture() {
  still --size 257x131 --crop 100x50+120+70 -o crop.png
  convert "$WHOLE" -crop 100x50+120+70 +repage part.png
  same_pixels crop.png part.png
}

test_a_mirrored_crop_across_tiles_is_that_part_of_the_mirrored_picture() {
  still --size 257x131 --tile 64 -o tiled.png
  holds "$(pixels_apart tiled.png "$WHOLE" 32) < 0.001 * 257 * 131"
  still --size 257x131 --tile 64 --set image.mirror=true --set image.color=rgb --crop 100x60+20+70 -o crop.tif
  convert tiled.png -flop -crop 100x60+20+70 +repage part.png
  same_pixels crop.tif part.png
}

test_tiles_leave_no_seam_at_extreme_sizes() {
  for size in 16385x8 1x1; do
    still --size $size -o default.png --force
    still --size $size --tile 64 -o tiled.png --force
    # ImageMagick's policy stops at 16,000 pixels a side.
    for name in default tiled; do ffmpeg -v error -y -i $name.png -f rawvideo -pix_fmt gray $name.raw; done
    equal "$(wc -c <tiled.raw)" $((${size/x/*}))
    apart=$(paste <(od -An -v -tu1 -w1 default.raw) <(od -An -v -tu1 -w1 tiled.raw) |
      awk '$1 - $2 > 32 || $2 - $1 > 32 { n++ } END { print n + 0 }')
    holds "$apart < 0.001 * ${size/x/*}"
  done
}

test_colour_modes_show_one_drawing() {
  still --set image.color=gray -o gray.png
  contains "$(pngcheck gray.png)" "8-bit grayscale"
  contains "$(pngcheck "$WHOLE")" "8-bit palette"
  still --set image.color=alpha -o alpha.png
  convert alpha.png -alpha extract -negate coverage.png
  same_pixels coverage.png gray.png
  still --set image.color=bilevel --set image.invert=true -o bilevel.tif
  contains "$(tiffinfo bilevel.tif)" "CCITT Group 4"
  convert gray.png -threshold 50% -negate negative.png
  same_pixels bilevel.tif negative.png
}

test_a_proof_keeps_its_size_on_paper() {
  still --set 'image={"paper": "A6", "dpi": 300}' --scale 0.1 -o proof.png
  contains "$(pngcheck -v proof.png)" "124 x 175 image"
  contains "$(pngcheck -v proof.png)" "(30 dpi)"
}

test_a_picture_is_made_again_from_itself_without_its_crop_or_scale() {
  fly --frames 3 --seed moth --quality draft -o first.png
  fly --frames 3 --seed moth --quality draft --scale 0.5 --crop 20x20+5+5 -o proof.tif
  relativity render proof.tif --quiet -o again.png
  same_bytes again.png first.png
  lacks "$(tr -d '\0' <first.png)" "$SCRATCH"
}

test_a_png_too_large_is_refused_with_advice() {
  refuses "write a TIFF" render "$FLIGHT" --frames 0 --set 'image={"paper": "A0", "dpi": 1200}' -o big.png
}

run_tests
