#include "image/compare/difference.h"

#include <string.h>

#include "base/memory.h"
#include "base/vectorised.h"
#include "image/compare/window.h"

enum { CELL = DIFFERENCE_CELL, CHANNELS = 4 };

// What is summed down each column of a row of cells, and then across each cell.
enum { SUM_OLD, SUM_NEW, SUM_SQUARES, SUM_PRODUCTS, LUMA_SUMS };

typedef struct {
  int width, height, columns; // columns of cells
  size_t padded_width;        // in whole cells
  Color *colors[2];           // the present row of each picture
  int32_t *channel_sums;      // new less old, for each channel of each column of pixels
  int32_t *luma_sums[LUMA_SUMS];
  float *cells[2][LUMA_SUMS]; // for even and odd rows of cells, with a spare cell of zeros at the end
  int32_t *changes, *tones;   // for each cell of the present row
  WindowSearch change, tone;
  int64_t differing, ssim_count;
  int first_x, first_y, largest;
  double squared_error, ssim_sum;
} Meter;

static int cell_count(int pixels) { return (pixels + CELL - 1) / CELL; }

static Meter meter_create(int width, int height, WindowSizes sizes) {
  int columns = cell_count(width), rows = cell_count(height);
  Meter meter = {
      .width = width, .height = height, .columns = columns, .padded_width = (size_t)columns * CELL};
  meter.channel_sums = memory_new(meter.padded_width * CHANNELS, sizeof(int32_t));
  for (int i = 0; i < 2; i++) meter.colors[i] = memory_new((size_t)width, sizeof(Color));
  for (int sum = 0; sum < LUMA_SUMS; sum++) {
    meter.luma_sums[sum] = memory_new(meter.padded_width, sizeof(int32_t));
    for (int i = 0; i < 2; i++) meter.cells[i][sum] = memory_new((size_t)columns + 1, sizeof(float));
  }
  meter.changes = memory_new((size_t)columns, sizeof(int32_t));
  meter.tones = memory_new((size_t)columns, sizeof(int32_t));
  meter.change = window_search_create(columns, rows, cell_count(sizes.change));
  meter.tone = window_search_create(columns, rows, cell_count(sizes.tone));
  return meter;
}

static void meter_destroy(Meter *meter) {
  free(meter->channel_sums);
  for (int i = 0; i < 2; i++) free(meter->colors[i]);
  for (int sum = 0; sum < LUMA_SUMS; sum++) {
    free(meter->luma_sums[sum]);
    for (int i = 0; i < 2; i++) free(meter->cells[i][sum]);
  }
  free(meter->changes);
  free(meter->tones);
  window_search_destroy(&meter->change);
  window_search_destroy(&meter->tone);
}

static bool colors_equal(const Color *a, const Color *b) { return !memcmp(a, b, sizeof *a); }

VECTORISED static void add_errors(Meter *meter, int y) {
  const Color *old = meter->colors[0], *now = meter->colors[1];
  int width = meter->width, differing = 0;
  for (int x = 0; x < width; x++) differing += !colors_equal(&old[x], &now[x]);
  if (!differing) return;
  if (!meter->differing)
    for (meter->first_y = y; colors_equal(&old[meter->first_x], &now[meter->first_x]);) meter->first_x++;

  const uint16_t *a = old->raw, *b = now->raw;
  uint16_t largest = 0;
  uint64_t squares = 0;
  for (int i = 0; i < width * CHANNELS; i++) {
    uint16_t gap = (uint16_t)((a[i] > b[i] ? a[i] : b[i]) - (a[i] > b[i] ? b[i] : a[i]));
    largest = gap > largest ? gap : largest;
    squares += (uint32_t)gap * gap;
  }
  meter->differing += differing;
  meter->largest = int_max(meter->largest, largest);
  meter->squared_error += (double)squares;
}

VECTORISED static void add_to_columns(Meter *meter) {
  const Color *old = meter->colors[0], *now = meter->colors[1];
  const uint16_t *a = old->raw, *b = now->raw;
  int32_t *channel_sums = meter->channel_sums, **sums = meter->luma_sums;
  int32_t *olds = sums[SUM_OLD], *news = sums[SUM_NEW], *squares = sums[SUM_SQUARES],
          *products = sums[SUM_PRODUCTS];
  int width = meter->width;
  for (int i = 0; i < width * CHANNELS; i++) channel_sums[i] += b[i] - a[i];
#pragma omp simd
  for (int x = 0; x < width; x++) {
    int32_t was = color_luma(old[x]) >> 8, is = color_luma(now[x]) >> 8;
    olds[x] += was;
    news[x] += is;
    squares[x] += was * was + is * is;
    products[x] += was * is;
  }
}

// Gathers the columns into cells, and clears them for the next row of cells.
VECTORISED static void gather_cells(Meter *meter, float **cells) {
  int columns = meter->columns;
  for (int sum = 0; sum < LUMA_SUMS; sum++) {
    int32_t(*groups)[CELL] = (void *)meter->luma_sums[sum];
    for (int i = 0; i < columns; i++)
      cells[sum][i] = (float)(groups[i][0] + groups[i][1] + groups[i][2] + groups[i][3]);
    memset(groups, 0, meter->padded_width * sizeof(int32_t));
  }
  int32_t(*groups)[CELL][CHANNELS] = (void *)meter->channel_sums;
  for (int i = 0; i < columns; i++) {
    int32_t most = 0;
    for (int c = 0; c < CHANNELS; c++)
      most = int_max(most, abs(groups[i][0][c] + groups[i][1][c] + groups[i][2][c] + groups[i][3][c]));
    meter->changes[i] = most;
    meter->tones[i] = (int32_t)(cells[SUM_NEW][i] - cells[SUM_OLD][i]) * COLOR_PER_BYTE;
  }
  memset(groups, 0, meter->padded_width * CHANNELS * sizeof(int32_t));
}

// Wang, Bovik, Sheikh and Simoncelli's index, for the windows that span both rows of cells.
VECTORISED static void add_ssim(Meter *meter, int window_height) {
  static const double MEAN_FLOOR = 0.01 * 255 * 0.01 * 255, VARIANCE_FLOOR = 0.03 * 255 * 0.03 * 255;
  int count = int_max(meter->columns - 1, 1), width = meter->width;
  float **upper = meter->cells[0], **lower = meter->cells[1];
  double total = 0;
#pragma omp simd reduction(+ : total)
  for (int i = 0; i < count; i++) {
    double pixels = window_height * int_min(2 * CELL, width - i * CELL);
#define WINDOW_SUM(sum) (double)(upper[sum][i] + upper[sum][i + 1] + lower[sum][i] + lower[sum][i + 1])
    double old = WINDOW_SUM(SUM_OLD), now = WINDOW_SUM(SUM_NEW);
    // Every term is scaled by the square of the pixel count, which spares the divisions.
    double variances = WINDOW_SUM(SUM_SQUARES) * pixels - old * old - now * now;
    double covariance = WINDOW_SUM(SUM_PRODUCTS) * pixels - old * now;
#undef WINDOW_SUM
    double mean_floor = MEAN_FLOOR * pixels * pixels, variance_floor = VARIANCE_FLOOR * pixels * pixels;
    total += (2 * old * now + mean_floor) * (2 * covariance + variance_floor) /
             ((old * old + now * now + mean_floor) * (variances + variance_floor));
  }
  meter->ssim_sum += total;
  meter->ssim_count += count;
}

static void finish_cell_row(Meter *meter, int row) {
  gather_cells(meter, meter->cells[row % 2]);
  window_search_add_row(&meter->change, meter->changes);
  window_search_add_row(&meter->tone, meter->tones);
  if (row > 0 || meter->height <= CELL)
    add_ssim(meter, int_min(2 * CELL, meter->height - int_max(row - 1, 0) * CELL));
}

static void add_row(Meter *meter, int y, bool transparent) {
  Color *old = meter->colors[0], *now = meter->colors[1];
  for (int x = 0; transparent && x < meter->width; x++)
    if (!old[x].a && !now[x].a) now[x] = old[x];
  add_errors(meter, y);
  for (int x = 0; transparent && x < meter->width; x++) {
    old[x] = color_on_white(old[x]);
    now[x] = color_on_white(now[x]);
  }
  add_to_columns(meter);
  if (y % CELL == CELL - 1 || y == meter->height - 1) finish_cell_row(meter, y / CELL);
}

static Window worst_window(const Meter *meter, const WindowSearch *search) {
  // Where every cell's differences cancel, the first differing pixel is the place to look.
  int x = search->worst ? search->worst_column * CELL : meter->first_x;
  int y = search->worst ? search->worst_row * CELL : meter->first_y;
  int width = int_min(search->wide * CELL, meter->width),
      height = int_min(search->tall * CELL, meter->height);
  return (Window){{int_min(x, meter->width - width), int_min(y, meter->height - height), width, height},
                  100 * (double)search->worst / ((double)COLOR_FULL * width * height)};
}

static Difference meter_result(const Meter *meter, bool transparent) {
  if (!meter->differing) return DIFFERENCE_NONE;
  double samples = (double)meter->width * meter->height * (transparent ? CHANNELS : CHANNELS - 1);
  return (Difference){
      .differing_pixels = meter->differing,
      .largest = meter->largest / (double)COLOR_PER_BYTE,
      .psnr_db = 10 * log10((double)COLOR_FULL * COLOR_FULL * samples / meter->squared_error),
      .ssim = meter->ssim_sum / (double)meter->ssim_count,
      .change = worst_window(meter, &meter->change),
      .tone = worst_window(meter, &meter->tone),
  };
}

static bool has_transparency(const Color *colors, int count) {
  uint16_t common = COLOR_FULL;
  for (int i = 0; i < count; i++) common &= colors[i].a;
  return common != COLOR_FULL;
}

bool difference_measure(ImageStream streams[2], WindowSizes sizes, Difference *difference, Error *error) {
  Meter meter = meter_create(streams[0].image.width, streams[0].image.height, sizes);
  bool ok = true, transparent = false;
  bool alpha[2] = {image_has_alpha(&streams[0].image), image_has_alpha(&streams[1].image)};
  for (int y = 0; y < meter.height && ok; y++) {
    for (int i = 0; i < 2 && ok; i++) {
      ok = image_stream_colors(&streams[i], meter.colors[i], error);
      transparent = transparent || (alpha[i] && has_transparency(meter.colors[i], meter.width));
    }
    if (ok) add_row(&meter, y, transparent);
  }
  if (ok) *difference = meter_result(&meter, transparent);
  meter_destroy(&meter);
  return ok;
}
