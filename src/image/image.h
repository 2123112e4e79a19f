// A picture in memory, with its samples as its file had them, and ways to see it as colours.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { COLOR_FULL = UINT16_MAX, COLOR_PER_BYTE = COLOR_FULL / UINT8_MAX, PALETTE_SIZE = 256 };

// sRGB from 0 to COLOR_FULL, not multiplied by alpha.
typedef union {
  struct {
    uint16_t r, g, b, a;
  };
  uint16_t raw[4];
} Color;

static inline Color color_of(int r, int g, int b, int a) {
  return (Color){{(uint16_t)r, (uint16_t)g, (uint16_t)b, (uint16_t)a}};
}

typedef struct {
  int width, height;
  int channels;                // 1 (grey or a palette), 2 (grey and alpha), 3 (RGB) or 4 (RGBA)
  int maxval;                  // of a sample; above 255, each is a uint16_t
  bool indexed;                // samples are places in the palette, and not greys
  Color palette[PALETTE_SIZE]; // set whenever a pixel is one byte, for greys too
  uint8_t *samples;            // rows from the top, with no gaps
} Image;

void image_destroy(Image *image);

static inline size_t image_pixel_size(const Image *image) {
  return (size_t)image->channels * (image->maxval > UINT8_MAX ? 2 : 1);
}
static inline size_t image_row_size(const Image *image) {
  return (size_t)image->width * image_pixel_size(image);
}
static inline uint8_t *image_row(const Image *image, int y) {
  return image->samples + (size_t)y * image_row_size(image);
}

// Whether its format lets any pixel be transparent.
bool image_has_alpha(const Image *image);

// The colours of `count` pixels that are stored in the image's format.
void image_colors(const Image *image, const uint8_t *samples, int count, Color *colors);
Color image_color(const Image *image, int x, int y);

// A pixel's grey, from 0 to maxval: in a grey picture, the very number in the file. Alpha is ignored.
int image_value(const Image *image, int x, int y);

// The whole picture as seen on white, a byte for each of 1 (grey) or 3 (RGB) channels. The caller frees it.
uint8_t *image_flatten(const Image *image, int channels);

// Its alpha is kept.
Color color_on_white(Color color);

// Rec. 601 luma. The weights add up to 2^16, so that a grey is its own luma.
static inline uint16_t color_luma(Color color) {
  return (uint16_t)((19595U * color.r + 38470U * color.g + 7471U * color.b + 32768U) >> 16);
}

static inline uint8_t color_byte(uint16_t sample) {
  return (uint8_t)((sample + COLOR_PER_BYTE / 2) / COLOR_PER_BYTE);
}
