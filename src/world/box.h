// Boxes of voxels, and how they lie in a turned frame.
#pragma once

#include "base/cube.h"

// From `low` up to, but without, `high`.
typedef struct {
  Int3 low, high;
} Box;

static inline Box box_of(int x, int y, int z, int width, int height, int depth) {
  return (Box){int3(x, y, z), int3(x + width, y + height, z + depth)};
}

static inline Box box_between(Int3 a, Int3 b) {
  return (Box){int3(int_min(a.x, b.x), int_min(a.y, b.y), int_min(a.z, b.z)),
               int3(int_max(a.x, b.x), int_max(a.y, b.y), int_max(a.z, b.z))};
}

static inline Box box_union(Box a, Box b) {
  return (Box){box_between(a.low, b.low).low, box_between(a.high, b.high).high};
}

static inline Box box_shared(Box a, Box b) {
  return (Box){box_between(a.low, b.low).high, box_between(a.high, b.high).low};
}

static inline bool box_is_empty(Box box) {
  return box.low.x >= box.high.x || box.low.y >= box.high.y || box.low.z >= box.high.z;
}

static inline bool boxes_meet(Box a, Box b) {
  return a.low.x < b.high.x && b.low.x < a.high.x && a.low.y < b.high.y && b.low.y < a.high.y &&
         a.low.z < b.high.z && b.low.z < a.high.z;
}

static inline bool box_holds(Box outer, Box inner) {
  return outer.low.x <= inner.low.x && outer.low.y <= inner.low.y && outer.low.z <= inner.low.z &&
         outer.high.x >= inner.high.x && outer.high.y >= inner.high.y && outer.high.z >= inner.high.z;
}

static inline Int3 box_extent(Box box) { return int3_sub(box.high, box.low); }

// Moves one side outward.
static inline Box box_grown(Box box, Direction side, int by) {
  (direction_sign(side) > 0 ? &box.high : &box.low)->raw[direction_axis(side)] += direction_sign(side) * by;
  return box;
}

// The layers that lie against one side.
static inline Box box_beside(Box box, Direction side, int layers) {
  int extent = box_extent(box).raw[direction_axis(side)];
  return box_grown(box_grown(box, side, layers), direction_opposite(side), -extent);
}

// The corner that is lowest in a frame of the given orientation.
static inline Int3 box_origin(Box box, Orientation orientation) {
  Int3 inward = orientation_turn(orientation, int3(1, 1, 1));
  return int3((inward.x > 0 ? box.low : box.high).x, (inward.y > 0 ? box.low : box.high).y,
              (inward.z > 0 ? box.low : box.high).z);
}

// The width, height and depth in such a frame.
static inline Int3 box_size(Box box, Orientation orientation) {
  Int3 size, extent = box_extent(box);
  for (int axis = 0; axis < 3; axis++)
    size.raw[axis] = extent.raw[direction_axis(orientation_direction(orientation, direction_of(axis, 1)))];
  return size;
}
