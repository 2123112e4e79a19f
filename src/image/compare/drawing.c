#include "image/compare/drawing.h"

#include <string.h>

#include "image/png_write.h"

static const uint8_t ADDED[3] = {214, 24, 32}, REMOVED[3] = {0, 102, 224};
static const float FADED_INK = 0.22F; // how dark the reference's black is drawn
static const float FAINTEST = 0.15F;  // how strongly the least difference is coloured

// What has fallen on one pixel of the drawing.
typedef struct {
  uint32_t sums[3]; // of bytes
  uint32_t count;
  int strongest; // of the differences; positive where the new picture is darker
} Bin;

Framing framing_whole(const Side *side, double pixel_limit) {
  return (Framing){{0, 0, side->width, side->height},
                   (int)ceil(sqrt((double)side->width * side->height / pixel_limit))};
}

static int signed_difference(Color old, Color now) {
  if (!memcmp(&old, &now, sizeof old) || (!old.a && !now.a)) return 0;
  old = color_on_white(old);
  now = color_on_white(now);
  int largest = 1;
  for (int c = 0; c < COUNT_OF(old.raw); c++) largest = int_max(largest, abs(now.raw[c] - old.raw[c]));
  return color_luma(now) <= color_luma(old) ? largest : -largest;
}

static void bin_row(const Color *old, const Color *now, Framing framing, Bin *bin) {
  for (int x = framing.area.x, end = x + framing.area.width; x < end; bin++)
    for (int bin_end = int_min(x + framing.reduction, end); x < bin_end; x++) {
      Color seen = color_on_white(old[x]);
      for (int c = 0; c < 3; c++) bin->sums[c] += color_byte(seen.raw[c]);
      bin->count++;
      int difference = now ? signed_difference(old[x], now[x]) : 0;
      if (abs(difference) > abs(bin->strongest)) bin->strongest = difference;
    }
}

static void paint(const Bin *bin, bool as_difference, uint8_t *pixel) {
  for (int c = 0; c < 3; c++) pixel[c] = (uint8_t)((bin->sums[c] + bin->count / 2) / bin->count);
  if (!as_difference) return;
  float ground = UINT8_MAX - FADED_INK * (UINT8_MAX - (float)(pixel[0] + pixel[1] + pixel[2]) / 3);
  float strength = bin->strongest ? glm_lerp(FAINTEST, 1, sqrtf((float)abs(bin->strongest) / COLOR_FULL)) : 0;
  const uint8_t *color = bin->strongest > 0 ? ADDED : REMOVED;
  for (int c = 0; c < 3; c++) pixel[c] = (uint8_t)(glm_lerp(ground, color[c], strength) + 0.5F);
}

static bool draw(ImageStream *streams, int count, Framing framing, const char *path, Error *error) {
  Rect area = framing.area;
  int width = (area.width - 1) / framing.reduction + 1, height = (area.height - 1) / framing.reduction + 1;
  uint8_t *pixels = memory_new((size_t)width * (size_t)height, 3), *next = pixels;
  Bin *bins = memory_new((size_t)width, sizeof *bins);
  Color *rows[SIDE_COUNT] = {0};
  for (int i = 0; i < count; i++) rows[i] = memory_new((size_t)streams[i].image.width, sizeof(Color));
  bool ok = true;
  for (int y = -area.y; y < area.height && ok; y++) {
    for (int i = 0; i < count && ok; i++)
      ok = image_stream_colors(&streams[i], y < 0 ? NULL : rows[i], error);
    if (y < 0) continue;
    bin_row(rows[0], rows[1], framing, bins);
    if ((y + 1) % framing.reduction && y + 1 < area.height) continue;
    for (int x = 0; x < width; x++, next += 3) paint(&bins[x], count > 1, next);
    memset(bins, 0, (size_t)width * sizeof *bins);
  }
  ok = ok && png_write(path, pixels, width, height, 3, error);
  for (int i = 0; i < count; i++) free(rows[i]);
  free(bins);
  free(pixels);
  return ok;
}

static bool write_sides(const Side *sides, int count, Framing framing, const char *path, Error *error) {
  ImageStream streams[SIDE_COUNT] = {0};
  bool ok = true;
  for (int i = 0; i < count && ok; i++) {
    ok = image_stream_open(&streams[i], sides[i].path, error);
    if (ok && (streams[i].image.width != sides[i].width || streams[i].image.height != sides[i].height))
      ok = error_set(error, ERROR_INPUT, "%s changed while it was being compared", sides[i].path);
  }
  ok = ok && draw(streams, count, framing, path, error);
  for (int i = 0; i < count; i++) image_stream_close(&streams[i]);
  return ok;
}

bool drawing_write_side(const Side *side, Framing framing, const char *path, Error *error) {
  return write_sides(side, 1, framing, path, error);
}

bool drawing_write_difference(const Pair *pair, Framing framing, const char *path, Error *error) {
  return write_sides(pair->sides, SIDE_COUNT, framing, path, error);
}
