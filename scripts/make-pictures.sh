#!/bin/bash
# Draws every picture in docs/pictures/ from the example scenes.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

install_packages imagemagick
build_program
BUILD=$(realpath "$BUILD")
PICTURES=$ROOT/docs/pictures
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
mkdir -p "$PICTURES"

# draw SCENE OUTPUT [OPTIONS]
draw() { "$BUILD/relativity" render "$ROOT/scenes/$1.json" -o "$2" --force --quiet "${@:3}"; }

# sheet NAME SCENE WIDTH [OPTIONS]: a whole sheet, shrunk for the page.
sheet() {
  draw "$2" "$work/sheet.png" --quality fine "${@:4}"
  convert "$work/sheet.png" -resize "$3x" -strip -quality 82 "$PICTURES/$1.jpg"
}

sheet etching hall 1920
for preset in engraving woodcut lithograph; do sheet "$preset" hall 1600 --set "style.preset=$preset"; done
for preset in etching engraving woodcut lithograph; do
  draw hall "$PICTURES/$preset-600dpi.png" --set "style.preset=$preset" --set style.grain=0 --size 5040x2835 \
    --crop 1000x700+3300+1600
done
for scene in relativity oblique sketch cubist relief sculpt; do sheet "$scene" "$scene" 1400; done
