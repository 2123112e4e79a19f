#include "image/tint.h"

#include <endian.h>
#include <string.h>

enum { FULL = 255, HALF = 128 };

static uint8_t mix(unsigned from, unsigned to, unsigned share) {
  return (uint8_t)((uint16_t)(from * (FULL - share) + to * share + FULL / 2) / FULL);
}

void tint_palette(const Tint *tint, uint8_t palette[256][3]) {
  for (unsigned coverage = 0; coverage <= FULL; coverage++)
    for (int channel = 0; channel < 3; channel++)
      palette[coverage][channel] = mix(tint->paper[channel], tint->ink[channel], coverage);
}

static inline void reverse(uint8_t *pixels, int width, size_t channels) {
  uint8_t *right = pixels + (size_t)(width - 1) * channels;
  for (uint8_t *left = pixels, held[3]; left < right; left += channels, right -= channels) {
    memcpy(held, left, channels);
    memcpy(left, right, channels);
    memcpy(right, held, channels);
  }
}

// Most of a washed picture has no wash, and there the palette has the answer.
static void color_row(const Tint *tint, const uint8_t *ink, const uint8_t *wash, int width,
                      uint8_t *restrict row) {
  uint8_t palette[256][3];
  tint_palette(tint, palette);
  for (int x = 0; x < width; x++) {
    memcpy(row + 3 * x, palette[ink[x]], 3);
    if (!wash || (wash[3 * x] & wash[3 * x + 1] & wash[3 * x + 2]) == FULL) continue;
    for (int channel = 0; channel < 3; channel++)
      row[3 * x + channel] =
          mix(mix(0, tint->paper[channel], wash[3 * x + channel]), tint->ink[channel], ink[x]);
  }
}

static void gray_row(const uint8_t *ink, const uint8_t *wash, int width, uint8_t *restrict row) {
  enum { RED = 54, GREEN = 183, BLUE = 19 }; // BT.709 luma, in 256ths
  for (int x = 0; x < width; x++) {
    unsigned ground =
        wash ? (unsigned)(RED * wash[3 * x] + GREEN * wash[3 * x + 1] + BLUE * wash[3 * x + 2]) / 256 : FULL;
    row[x] = mix(ground, 0, ink[x]);
  }
}

static void alpha_row(Tint tint, const uint8_t *ink, int width, uint8_t *restrict row) {
  for (int x = 0; x < width; x++) {
    memcpy(row + 4 * x, tint.ink, 3);
    row[4 * x + 3] = ink[x];
  }
}

static void bilevel_row(const uint8_t *ink, int width, uint8_t *restrict row) {
  int x = 0;
  for (; x + 8 <= width; x += 8) {
    uint64_t eight = 0;
    memcpy(&eight, ink + x, sizeof eight);
    // The product gathers the top bits of the eight bytes in its own top byte, first pixel highest.
    row[x / 8] = (uint8_t)(((~le64toh(eight) >> 7 & 0x0101010101010101U) * 0x8040201008040201U) >> 56);
  }
  if (x < width) row[x / 8] = 0;
  for (; x < width; x++) row[x / 8] |= ink[x] < HALF ? (uint8_t)(HALF >> x % 8) : 0;
}

void tint_row(const Tint *tint, uint8_t *ink, uint8_t *wash, int width, uint8_t *row) {
  if (tint->mirror) reverse(ink, width, 1);
  if (tint->mirror && wash) reverse(wash, width, 3);
  if (tint->invert)
    for (int x = 0; x < width; x++) ink[x] = (uint8_t)(FULL - ink[x]);
  switch (tint->kind) {
  case PIXELS_PALETTE:
    memcpy(row, ink, (size_t)width);
    break;
  case PIXELS_RGB:
    color_row(tint, ink, wash, width, row);
    break;
  case PIXELS_RGBA:
    alpha_row(*tint, ink, width, row);
    break;
  case PIXELS_BILEVEL:
    bilevel_row(ink, width, row);
    break;
  default:
    gray_row(ink, wash, width, row);
  }
}
