// The settings that, with a hall's position, decide all that is in it.
#pragma once

#include <stdint.h>

#include "base/vector.h"

enum { HALL_VOXELS = 40, HALL_M = 20 };
#define VOXEL_M 0.5F

typedef enum { EXTENT_ENDLESS, EXTENT_BOX, EXTENT_NONE } ExtentKind;

typedef struct {
  uint64_t seed;
  double density;     // of features; 1 is usual
  double inhabitants; // their density; 1 is usual
  ExtentKind extent;
  Int3 first_hall, last_hall; // of EXTENT_BOX, both included
} World;

static inline Int3 world_hall_at(Double3 point) {
  return int3((int)floor(point.x / HALL_M), (int)floor(point.y / HALL_M), (int)floor(point.z / HALL_M));
}

static inline Double3 world_hall_origin(Int3 hall) {
  return double3((double)hall.x * HALL_M, (double)hall.y * HALL_M, (double)hall.z * HALL_M);
}

static inline bool world_has_hall(const World *world, Int3 hall) {
  for (int axis = 0; axis < 3 && world->extent == EXTENT_BOX; axis++)
    if (hall.raw[axis] < world->first_hall.raw[axis] || hall.raw[axis] > world->last_hall.raw[axis])
      return false;
  return world->extent != EXTENT_NONE;
}
