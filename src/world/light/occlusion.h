// How much stone stands round each point of a hall: the measure that darkens corners and recesses.
#pragma once

#include "world/voxels.h"

// Samples lie at voxel centres, and run OCCLUSION_APRON voxels into the neighbours. A cell is the space
// between eight of them.
enum { OCCLUSION_APRON = 2, OCCLUSION_SIDE = HALL_VOXELS + 2 * OCCLUSION_APRON - 1 };

// Each cell holds all its corners, x fastest, so that a shader interpolates from one fetch. 255 is solid.
typedef struct {
  uint8_t cells[OCCLUSION_SIDE][OCCLUSION_SIDE][OCCLUSION_SIDE][8]; // [z][y][x]
} Occlusion;

// `stone` is the hall and its 26 neighbours, x fastest.
void occlusion_bake(Occlusion *occlusion, const Voxels *const stone[27]);
