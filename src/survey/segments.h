// The straight edges of a picture. Pixel (0, 0) is the centre of the top left pixel.
#pragma once

#include <stdint.h>

#include "base/memory.h"

typedef struct {
  double x, y;   // the middle
  double dx, dy; // unit length
  double length;
  double grain; // the side of a pixel in the reduced copy where it was found
} Segment;

typedef ARRAY(Segment) Segments;

// Searches ever smaller copies of the picture, where hatching melts into tone, so one edge may be found
// several times. The edges of a margin are left out. The longest come first; the caller frees them.
Segments segments_find(const uint8_t *gray, int width, int height);
