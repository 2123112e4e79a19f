// A grid of numbers, seen as a smooth function of place.
#pragma once

// Cell (x, y) spans x to x + 1 and y to y + 1.
typedef struct {
  int width, height;
  float *values; // in rows
} Field;

// A quadratic B-spline blend of the cells about a place, which never overshoots and keeps a level level.
// `blur`, at least 1, widens it for sampling that is coarser than the grid. The edge cells go on for ever.
float field_at(const Field *field, float x, float y, float blur);
