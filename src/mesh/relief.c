#include "mesh/relief.h"

// Along the longer side: the most blocks or vertices in the coarse version, and the fewest vertices in a fine
// carving, short of which it has several to a pixel.
enum { COARSE_SIDE = 16, CARVED_SIDE = 128, MOST_VERTICES_PER_PIXEL = 6 };

// The coarse version takes over when its blocks are about half a millimetre on the sheet. A large sprite is
// reduced no further than this, so that the change is never from fine grain to something crude.
enum { LARGEST_REDUCTION = 8, FEWEST_COARSE_LEVELS = 4 };

static void add_version(Builder builder, const Sprite *sprite, Relief relief, float step) {
  for (int side = 0; side < 1 + relief.two_sided; side++, builder = builder_mirrored(builder, 2))
    if (relief.smooth)
      relief_add_carving(builder, sprite, relief.unit, step, !relief.two_sided);
    else
      relief_add_blocks(builder, sprite, relief.unit, !relief.two_sided);
}

void relief_build(Builder builder, const Sprite *sprite, Relief relief) {
  builder = builder_at(builder, glms_vec3_mul(relief.hotspot, glms_vec3_mul(relief.unit, float3(-1, 1, -1))));
  int side = int_max(sprite->width, sprite->height);
  int factor = int_min((side - 1) / COARSE_SIDE + 1, LARGEST_REDUCTION);
  builder_piece(builder, 0, (float)factor * glm_max(relief.unit.x, relief.unit.y) / 2);
  float fine_step = 1 / (float)int_clamp(CARVED_SIDE / side, 1, MOST_VERTICES_PER_PIXEL);
  add_version(builder_for(builder, DETAIL_FINE), sprite, relief, fine_step);

  Sprite reduced = sprite_reduced(sprite, factor);
  relief.unit.x *= (float)sprite->width / (float)reduced.width;
  relief.unit.y *= (float)sprite->height / (float)reduced.height;
  // Steps of less than half a block would not show either, and without them more faces merge.
  float depth = relief.unit.z * (float)sprite->maxval;
  float levels = glm_max(ceilf(2 * depth / glm_max(relief.unit.x, relief.unit.y)), FEWEST_COARSE_LEVELS);
  if (!relief.smooth && levels < (float)sprite->maxval) {
    sprite_set_levels(&reduced, (int)levels);
    relief.unit.z = depth / levels;
  }
  add_version(builder_for(builder, DETAIL_COARSE), &reduced, relief, 1);
  sprite_destroy(&reduced);
}
