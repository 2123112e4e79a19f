// A set of one hall's voxels.
#pragma once

#include "world/world.h"

typedef struct {
  uint64_t rows[HALL_VOXELS][HALL_VOXELS]; // [z][y], with bit x
} Voxels;

static inline bool voxels_has(const Voxels *voxels, Int3 at) { return voxels->rows[at.z][at.y] >> at.x & 1; }
