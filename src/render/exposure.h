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

// Adds a coarser drawing, of which `step` pixels make one of the tile's. The centre of the tile's first pixel
// lies at `start` in it, and it goes on for at least a pixel beyond the tile's last.
void exposure_add_enlarged(Exposure *exposure, const double step[2], const double start[2],
                           TilePixels drawing);

// Writes the mean, where each pixel has been given `samples` values, at most 256. Releases the exposure.
void exposure_end(Exposure *exposure, int samples, TilePixels pixels);
