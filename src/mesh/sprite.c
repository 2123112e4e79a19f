#include "mesh/sprite.h"

#include <string.h>

#include "base/memory.h"
#include "base/vector.h"

static int pixel_count(const Sprite *sprite) { return sprite->width * sprite->height; }

Sprite sprite_create(int width, int height, int maxval) {
  Sprite sprite = {width, height, maxval, memory_new((size_t)width * (size_t)height, sizeof(SpritePixel))};
  for (int i = 0; i < pixel_count(&sprite); i++) memset(sprite.pixels[i].wash, UINT8_MAX, 3);
  return sprite;
}

Sprite sprite_from_image(const Image *image) {
  Sprite sprite = sprite_create(image->width, image->height, image->maxval);
  for (int i = 0; i < pixel_count(&sprite); i++) {
    int x = i % image->width, y = i / image->width;
    Color color = image_color(image, x, y);
    if (color.a <= COLOR_FULL / 2) continue;
    sprite.pixels[i].value = (uint16_t)image_value(image, x, y);
    if (color.r == color.g && color.g == color.b) continue;
    for (int c = 0; c < 3; c++) sprite.pixels[i].wash[c] = color_byte(color.raw[c]);
  }
  return sprite;
}

static int by_value(const void *a, const void *b) {
  const SpritePixel *first = a, *second = b;
  return first->value != second->value ? first->value - second->value : memcmp(first->wash, second->wash, 3);
}

Sprite sprite_reduced(const Sprite *sprite, int factor) {
  Sprite small =
      sprite_create((sprite->width - 1) / factor + 1, (sprite->height - 1) / factor + 1, sprite->maxval);
  SpritePixel *solid = memory_new((size_t)factor * (size_t)factor, sizeof *solid);
  for (int i = 0; i < pixel_count(&small); i++) {
    int left = i % small.width * factor, top = i / small.width * factor;
    size_t count = 0;
    for (int j = 0; j < factor * factor; j++) {
      solid[count] = sprite_at(sprite, left + j % factor, top + j / factor);
      count += solid[count].value > 0;
    }
    qsort(solid, count, sizeof *solid, by_value);
    if (count >= (size_t)factor) small.pixels[i] = solid[count / 2]; // so that a line one pixel wide survives
  }
  free(solid);
  return small;
}

void sprite_destroy(Sprite *sprite) {
  free(sprite->pixels);
  *sprite = (Sprite){0};
}

int sprite_largest(const Sprite *sprite) {
  int largest = 0;
  for (int i = 0; i < pixel_count(sprite); i++) largest = int_max(largest, sprite->pixels[i].value);
  return largest;
}

static int scaled_up(int value, int from, int to) { return (int)(((int64_t)value * to + from - 1) / from); }

void sprite_set_levels(Sprite *sprite, int levels) {
  for (int i = 0; i < pixel_count(sprite); i++)
    sprite->pixels[i].value = (uint16_t)scaled_up(sprite->pixels[i].value, sprite->maxval, levels);
  sprite->maxval = levels;
}

void sprite_set_colormap(Sprite *sprite, const uint8_t *colors, int count, int largest) {
  for (SpritePixel *pixel = sprite->pixels; pixel < sprite->pixels + pixel_count(sprite); pixel++) {
    if (!pixel->value) continue;
    int entry = count > largest ? pixel->value : scaled_up(pixel->value, largest, count) - 1;
    memcpy(pixel->wash, colors + sizeof pixel->wash * (size_t)entry, sizeof pixel->wash);
  }
}
