#include "image/png_write.h"

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>

#include "base/file.h"
#include "base/memory.h"

enum { LARGEST_DATA = 2000000000 }; // stb counts bytes in an int

static uint8_t *deflate_rows(uint8_t *rows, int size, int *packed_size) {
  uint32_t room = (uint32_t)size + (uint32_t)size / 1024 + 1024; // stored blocks add 5 bytes in 65,535
  uint8_t *packed = memory_resize(NULL, room, 1);
  struct isal_zstream *stream = memory_new(1, sizeof *stream);
  isal_deflate_stateless_init(stream);
  stream->level = 1;
  stream->level_buf_size = ISAL_DEF_LVL1_DEFAULT;
  stream->level_buf = memory_new(ISAL_DEF_LVL1_DEFAULT, 1);
  stream->gzip_flag = IGZIP_ZLIB;
  stream->end_of_stream = 1;
  stream->next_in = rows;
  stream->avail_in = (uint32_t)size;
  stream->next_out = packed;
  stream->avail_out = room;
  if (isal_deflate_stateless(stream) != COMP_OK) {
    free(packed);
    packed = NULL;
  }
  *packed_size = (int)stream->total_out;
  free(stream->level_buf);
  free(stream);
  return packed;
}

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBIW_ZLIB_COMPRESS(rows, size, packed_size, quality) deflate_rows(rows, size, packed_size)
#define STBIW_CRC32(bytes, size) crc32_gzip_refl(0, bytes, (uint64_t)(size))
#include <stb_image_write.h>

// Hatching defeats PNG's predictors: unfiltered rows are both smaller and faster. stb keeps this in a global.
__attribute__((constructor)) static void turn_filters_off(void) { stbi_write_force_png_filter = 0; }

bool png_write(const char *path, const uint8_t *pixels, int width, int height, int channels, Error *error) {
  if (((int64_t)width * channels + 1) * height > LARGEST_DATA)
    return error_set(error, ERROR_INPUT, "%s: %dx%d is too large for a PNG", path, width, height);
  int size = 0;
  uint8_t *png = stbi_write_png_to_mem(pixels, 0, width, height, channels, &size);
  bool ok = png ? file_write(path, png, (size_t)size, error)
                : error_set(error, ERROR_MACHINE, "cannot encode %s: out of memory", path);
  free(png);
  return ok;
}
