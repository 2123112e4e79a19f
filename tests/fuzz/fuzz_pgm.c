#include <stdlib.h>

#include "image/decode.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  Image image = {0};
  Error error = {0};
  if (pgm_decode((Encoded){bytes, size, .pixel_limit = 1 << 20}, &image, &error)) {
    if (image_value(&image, image.width - 1, image.height - 1) > image.maxval) abort();
    free(image_flatten(&image, 1));
  } else if (error.kind != ERROR_INPUT) {
    abort();
  }
  image_destroy(&image);
  return 0;
}
