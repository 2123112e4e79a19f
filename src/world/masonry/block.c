#include "world/masonry/masonry.h"

static const float TOUCHING_M = 0.001F;

typedef struct {
  Builder builder;
  Direction facing;
} Face;

// By more than a lap, which a cut beside it must leave alone.
static bool overlaps_along(Cuboid a, Cuboid b, int axis) {
  return a.low.raw[axis] < b.high.raw[axis] - 2 * MASONRY_LAP_M &&
         b.low.raw[axis] < a.high.raw[axis] - 2 * MASONRY_LAP_M;
}

static bool pierces(Cuboid cut, Cuboid part, Direction facing) {
  int axis = direction_axis(facing);
  bool reaches = direction_sign(facing) > 0 ? cut.high.raw[axis] > part.high.raw[axis] - TOUCHING_M
                                            : cut.low.raw[axis] < part.low.raw[axis] + TOUCHING_M;
  return reaches && overlaps_along(cut, part, 0) && overlaps_along(cut, part, 1) &&
         overlaps_along(cut, part, 2);
}

// Draws what the cuts leave of a part of a face. The strips beside a cut run the part's whole length, and
// those between them lap over them.
static void draw_part(const Face *face, Cuboid part, const Cuboid *cuts, int count) {
  while (count && !pierces(*cuts, part, face->facing)) cuts++, count--;
  if (!count) {
    shape_open_box(face->builder, part.low, part.high, ~(1U << face->facing));
    return;
  }
  for (int turn = 1; turn <= 2; turn++) {
    int axis = (direction_axis(face->facing) + turn) % 3;
    float low = cuts->low.raw[axis], high = cuts->high.raw[axis];
    Cuboid before = part, after = part;
    before.high.raw[axis] = low;
    after.low.raw[axis] = high;
    if (low > part.low.raw[axis] + 2 * MASONRY_LAP_M) {
      draw_part(face, before, cuts + 1, count - 1);
      part.low.raw[axis] = low - MASONRY_LAP_M;
    }
    if (high < part.high.raw[axis] - 2 * MASONRY_LAP_M) {
      draw_part(face, after, cuts + 1, count - 1);
      part.high.raw[axis] = high + MASONRY_LAP_M;
    }
  }
}

void masonry_block(Builder builder, Cuboid block, const Cuboid *cuts, int cut_count, unsigned hidden) {
  for (Direction facing = 0; facing < DIRECTION_COUNT; facing++) {
    if (hidden >> facing & 1) continue;
    Cuboid lapped = block;
    for (int axis = 0; axis < 3; axis++) {
      if (axis == direction_axis(facing)) continue;
      if (hidden >> direction_of(axis, -1) & 1) lapped.low.raw[axis] -= MASONRY_LAP_M;
      if (hidden >> direction_of(axis, 1) & 1) lapped.high.raw[axis] += MASONRY_LAP_M;
    }
    draw_part(&(Face){.builder = builder, .facing = facing}, lapped, cuts, cut_count);
  }
}
