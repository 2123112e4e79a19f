// The piece of paper that a frame is printed on, in pixels from its top left.
#pragma once

#define MM_PER_INCH 25.4
enum { SHEET_LIMIT_PX = 100000 };

typedef struct {
  double left, top, right, bottom;
} SheetArea;

typedef struct {
  int width, height; // of the whole file, margins and bleed included
  double px_per_mm;  // of the drawing: a proof has fewer
  SheetArea picture; // what the view's -1 to 1 maps to
  SheetArea inked;   // what is drawn on: the picture, widened by any bleed
} Sheet;

// The same drawing with `factor` times as many pixels each way.
Sheet sheet_scaled(Sheet sheet, double factor);

// The picture's width over its height.
static inline double sheet_aspect(const Sheet *sheet) {
  return (sheet->picture.right - sheet->picture.left) / (sheet->picture.bottom - sheet->picture.top);
}
