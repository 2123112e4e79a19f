// A hall's plan: its walls, features and voxels. It is whole numbers only, and a pure function of the world's
// settings and the hall's position, so any thread may make any plan at any time.
#pragma once

#include "world/places.h"
#include "world/voxels.h"

typedef struct {
  Int3 at;
  Voxels stone; // what is filled, and so darkens the corners beside it
  ARRAY(Flight) flights;
  ARRAY(Spot) spots; // no two overlap, and none is on a flight or its approaches
} Plan;

// A hall outside the world's extent is empty.
Plan *plan_create(const World *world, Int3 at);
void plan_destroy(Plan *plan);

// Omitting a feature leaves its flights and spots in the plan, so that nobody else moves.
static inline bool plan_omits(const World *world, const Plan *plan, int feature) {
  return world_omits(world, (Id){.hall = plan->at, .index = feature});
}
