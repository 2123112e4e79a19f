#include "render/exposure.h"

Exposure exposure_begin(int width, int height, bool washed) {
  size_t pixels = (size_t)width * (size_t)height;
  return (Exposure){width, height, washed, memory_new(pixels, sizeof(uint16_t)),
                    washed ? memory_new(pixels * 3, sizeof(uint16_t)) : NULL};
}

static inline void add_row(uint16_t *sums, const uint8_t *values, int width, int scale, int channels) {
  for (int x = 0; x < width; x++)
    for (int i = 0; i < scale; i++)
      for (int channel = 0; channel < channels; channel++)
        sums[x * channels + channel] += values[(x * scale + i) * channels + channel];
}

void exposure_add(Exposure *exposure, Rect part, int scale, TilePixels drawing) {
  for (int y = 0; y < part.height * scale; y++) {
    size_t to = (size_t)(part.y + y / scale) * (size_t)exposure->width + (size_t)part.x,
           from = (size_t)y * (size_t)drawing.stride;
    add_row(exposure->ink + to, drawing.ink + from, part.width, scale, 1);
    if (exposure->washed) add_row(exposure->wash + 3 * to, drawing.wash + 3 * from, part.width, scale, 3);
  }
}

// Where a pixel falls between two of a coarser drawing, in 256ths.
typedef struct {
  int before, share;
} Between;

static Between between_at(double place) { return (Between){(int)place, (int)((place - floor(place)) * 256)}; }

static inline void enlarge_row(uint16_t *sums, const uint16_t *row, const Between *columns, int width,
                               int channels) {
  for (int x = 0; x < width; x++)
    for (int channel = 0; channel < channels; channel++) {
      int left = columns[x].before * channels + channel, across = columns[x].share;
      sums[x * channels + channel] +=
          (uint16_t)((row[left] * (256 - across) + row[left + channels] * across + (1 << 15)) >> 16);
    }
}

static void blend_rows(uint16_t *blend, const uint8_t *upper, int length, int down) {
  for (int i = 0; i < length; i++) blend[i] = (uint16_t)(upper[i] * (256 - down) + upper[i + length] * down);
}

void exposure_add_enlarged(Exposure *exposure, Enlargement from, TilePixels drawing) {
  Between *columns = memory_new((size_t)exposure->width, sizeof *columns);
  uint16_t *blend = memory_new((size_t)drawing.stride * 3, sizeof *blend);
  for (int axis = 0; axis < 2; axis++) from.start[axis] -= floor(from.start[axis]);
  for (int x = 0; x < exposure->width; x++) columns[x] = between_at(from.start[0] + x * from.step[0]);
  for (int y = 0; y < exposure->height; y++) {
    Between row = between_at(from.start[1] + y * from.step[1]);
    size_t to = (size_t)y * (size_t)exposure->width, upper = (size_t)row.before * (size_t)drawing.stride;
    blend_rows(blend, drawing.ink + upper, drawing.stride, row.share);
    enlarge_row(exposure->ink + to, blend, columns, exposure->width, 1);
    if (!exposure->washed) continue;
    blend_rows(blend, drawing.wash + 3 * upper, 3 * drawing.stride, row.share);
    enlarge_row(exposure->wash + 3 * to, blend, columns, exposure->width, 3);
  }
  free(blend);
  free(columns);
}

static void mean_row(uint8_t *means, const uint16_t *sums, int count, int samples) {
  for (int i = 0; i < count; i++) means[i] = (uint8_t)((float)sums[i] / (float)samples + 0.5F);
}

void exposure_end(Exposure *exposure, int samples, TilePixels pixels) {
  for (size_t y = 0; y < (size_t)exposure->height; y++) {
    size_t to = y * (size_t)pixels.stride, from = y * (size_t)exposure->width;
    mean_row(pixels.ink + to, exposure->ink + from, exposure->width, samples);
    if (exposure->washed)
      mean_row(pixels.wash + 3 * to, exposure->wash + 3 * from, 3 * exposure->width, samples);
  }
  exposure_destroy(exposure);
}

void exposure_destroy(Exposure *exposure) {
  free(exposure->ink);
  free(exposure->wash);
}
