// Pictures of a comparison, as PNG files.
#pragma once

#include "image/compare/pair.h"

// A part of a picture, with each square of `reduction` pixels drawn as one.
typedef struct {
  Rect area;
  int reduction;
} Framing;

// The whole of one side, reduced no more than it takes to come within about `pixel_limit`.
Framing framing_whole(const Side *side, double pixel_limit);

// The picture as seen on white.
bool drawing_write_side(const Side *side, Framing framing, const char *path, Error *error);

// The reference in pale grey, with added ink in red and removed ink in blue. Every differing pixel shows,
// however slight its difference and however much the drawing is reduced.
bool drawing_write_difference(const Pair *pair, Framing framing, const char *path, Error *error);
