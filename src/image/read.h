// Reads PNG, JPEG, TGA, PGM and TIFF, told apart by their contents. Errors name the path.
#pragma once

#include <stdio.h>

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
// Reads the next row, or passes over it if `colors` is NULL.
bool image_stream_colors(ImageStream *stream, Color *colors, Error *error);
void image_stream_close(ImageStream *stream);

// Whether the file can be read to its end. One that is just as this program wrote it is not decoded.
bool image_check(const char *path, int *width, int *height, Error *error);

// Refuses anything but an ordinary file: a pipe would wait for ever, and could not be read twice.
FILE *image_file_open(const char *path, Error *error);
