// Pixel art in which a pixel's value is its depth.
#pragma once

#include "image/image.h"

enum { SPRITE_PIXEL_LIMIT = 1024 * 1024 };

typedef struct {
  uint16_t value;  // 0 is transparent
  uint8_t wash[3]; // sRGB; white is none
} SpritePixel;

typedef struct {
  int width, height;
  int maxval;          // the value that has the full depth
  SpritePixel *pixels; // rows from the top
} Sprite;

// Transparent, with no wash.
Sprite sprite_create(int width, int height, int maxval);
// A picture in colour keeps its colours as the wash.
Sprite sprite_from_image(const Image *image);
// With each square of `factor` pixels as one, which is the middle one by depth of those that are not
// transparent.
Sprite sprite_reduced(const Sprite *sprite, int factor);
void sprite_destroy(Sprite *sprite);

int sprite_largest(const Sprite *sprite);

// Scales the values to run up to `levels`. Only what was transparent becomes 0.
void sprite_set_levels(Sprite *sprite, int levels);

// With more colours than `largest`, a value is its colour's index. Fewer are spread over 1 to `largest`.
void sprite_set_colormap(Sprite *sprite, const uint8_t *colors, int count, int largest);

// Transparent outside the sprite.
static inline SpritePixel sprite_at(const Sprite *sprite, int x, int y) {
  bool inside = x >= 0 && x < sprite->width && y >= 0 && y < sprite->height;
  return inside ? sprite->pixels[y * sprite->width + x] : (SpritePixel){0};
}
