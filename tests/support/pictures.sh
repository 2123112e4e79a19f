# shellcheck shell=bash
# picture FILE [X Y GREY [WIDTH HEIGHT]]: a white PGM, 32x24 unless sized, with one pixel of another grey.
picture() {
  mkdir -p -- "$(dirname -- "$1")"
  awk -v x="${2:-0}" -v y="${3:-0}" -v grey="${4:-255}" -v width="${5:-32}" -v height="${6:-24}" 'BEGIN {
    print "P2", width, height, 255
    for (i = 0; i < width * height; i++) print i == y * width + x ? grey : 255
  }' >"$1"
}
