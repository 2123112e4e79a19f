// Only the decoder written here: libspng has fuzzers of its own.
#include "image/decode.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  uint8_t samples[4][6];
  Image image = {.width = 6, .height = 4, .channels = 1, .maxval = UINT8_MAX, .samples = *samples};
  png_decode_unfiltered((Encoded){bytes, size, 0}, &image);
  return 0;
}
