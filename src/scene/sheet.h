// The piece of paper that a frame is printed on, in pixels from its top left.
#pragma once

typedef struct {
  double left, top, right, bottom;
} SheetArea;

typedef struct {
  int width, height; // of the whole file, margins and bleed included
  double px_per_mm;  // of the drawing: a proof has fewer
  SheetArea picture; // what the view's -1 to 1 maps to
  SheetArea inked;   // what is drawn on: the picture, widened by any bleed
} Sheet;
