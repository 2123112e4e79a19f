#!/bin/bash
# Makes the sprites, sculpt maps and height map of the example scenes, in scenes/props/. Needs ImageMagick
# and a build.
set -euo pipefail
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

to_png() { convert - -strip -define png:exclude-chunks=all "scenes/props/$1.png"; }
sculpt() { awk -v shape="$1" -v columns="$2" -v rows="$3" -f scripts/props/sculpt.awk | to_png "$1"; }

# sprite NAME WxH LEVEL SHAPE...: a plain PGM of shapes drawn one over another, each at its level of 4.
sprite() {
  local name=$1 size=$2 strokes=()
  for ((i = 3; i < $#; i += 2)); do strokes+=(-fill "gray($((${!i} * 25))%)" -draw "${*:i+1:1}"); done
  convert -size "$size" xc:black +antialias "${strokes[@]}" -compress none -depth 8 pgm:- | tr -s ' \n' '\n' |
    awk -v width="${size%x*}" -v size="${size/x/ }" 'NR == 1 { print "P2\n" size "\n4" }
      NR > 4 { printf "%d%s", $1 * 4 / 255 + 0.5, (NR - 4) % width ? " " : "\n" }' >"scenes/props/$name.pgm"
}

sprite bird 32x22 \
  1 "polygon 15,12 17,5 22,1 24,1 22,7 20,13" \
  2 "polygon 9,13 0,12 3,15 0,19 10,17" \
  1 "polygon 27,10 31,12 27,13" \
  3 "ellipse 16,15 9,3 0,360" 3 "circle 25,12 25,14" 3 "polygon 20,13 24,11 26,14 22,17" \
  4 "polygon 20,14 18,8 13,3 4,0 6,4 9,9 13,14" \
  2 "line 6,3 12,6" 2 "line 8,6 13,9" 2 "line 10,10 14,11" 0 "point 25,11"
sprite fish 32x18 \
  1 "polygon 12,5 12,0 17,1 22,4" 1 "polygon 13,13 12,17 16,16 19,13" \
  2 "polygon 9,9 3,3 0,2 3,9 0,16 3,15" \
  3 "polygon 6,8 12,5 19,3 25,4 29,7 31,9 28,12 23,14 17,14 11,12 6,10" \
  4 "polygon 22,9 17,8 15,11 19,11" \
  2 "polyline 23,5 23,5" 2 "line 24,5 23,8" 2 "line 23,9 24,12" 2 "line 28,10 30,10" 0 "point 27,7"
awk -f scripts/props/sun.awk | to_png sun
sculpt knot 4 256
sculpt column 16 64
sculpt shell 8 128
sculpt ball 32 32
awk -f scripts/props/coast.awk | to_png coast
build/relativity export --sculpt --dentils 21 --box 0.18,0.26,0.2 --gap 0.18 -o "$scratch/dentils.json"
cp "$scratch/dentils_01.png" scenes/props/dentils.png
