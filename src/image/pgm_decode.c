// Netpbm's own library prints and exits when a file is bad, so this small format is read here.
#include <ctype.h>
#include <string.h>

#include "base/memory.h"
#include "image/decode.h"

typedef struct {
  const uint8_t *at, *end;
} Cursor;

static void skip_comment(Cursor *cursor) {
  if (cursor->at == cursor->end || *cursor->at != '#') return;
  while (cursor->at < cursor->end && *cursor->at != '\n' && *cursor->at != '\r') cursor->at++;
}

static bool truncated(Error *error) { return error_set(error, ERROR_INPUT, "the PGM file is truncated"); }

static bool read_number(Cursor *cursor, const char *what, uint32_t *number, Error *error) {
  for (skip_comment(cursor); cursor->at < cursor->end && isspace(*cursor->at); skip_comment(cursor))
    cursor->at++;
  if (cursor->at == cursor->end) return truncated(error);
  uint64_t value = 0;
  for (; cursor->at < cursor->end && isdigit(*cursor->at); cursor->at++) {
    value = value * 10 + (uint64_t)(*cursor->at - '0');
    if (value > INT32_MAX) return error_set(error, ERROR_INPUT, "%s in the PGM file is too large", what);
  }
  *number = (uint32_t)value;
  if (cursor->at == cursor->end || isspace(*cursor->at) || *cursor->at == '#') return true;
  return error_set(error, ERROR_INPUT, "%s in the PGM file is not a whole number", what);
}

static bool read_samples(Cursor cursor, bool plain, Image *image, Error *error) {
  size_t count = (size_t)image->width * (size_t)image->height, size = image_pixel_size(image);
  // A plain sample takes at least a digit and a space.
  if ((size_t)(cursor.end - cursor.at) < (plain ? 2 * count - 1 : size * count)) return truncated(error);
  image->samples = memory_new(count, size);
  for (size_t i = 0; i < count; i++) {
    uint32_t value = 0;
    if (plain && !read_number(&cursor, "a pixel", &value, error)) return false;
    for (size_t byte = 0; byte < size && !plain; byte++) value = value << 8 | *cursor.at++;
    if (value > (uint32_t)image->maxval)
      return error_set(error, ERROR_INPUT,
                       "pixel (%zu, %zu) is %u, which is above the PGM file's maxval of %d",
                       i % (size_t)image->width, i / (size_t)image->width, value, image->maxval);
    if (size == 1)
      image->samples[i] = (uint8_t)value;
    else
      memcpy(image->samples + i * size, &(uint16_t){(uint16_t)value}, size);
  }
  return true;
}

bool pgm_decode(Encoded file, Image *image, Error *error) {
  if (file.size < 2) return truncated(error);
  bool plain = file.bytes[1] == '2';
  Cursor cursor = {file.bytes + 2, file.bytes + file.size};
  uint32_t width = 0, height = 0, maxval = 0;
  if (!read_number(&cursor, "the width", &width, error) ||
      !read_number(&cursor, "the height", &height, error) ||
      !read_number(&cursor, "the maxval", &maxval, error) ||
      !decode_check_size(width, height, file.pixel_limit, error))
    return false;
  if (maxval < 1 || maxval > UINT16_MAX)
    return error_set(error, ERROR_INPUT, "the PGM file's maxval is %u, and must be from 1 to 65535", maxval);
  decode_describe(image, width, height, 1, (int)maxval);

  skip_comment(&cursor);
  if (cursor.at == cursor.end) return truncated(error);
  // One space ends the header. A CR LF counts as one only where the samples could not start at the LF.
  size_t raster_size = (size_t)height * image_row_size(image);
  bool crlf = (size_t)(cursor.end - cursor.at) == raster_size + 2 && !memcmp(cursor.at, "\r\n", 2);
  cursor.at += crlf ? 2 : 1;
  return read_samples(cursor, plain, image, error);
}
