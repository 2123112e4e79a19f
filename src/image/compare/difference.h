// Measures how two pictures of one size differ, in one pass from the top down.
#pragma once

#include "base/vector.h"
#include "image/read.h"

// Differences are summed over cells this many pixels a side, so that ink which only moved to the next pixel
// cancels. Windows are whole cells, and lie at every cell.
enum { DIFFERENCE_CELL = 4 };

typedef struct {
  Rect place;
  double percent; // of the difference between black and white over the whole window
} Window;

typedef struct {
  int64_t differing_pixels;
  double largest; // in any one channel, out of 255
  double psnr_db; // over red, green, blue and, if a picture has any transparency, alpha; infinite for none
  double ssim;    // of luma as seen on white, averaged over windows of 2x2 cells
  Window change;  // the worst for cells that changed either way, in the channel that changed most
  Window tone;    // the worst for getting darker or lighter as a whole
} Difference;

// In pixels.
typedef struct {
  int change, tone;
} WindowSizes;

#define DIFFERENCE_NONE ((Difference){.psnr_db = INFINITY, .ssim = 1})

// Reads both streams to their ends. Pixels that are fully transparent in both are equal.
bool difference_measure(ImageStream streams[2], WindowSizes sizes, Difference *difference, Error *error);
