// A hall's plan: its walls, features and voxels. It is whole numbers only, and a pure function of the world's
// settings and the hall's position, so any thread may make any plan at any time.
#pragma once

#include "world/voxels.h"

typedef struct {
  Int3 at;
  Voxels stone; // what is filled, and so darkens the corners beside it
} Plan;

// A hall outside the world's extent is empty.
Plan *plan_create(const World *world, Int3 at);
void plan_destroy(Plan *plan);
