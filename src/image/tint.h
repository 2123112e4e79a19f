// Turns ink coverage, and any wash, into a picture's pixels.
#pragma once

#include <stdbool.h>

#include "image/picture_format.h"

typedef struct {
  PixelKind kind; // any but PIXELS_GRAY_ALPHA; a palette, alpha and bilevel show no wash
  uint8_t ink[3], paper[3];
  bool mirror, invert;
} Tint;

// The colour of each coverage, which is also its index in a PIXELS_PALETTE row.
void tint_palette(const Tint *tint, uint8_t palette[256][3]);

// `ink` has a byte a pixel and `wash`, unless it is NULL, three. Mirror and negative are made in them.
void tint_row(const Tint *tint, uint8_t *ink, uint8_t *wash, int width, uint8_t *row);
