// What a picture file holds, apart from its pixels.
#pragma once

#include <stddef.h>
#include <stdint.h>

// The first four are their numbers of channels.
typedef enum {
  PIXELS_GRAY = 1,
  PIXELS_GRAY_ALPHA,
  PIXELS_RGB,
  PIXELS_RGBA, // colours are not multiplied by alpha
  PIXELS_PALETTE,
  PIXELS_BILEVEL, // a bit each, from the top of the byte; set is white
} PixelKind;

typedef enum { CONTAINER_PNG, CONTAINER_TIFF } Container;

typedef struct {
  Container container;
  int width, height;
  PixelKind kind;
  uint8_t palette[256][3];
  double px_per_mm; // 0 if it has no size on paper
  const char *note; // UTF-8, or NULL. A picture with a note is also sealed: see seal.h
} PictureFormat;

#define PICTURE_NOTE_KEYWORD "relativity"

static inline int pixel_channels(PixelKind kind) { return kind > PIXELS_RGBA ? 1 : (int)kind; }
static inline int pixel_depth(PixelKind kind) { return kind == PIXELS_BILEVEL ? 1 : 8; }

static inline size_t picture_row_bytes(const PictureFormat *format) {
  return ((size_t)format->width * (size_t)(pixel_channels(format->kind) * pixel_depth(format->kind)) + 7) / 8;
}
