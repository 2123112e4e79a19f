// A set of one hall's voxels.
#pragma once

#include "world/box.h"
#include "world/world.h"

typedef struct {
  uint64_t rows[HALL_VOXELS][HALL_VOXELS]; // [z][y], with bit x
} Voxels;

static inline bool voxels_has(const Voxels *voxels, Int3 at) { return voxels->rows[at.z][at.y] >> at.x & 1; }

static inline vec3s voxels_to_metres(Int3 voxels) { return glms_vec3_scale(int3_to_float(voxels), VOXEL_M); }

static inline bool voxels_within(Int3 at) {
  return (unsigned)at.x < HALL_VOXELS && (unsigned)at.y < HALL_VOXELS && (unsigned)at.z < HALL_VOXELS;
}

static inline Box voxels_whole(void) { return box_of(0, 0, 0, HALL_VOXELS, HALL_VOXELS, HALL_VOXELS); }

// Boxes must lie within the hall.
void voxels_add(Voxels *voxels, Box box);
void voxels_remove(Voxels *voxels, Box box);
bool voxels_any(const Voxels *voxels, Box box);
bool voxels_all(const Voxels *voxels, Box box);
