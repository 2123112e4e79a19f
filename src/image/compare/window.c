#include "image/compare/window.h"

#include "base/memory.h"
#include "base/vector.h"

WindowSearch window_search_create(int columns, int rows, int side) {
  WindowSearch search = {.columns = columns, .wide = int_min(side, columns), .tall = int_min(side, rows)};
  search.recent = memory_new((size_t)columns * (size_t)search.tall, sizeof *search.recent);
  search.sums = memory_new((size_t)columns, sizeof *search.sums);
  return search;
}

void window_search_add_row(WindowSearch *search, const int32_t *cells) {
  int columns = search->columns, wide = search->wide;
  int32_t *oldest = search->recent + (size_t)(search->rows_seen++ % search->tall) * (size_t)columns;
  int64_t *sums = search->sums;
  for (int i = 0; i < columns; i++) {
    sums[i] += cells[i] - oldest[i];
    oldest[i] = cells[i];
  }
  if (search->rows_seen < search->tall) return;

  int64_t sum = 0;
  for (int i = 0; i < wide - 1; i++) sum += sums[i];
  for (int first = 0; first + wide <= columns; sum -= sums[first++]) {
    sum += sums[first + wide - 1];
    if (labs(sum) <= search->worst) continue;
    search->worst = labs(sum);
    search->worst_column = first;
    search->worst_row = search->rows_seen - search->tall;
  }
}

void window_search_destroy(WindowSearch *search) {
  free(search->recent);
  free(search->sums);
}
