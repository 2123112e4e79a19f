// Walking: where a body and its feet are at each phase of a route.
#pragma once

#include "world/people/route.h"

// The body's smooth passage over the footprints.
typedef struct {
  vec3s ground; // below the hips, in the route's metres
  float yaw;
  float climb_m; // gained in a step; negative going down
} Passage;

Passage gait_passage(const Route *route, float phase);

typedef struct {
  Passage passage;
  Trunk trunk;
  Foot feet[SIDE_COUNT];
  float stride; // how far the left foot is ahead of the right
} Gait;

// For a figure `scale` times the usual height, in its own units.
Gait gait_at(const Route *route, float phase, float scale);
