// Finds the square of cells whose sum is furthest from zero, in a grid that comes a row at a time.
#pragma once

#include <stdint.h>

typedef struct {
  int columns;
  int wide, tall; // the square, in cells; less than asked for where the grid is smaller
  int rows_seen;
  int32_t *recent; // the last `tall` rows, as a ring
  int64_t *sums;   // of each column of those
  int64_t worst;   // never negative
  int worst_column, worst_row;
} WindowSearch;

WindowSearch window_search_create(int columns, int rows, int side);
void window_search_add_row(WindowSearch *search, const int32_t *cells);
void window_search_destroy(WindowSearch *search);
