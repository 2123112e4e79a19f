// A walker's round, as footprints: out along a straight way, about, back, and about again. Places are in
// metres from where the role starts, with +Y up and +Z the way that it faces.
#pragma once

#include "base/memory.h"
#include "world/people/role.h"
#include "world/people/skeleton.h"

typedef struct {
  vec3s ground; // under the middle of the sole
  vec3s body;   // on the ground below the hips as they pass over it
  float yaw;    // of the body
} Footprint;

// A phase counts steps: footprint k is struck at phase k, and the other foot leaves the ground BOTH_DOWN
// later.
#define BOTH_DOWN 0.22F

typedef struct {
  ARRAY(Footprint) prints; // an even number
  Steps steps;             // none on the level
  float uphill;            // along Z: 1 or -1
  Side first_foot;
  double start_phase;
  double steps_per_s; // 0 for one who cannot move
} Route;

// With `lap_s` above 0, it is walked a whole number of times in that time, and cut short if need be.
Route route_create(const Role *role, double lap_s);
void route_destroy(Route *route);

// Of the line through the middles of the treads, and the level ground beyond its ends.
float route_height(const Route *route, float z);

// Any k: the round repeats.
static inline const Footprint *route_print(const Route *route, int k) {
  int count = route->prints.count;
  return &route->prints.items[(k % count + count) % count];
}

static inline Side route_foot(const Route *route, int k) {
  return k % 2 ? side_other(route->first_foot) : route->first_foot;
}

static inline float route_phase(const Route *route, double time_s) {
  return (float)fmod(route->start_phase + time_s * route->steps_per_s, route->prints.count);
}
