// Pixels as blocks. Faces between blocks are left out, and like faces that lie side by side are merged.
#include <string.h>

#include "mesh/relief.h"
#include "mesh/shapes.h"

typedef struct {
  Builder builder;
  const Sprite *sprite;
  vec3s unit;
} Blocks;

static bool alike(SpritePixel a, SpritePixel b) { return a.value == b.value && !memcmp(a.wash, b.wash, 3); }

// One face of the block that covers `pixels`, from the value `low` up to that of `pixel`.
static void add_face(const Blocks *blocks, Rect pixels, int low, SpritePixel pixel, Direction facing) {
  Builder builder = blocks->builder;
  memcpy(builder.wash, pixel.wash, sizeof builder.wash);
  Int3 from = int3(pixels.x, -pixels.y - pixels.height, low),
       to = int3(pixels.x + pixels.width, -pixels.y, pixel.value);
  shape_open_box(builder, glms_vec3_mul(int3_to_float(from), blocks->unit),
                 glms_vec3_mul(int3_to_float(to), blocks->unit), ~(1U << facing));
}

static bool row_matches(const Sprite *left, Rect area, SpritePixel pixel) {
  for (int x = area.x; x < area.x + area.width; x++)
    if (!alike(sprite_at(left, x, area.y + area.height), pixel)) return false;
  return true;
}

// Covers the fronts or the backs with rectangles, each as wide and then as tall as it can be.
static void add_caps(const Blocks *blocks, Direction facing) {
  Sprite left = sprite_reduced(blocks->sprite, 1); // what is still to be covered
  for (int i = 0; facing == MINUS_Z && i < left.width * left.height; i++)
    left.pixels[i].value = left.pixels[i].value > 0;
  for (int i = 0; i < left.width * left.height; i++) {
    SpritePixel pixel = left.pixels[i];
    if (!pixel.value) continue;
    Rect area = {i % left.width, i / left.width, 1, 1};
    while (alike(sprite_at(&left, area.x + area.width, area.y), pixel)) area.width++;
    while (row_matches(&left, area, pixel)) area.height++;
    for (int j = 0; j < area.width * area.height; j++)
      left.pixels[i + j / area.width * left.width + j % area.width].value = 0;
    add_face(blocks, area, 0, pixel, facing);
  }
  sprite_destroy(&left);
}

// Whether the pixel at (x, y) is like `pixel`, and rises from `low` on the side that `out` points to.
static bool has_riser(const Sprite *sprite, int x, int y, Int3 out, SpritePixel pixel, int low) {
  return alike(sprite_at(sprite, x, y), pixel) && sprite_at(sprite, x + out.x, y - out.y).value == low;
}

static void add_risers(const Blocks *blocks, Direction facing) {
  const Sprite *sprite = blocks->sprite;
  Int3 out = direction_step(facing), along = int3(abs(out.y), abs(out.x), 0);
  for (int y = 0; y < sprite->height; y++)
    for (int x = 0; x < sprite->width; x++) {
      SpritePixel pixel = sprite_at(sprite, x, y);
      int low = sprite_at(sprite, x + out.x, y - out.y).value, run = 1;
      if (low >= pixel.value || has_riser(sprite, x - along.x, y - along.y, out, pixel, low)) continue;
      while (has_riser(sprite, x + run * along.x, y + run * along.y, out, pixel, low)) run++;
      add_face(blocks, (Rect){x, y, along.x ? run : 1, along.y ? run : 1}, low, pixel, facing);
    }
}

void relief_add_blocks(Builder builder, const Sprite *sprite, vec3s unit, bool backed) {
  Blocks blocks = {builder, sprite, unit};
  add_caps(&blocks, PLUS_Z);
  for (Direction facing = MINUS_X; facing <= PLUS_Y; facing++) add_risers(&blocks, facing);
  if (backed) add_caps(&blocks, MINUS_Z);
}
