#include <stdio.h>
#include <string.h>

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_TGA
#define STBI_NO_LINEAR
#include <stb_image.h>

#include "base/memory.h"
#include "image/decode.h"

// stb_image invents zeros where a file ends early. It is given a stream that goes on for longer than it
// reads ahead, and leaves that where the picture ended, which shows whether the file was enough.
enum { OVERRUN = 1024 };

static bool decode(FILE *stream, Encoded file, Image *image, Error *error) {
  int width = 0, height = 0, channels = 0;
  if (!stbi_info_from_file(stream, &width, &height, &channels))
    return error_set(error, ERROR_INPUT, "not a PNG, JPEG, TGA, PGM or TIFF picture");
  if (!decode_check_size((uint32_t)width, (uint32_t)height, file.pixel_limit, error)) return false;
  uint8_t *samples = stbi_load_from_file(stream, &width, &height, &channels, 0);
  if (!samples) return error_set(error, ERROR_INPUT, "the TGA file is damaged (%s)", stbi_failure_reason());
  decode_describe(image, (uint32_t)width, (uint32_t)height, channels, UINT8_MAX);
  image->samples = samples;
  return (size_t)ftell(stream) <= file.size || error_set(error, ERROR_INPUT, "the TGA file is truncated");
}

bool tga_decode(Encoded file, Image *image, Error *error) {
  uint8_t *padded = memcpy(memory_new(file.size + OVERRUN, 1), file.bytes, file.size);
  FILE *stream = fmemopen(padded, file.size + OVERRUN, "rb");
  bool ok = stream ? decode(stream, file, image, error) : error_set(error, ERROR_MACHINE, "out of memory");
  if (stream) fclose(stream);
  free(padded);
  return ok;
}
