// Where a walker can go: over level stone, up or down a voxel at a time, and into another gravity wherever
// the ground meets a wall. Every move can be made both ways.
#pragma once

#include "world/plan.h"

// An empty voxel with stone under it and 2 m of headroom. Voxels count from the world's origin.
typedef struct {
  Int3 voxel;
  Direction up;
} Footing;

// Gives the plan of a hall, or NULL for one that is out of bounds.
typedef struct {
  const Plan *(*plan)(void *context, Int3 hall);
  void *context;
} PlanSource;

enum { WALKING_MAX_MOVES = 8 };

bool walking_stands(PlanSource source, Footing footing);

// The footings one move away from one that stands. A change of gravity keeps the voxel. Gives their number.
int walking_moves(PlanSource source, Footing from, Footing moves[WALKING_MAX_MOVES]);

// The middle of the voxel's underside, in metres. A stair's treads lie up to 0.25 m lower.
Double3 walking_ground(Footing footing);
