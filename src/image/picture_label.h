// What can be learned of a picture file without decoding a pixel.
#pragma once

#include <stdbool.h>

#include "image/picture_format.h"

typedef enum {
  PICTURE_MISSING,  // or not an ordinary file that can be read
  PICTURE_OTHER,    // neither a PNG nor a TIFF
  PICTURE_BROKEN,   // empty, cut short or damaged
  PICTURE_UNSEALED, // whole, but another program wrote it last
  PICTURE_SEALED,   // exactly as this program wrote it
} PictureState;

typedef struct {
  PictureState state;
  Container container;
  int width, height; // 0 when the file does not get so far
  bool has_alpha;
  char *note; // or NULL; the caller frees it
} PictureLabel;

// Reads only the head of the file unless `verify`, without which no picture is found sealed, nor a PNG
// broken further on.
PictureLabel picture_label_read(const char *path, bool verify);
