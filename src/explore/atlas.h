// The halls that a search has met, each planned when it is first asked for, and questions about their voxels.
#pragma once

#include "world/crowd.h"

// Two halls that lie a multiple of this apart along each axis share a place, and asking for one drops the
// other. Threads may share an atlas while they all work within fewer halls than this.
enum { ATLAS_SPAN = 16 };

typedef struct {
  Plan *plan;
  Crowd *crowd;
} AtlasHall;

typedef struct Atlas Atlas;

// `world` must outlive it.
Atlas *atlas_create(const World *world, double loop_s);
void atlas_destroy(Atlas *atlas);

const World *atlas_world(const Atlas *atlas);
const AtlasHall *atlas_hall(Atlas *atlas, Int3 at);

static inline Double3 world_hall_centre(Int3 hall) {
  return double3_along(world_hall_origin(hall), double3(1, 1, 1), HALL_M / 2.0);
}

// The point itself or, when it lies outside a box of halls, the middle of the nearest of them.
Double3 world_clamp(const World *world, Double3 point);

// The halls that lie within `reach` of a point along every axis.
Box halls_around(Double3 point, double reach);

static inline Int3 box_next(Box box, Int3 at) {
  if (++at.x == box.high.x) at.x = box.low.x, at.y++;
  if (at.y == box.high.y) at.y = box.low.y, at.z++;
  return at;
}

// The box must not be empty.
#define box_each(at, box) for (Int3 at = (box).low; at.z < (box).high.z; at = box_next(box, at))

typedef struct {
  double distance; // in lengths of the ray's direction; INFINITY for a miss
  Direction facing;
  int layer; // of voxels along that direction's axis, which with `facing` names the plane
} VoxelHit;

// The first stone along a ray. With `clutter`, railings, trees and the like count too.
VoxelHit atlas_cast(Atlas *atlas, Double3 origin, Double3 direction, double reach, bool clutter);

// The nearest of something to a point, if it is within the reach asked for; otherwise the distance is the
// reach.
typedef struct {
  double distance;
  Double3 away; // unit length, or zero when there is no telling
} Nearest;

Nearest atlas_nearest_solid(Atlas *atlas, Double3 point, double reach);
Nearest atlas_nearest_person(Atlas *atlas, Double3 point, double time_s, double reach);

// The nearest place, to a quarter of a metre, that is `room` clear of all that is solid.
Double3 atlas_free_spot(Atlas *atlas, Double3 point, double room);
