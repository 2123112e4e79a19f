// stb_image_write makes each strip an IDAT chunk, and its hook makes the strips one zlib stream. The chunks
// that stb lacks are added here.
#include "image/png_write.h"

#include <endian.h>
#include <errno.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>

#include "base/memory.h"
#include "image/picture_encoder.h"
#include "image/seal.h"

enum { SIGNATURE_BYTES = 8, IHDR_BYTES = 13, CHUNK_FRAME_BYTES = 12 };

// At levels 1 and 2 ISA-L 2.30 hashes the address of its stream, so that about one run in 500 gives other
// bytes for the same input.
enum { DEFLATE_LEVEL = 3 };

struct Deflater {
  struct isal_zstream stream;
  uint8_t tables[ISAL_DEF_LVL3_DEFAULT];
};

static uint8_t *deflate_strip(struct isal_zstream *stream, uint8_t *rows, int size, int *packed_size) {
  uint32_t room = (uint32_t)size + (uint32_t)size / 8 + 1024; // more than stored blocks would need
  uint8_t *packed = memory_resize(NULL, room, 1);
  stream->next_in = rows;
  stream->avail_in = (uint32_t)size;
  stream->next_out = packed;
  stream->avail_out = room;
  if (isal_deflate(stream) != COMP_OK || stream->avail_out == 0) {
    free(packed);
    return NULL;
  }
  *packed_size = (int)(room - stream->avail_out);
  return packed;
}

// stb passes its hook no context, so the stream of the strip in hand waits here.
static _Thread_local struct isal_zstream *hooked_stream;

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBIW_ZLIB_COMPRESS(rows, size, packed_size, quality)                                                \
  deflate_strip(hooked_stream, rows, size, packed_size)
#define STBIW_CRC32(bytes, size) crc32_gzip_refl(0, bytes, (uint64_t)(size))
#include <stb_image_write.h>

// Hatching defeats PNG's predictors, and without them no strip depends on the one above.
__attribute__((constructor)) static void turn_filters_off(void) { stbi_write_force_png_filter = 0; }

static void put_word(uint8_t *place, uint32_t word) {
  word = htobe32(word);
  memcpy(place, &word, sizeof word);
}

static bool write_chunk(PictureWriter *writer, const char type[4], const void *data, size_t size) {
  uint8_t *chunk = memory_new(size + CHUNK_FRAME_BYTES, 1);
  put_word(chunk, (uint32_t)size);
  memcpy(chunk + 4, type, 4);
  memcpy(chunk + 8, data, size);
  put_word(chunk + 8 + size, crc32_gzip_refl(0, chunk + 4, size + 4));
  bool ok = part_file_append(&writer->file, chunk, size + CHUNK_FRAME_BYTES);
  free(chunk);
  return ok;
}

static bool write_header(PictureWriter *writer) {
  static const uint8_t COLOR_TYPES[] = {[PIXELS_GRAY] = 0, [PIXELS_GRAY_ALPHA] = 4, [PIXELS_RGB] = 2,
                                        [PIXELS_RGBA] = 6, [PIXELS_PALETTE] = 3,    [PIXELS_BILEVEL] = 0};
  const PictureFormat *format = &writer->format;
  uint8_t header[IHDR_BYTES] = {[8] = (uint8_t)pixel_depth(format->kind), [9] = COLOR_TYPES[format->kind]};
  put_word(header, (uint32_t)format->width);
  put_word(header + 4, (uint32_t)format->height);
  return part_file_append(&writer->file, "\x89PNG\r\n\x1a\n", SIGNATURE_BYTES) &&
         write_chunk(writer, "IHDR", header, sizeof header);
}

static bool write_print_settings(PictureWriter *writer) {
  enum { UNIT_METRE = 1, INTENT_PERCEPTUAL = 0 };
  uint8_t resolution[9] = {[8] = UNIT_METRE};
  put_word(resolution, (uint32_t)lround(writer->format.px_per_mm * 1000));
  memcpy(resolution + 4, resolution, 4);
  return write_chunk(writer, "sRGB", &(uint8_t){INTENT_PERCEPTUAL}, 1) &&
         write_chunk(writer, "pHYs", resolution, sizeof resolution);
}

static bool write_note(PictureWriter *writer) {
  // After the keyword: not compressed, no method, no language and no translation.
  static const char HEAD[] = PICTURE_NOTE_KEYWORD "\0\0\0\0";
  size_t length = strlen(writer->format.note);
  char *text = memory_new(sizeof HEAD + length + 1, 1);
  memcpy(mempcpy(text, HEAD, sizeof HEAD), writer->format.note, length + 1);
  bool ok = write_chunk(writer, "iTXt", text, sizeof HEAD + length);
  free(text);
  return ok;
}

static bool begin(PictureWriter *writer) {
  writer->flate = memory_new(1, sizeof *writer->flate);
  struct isal_zstream *stream = &writer->flate->stream;
  isal_deflate_init(stream);
  stream->level = DEFLATE_LEVEL;
  stream->level_buf = writer->flate->tables;
  stream->level_buf_size = sizeof writer->flate->tables;
  stream->gzip_flag = IGZIP_ZLIB;
  stream->flush = SYNC_FLUSH;
  const PictureFormat *format = &writer->format;
  return write_header(writer) && (format->px_per_mm <= 0 || write_print_settings(writer)) &&
         (format->kind != PIXELS_PALETTE ||
          write_chunk(writer, "PLTE", format->palette, sizeof format->palette)) &&
         (!format->note || write_note(writer));
}

static bool write_strip(PictureWriter *writer) {
  enum { BEFORE_IDAT = SIGNATURE_BYTES + CHUNK_FRAME_BYTES + IHDR_BYTES, AFTER_IDAT = CHUNK_FRAME_BYTES };
  hooked_stream = &writer->flate->stream;
  hooked_stream->end_of_stream = writer->rows_written + writer->rows_held == writer->format.height;
  int size = 0;
  uint8_t *png = stbi_write_png_to_mem(writer->strip, 0, (int)writer->row_bytes, writer->rows_held, 1, &size);
  if (!png) errno = ENOMEM;
  bool ok =
      png && part_file_append(&writer->file, png + BEFORE_IDAT, (size_t)size - BEFORE_IDAT - AFTER_IDAT);
  free(png);
  return ok;
}

static bool write_seal(PictureWriter *writer) {
  uint8_t seal[SEAL_BYTES];
  return seal_compute(writer->file.descriptor, lseek(writer->file.descriptor, 0, SEEK_END), seal) &&
         write_chunk(writer, "seAL", seal, sizeof seal);
}

static bool end(PictureWriter *writer, bool keep) {
  free(writer->flate);
  return keep && (!writer->format.note || write_seal(writer)) && write_chunk(writer, "IEND", "", 0);
}

const PictureEncoder PNG_ENCODER = {begin, write_strip, end};

bool png_write(const char *path, const uint8_t *pixels, int width, int height, int channels, Error *error) {
  PictureFormat format = {CONTAINER_PNG, width, height, .kind = (PixelKind)channels};
  return picture_write(path, &format, pixels, error);
}
