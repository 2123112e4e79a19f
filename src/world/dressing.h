// A plan's meshes, in metres from its hall's lowest corner.
#pragma once

#include "mesh/mesh.h"
#include "world/plan.h"

// Adds all that stands still: the hall's half of each wall, and its features. A piece's owner is its
// feature's index, or NO_FEATURE for a wall.
void dressing_build(const World *world, const Plan *plan, Mesh *mesh);
