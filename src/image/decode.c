#include "image/decode.h"

#include <math.h>

bool decode_check_size(uint32_t width, uint32_t height, int pixel_limit, Error *error) {
  if (!width || !height) return error_set(error, ERROR_INPUT, "the picture has no pixels");
  if ((uint64_t)width * height <= (uint64_t)pixel_limit) return true;
  int side = (int)sqrt(pixel_limit);
  return error_set(error, ERROR_INPUT,
                   "%ux%u has more pixels than the limit, a square of %dx%d; scale it down", width, height,
                   side, side);
}

void decode_describe(Image *image, uint32_t width, uint32_t height, int channels, int maxval) {
  *image = (Image){.width = (int)width, .height = (int)height, .channels = channels, .maxval = maxval};
  for (int value = 0; value < PALETTE_SIZE; value++) {
    int gray = value <= maxval ? (value * COLOR_FULL + maxval / 2) / maxval : 0;
    image->palette[value] = color_of(gray, gray, gray, COLOR_FULL);
  }
}

void decode_unpack(const uint8_t *packed, int bits, int count, uint8_t *row) {
  for (int x = count - 1; x >= 0; x--) {
    size_t first_bit = (size_t)x * (size_t)bits;
    row[x] = (uint8_t)(packed[first_bit / 8] >> (8 - bits - (int)(first_bit % 8)) & ((1 << bits) - 1));
  }
}
