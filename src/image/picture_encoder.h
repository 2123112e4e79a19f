// What picture_write.c asks of each container.
#pragma once

#include "base/part_file.h"
#include "image/picture_write.h"

struct PictureWriter {
  PictureFormat format;
  PartFile file;
  uint8_t *strip;
  size_t row_bytes;
  int strip_rows;         // of a full strip
  int rows_held;          // in the strip
  int rows_written;       // before the strip
  struct Deflater *flate; // PNG's
  struct tiff *tiff;
};

// Each leaves the cause of a failure in errno. `end` is always called once `begin` has been.
typedef struct {
  bool (*begin)(PictureWriter *writer);
  bool (*write_strip)(PictureWriter *writer);
  bool (*end)(PictureWriter *writer, bool keep);
} PictureEncoder;

extern const PictureEncoder PNG_ENCODER, TIFF_ENCODER;
