# shellcheck shell=bash
# Support for tests that render: a short, cheap flight, and ways to look at pictures.
# shellcheck source=tests/support/cli.sh
source "$(dirname "${BASH_SOURCE[0]}")/cli.sh"

# Six frames that cross the border between the only two halls.
FLIGHT=$SCRATCH/flight.json
cat >"$FLIGHT" <<'JSON'
{
  "seed": 1953,
  "image": {"width": 160, "height": 90},
  "fps": 6,
  "world": {"extent": [[0, 0, 0], [0, 0, 1]]},
  "camera": {"path": [
    {"time": 0, "position": [10, 10, 21], "look_at": [4, 6, 8]},
    {"time": 1, "position": [10, 10, 19], "look_at": [4, 6, 6]}
  ]}
}
JSON

fly() { relativity render "$FLIGHT" --quiet "$@"; }
still() { fly --frames 0 "$@"; }

size_of() { identify -format '%wx%h' "$1"; }

# pixels_apart A B LEVELS: how many pixels differ by more than so many of 255 levels.
pixels_apart() {
  equal "$(size_of "$1")" "$(size_of "$2")"
  convert "$1" "$2" -compose difference -composite -separate -evaluate-sequence max -threshold "$(($3 * 257))" \
    -format '%[fx:round(mean * w * h)]' info:
}
same_pixels() { equal "$(pixels_apart "$1" "$2" 0)" 0; }

same_folders() { diff -r "$1" "$2" || fail "$1 and $2 differ"; }
no_temporaries() { equal "$(find . -name '*.part')" ""; }
