#include "image/picture_write.h"

#include <limits.h>
#include <string.h>

#include "base/memory.h"
#include "base/vector.h"
#include "image/picture_encoder.h"

enum { STRIP_BYTES = 1 << 18 }; // stays in cache from tinting to compression

static const PictureEncoder *encoder_of(const PictureWriter *writer) {
  return writer->format.container == CONTAINER_TIFF ? &TIFF_ENCODER : &PNG_ENCODER;
}

bool picture_write_check(const char *path, const PictureFormat *format, Error *error) {
  // stb, which is also how many programs read a PNG, counts a picture's bytes in an int.
  int64_t bytes = ((int64_t)format->width * pixel_channels(format->kind) + 1) * format->height;
  if (format->container == CONTAINER_TIFF || bytes <= INT_MAX) return true;
  return error_set(error, ERROR_INPUT,
                   "%s: %dx%d is too large for a PNG, whose limit is 2 GiB of pixels; write a TIFF (.tif)",
                   path, format->width, format->height);
}

PictureWriter *picture_write_open(const char *path, const PictureFormat *format, Error *error) {
  PartFile file;
  if (!picture_write_check(path, format, error) || !part_file_open(&file, path, error)) return NULL;
  PictureWriter *writer = memory_new(1, sizeof *writer);
  *writer = (PictureWriter){.format = *format, .file = file, .row_bytes = picture_row_bytes(format)};
  if (format->note) writer->format.note = memory_format("%s", format->note);
  writer->strip_rows = int_clamp((int)(STRIP_BYTES / writer->row_bytes), 1, format->height);
  writer->strip = memory_resize(NULL, (size_t)writer->strip_rows, writer->row_bytes);
  if (encoder_of(writer)->begin(writer)) return writer;
  part_file_error(&writer->file, error);
  picture_write_close(writer, false, error);
  return NULL;
}

uint8_t *picture_write_row(PictureWriter *writer) {
  return writer->strip + (size_t)writer->rows_held * writer->row_bytes;
}

bool picture_write_advance(PictureWriter *writer, Error *error) {
  writer->rows_held++;
  if (writer->rows_held < int_min(writer->strip_rows, writer->format.height - writer->rows_written))
    return true;
  bool ok = encoder_of(writer)->write_strip(writer) || part_file_error(&writer->file, error);
  writer->rows_written += writer->rows_held;
  writer->rows_held = 0;
  return ok;
}

bool picture_write_close(PictureWriter *writer, bool keep, Error *error) {
  if (!writer) return false;
  if (!encoder_of(writer)->end(writer, keep) && keep) keep = part_file_error(&writer->file, error);
  keep = part_file_close(&writer->file, keep, error);
  free((char *)writer->format.note);
  free(writer->strip);
  free(writer);
  return keep;
}

bool picture_write(const char *path, const PictureFormat *format, const uint8_t *pixels, Error *error) {
  PictureWriter *writer = picture_write_open(path, format, error);
  bool ok = writer != NULL;
  for (int y = 0; y < format->height && ok; y++) {
    memcpy(picture_write_row(writer), pixels + (size_t)y * writer->row_bytes, writer->row_bytes);
    ok = picture_write_advance(writer, error);
  }
  return picture_write_close(writer, ok, error);
}
