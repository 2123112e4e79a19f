// Reads PNG, JPEG, TGA, PGM and TIFF, told apart by their contents. Errors name the path.
#pragma once

#include "base/error.h"
#include "image/image.h"

// The most pixels that are held in memory.
enum { IMAGE_PIXEL_LIMIT = 1000 * 1000 * 1000 };

// A JPEG is turned upright as its EXIF data says. No gamma or colour profile is applied.
bool image_read(const char *path, Image *image, Error *error);

// The same, but a picture of more than `pixel_limit` is refused before it is decoded.
bool image_read_within(const char *path, int pixel_limit, Image *image, Error *error);

// A picture read from the top down. A TIFF is never held whole, and so has no limit.
typedef struct {
  Image image; // its size and format; the samples are the stream's own business
  const char *path;
  struct TiffReader *tiff;
  int next_row;
} ImageStream;

// `path` must outlive the stream. Close it after a failure too.
bool image_stream_open(ImageStream *stream, const char *path, Error *error);
// The next row's samples, good until the next call, or NULL after a failure.
const uint8_t *image_stream_row(ImageStream *stream, Error *error);
void image_stream_close(ImageStream *stream);
