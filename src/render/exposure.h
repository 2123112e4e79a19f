// The mean of several drawings of one tile: those of a shutter's instants, or of a finer or coarser sheet.
#pragma once

#include "render/renderer.h"

typedef struct {
  int width, height;
  bool washed;
  uint16_t *ink, *wash; // sums
} Exposure;

Exposure exposure_begin(int width, int height, bool washed);

// Adds a drawing of `part` of the tile, which has `scale` of its pixels each way for one of the tile's.
void exposure_add(Exposure *exposure, Rect part, int scale, TilePixels drawing);

// How a tile lies on a coarser sheet, in that sheet's pixels.
typedef struct {
  double start[2]; // the centre of the tile's first pixel
  double step[2];  // from one of the tile's pixels to the next
} Enlargement;

// Adds a coarser drawing, which begins at the pixel before `start` and goes on for one beyond the tile's
// last.
void exposure_add_enlarged(Exposure *exposure, Enlargement from, TilePixels drawing);

// Writes the mean, where each pixel has been given `samples` values, at most 256. Releases the exposure.
void exposure_end(Exposure *exposure, int samples, TilePixels pixels);
void exposure_destroy(Exposure *exposure); // of one that will not be ended
