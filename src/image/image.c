#include "image/image.h"

#include <string.h>

#include "base/memory.h"

void image_destroy(Image *image) {
  free(image->samples);
  image->samples = NULL;
}

bool image_has_alpha(const Image *image) {
  for (int i = 0; image->indexed && i < PALETTE_SIZE; i++)
    if (image->palette[i].a != COLOR_FULL) return true;
  return image->channels % 2 == 0;
}

static inline uint16_t stretched_sample(const uint8_t *samples, size_t index, uint32_t maxval) {
  if (maxval == UINT8_MAX) return (uint16_t)(samples[index] * COLOR_PER_BYTE);
  uint16_t sample = 0;
  memcpy(&sample, samples + 2 * index, sizeof sample);
  return maxval == COLOR_FULL ? sample : (uint16_t)(((uint32_t)sample * COLOR_FULL + maxval / 2) / maxval);
}

static inline void expand(const uint8_t *samples, size_t count, size_t channels, uint32_t maxval,
                          Color *colors) {
  size_t step = channels >= 3;
  for (size_t i = 0, at = 0; i < count; i++, at += channels)
    colors[i] = color_of(stretched_sample(samples, at, maxval), stretched_sample(samples, at + step, maxval),
                         stretched_sample(samples, at + 2 * step, maxval),
                         channels % 2 ? COLOR_FULL : stretched_sample(samples, at + channels - 1, maxval));
}

void image_colors(const Image *image, const uint8_t *samples, int count, Color *colors) {
  // Constants let the compiler vectorise the usual formats.
  if (image_pixel_size(image) == 1)
    for (int i = 0; i < count; i++) colors[i] = image->palette[samples[i]];
  else if (image->maxval == UINT8_MAX && image->channels == 3)
    expand(samples, (size_t)count, 3, UINT8_MAX, colors);
  else if (image->maxval == UINT8_MAX && image->channels == 4)
    expand(samples, (size_t)count, 4, UINT8_MAX, colors);
  else
    expand(samples, (size_t)count, (size_t)image->channels, (uint32_t)image->maxval, colors);
}

Color image_color(const Image *image, int x, int y) {
  Color color = {0};
  image_colors(image, image_row(image, y) + (size_t)x * image_pixel_size(image), 1, &color);
  return color;
}

int image_value(const Image *image, int x, int y) {
  uint32_t luma = color_luma(image_color(image, x, y));
  return (int)((luma * (uint32_t)image->maxval + COLOR_FULL / 2) / COLOR_FULL);
}

static uint16_t sample_on_white(uint32_t sample, uint32_t alpha) {
  return (uint16_t)(COLOR_FULL - ((COLOR_FULL - sample) * alpha + COLOR_FULL / 2) / COLOR_FULL);
}

Color color_on_white(Color color) {
  if (color.a == COLOR_FULL) return color;
  return color_of(sample_on_white(color.r, color.a), sample_on_white(color.g, color.a),
                  sample_on_white(color.b, color.a), color.a);
}

uint8_t *image_flatten(const Image *image, int channels) {
  uint8_t *pixels = memory_new((size_t)image->width * (size_t)image->height, (size_t)channels);
  Color *colors = memory_new((size_t)image->width, sizeof *colors);
  uint8_t *next = pixels;
  for (int y = 0; y < image->height; y++) {
    image_colors(image, image_row(image, y), image->width, colors);
    for (int x = 0; x < image->width; x++) {
      Color color = color_on_white(colors[x]);
      *next++ = color_byte(channels == 1 ? color_luma(color) : color.r);
      if (channels == 1) continue;
      *next++ = color_byte(color.g);
      *next++ = color_byte(color.b);
    }
  }
  free(colors);
  return pixels;
}
