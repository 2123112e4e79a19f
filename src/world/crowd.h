// A hall's inhabitants: a pure function of its plan, who move as a pure function of time.
#pragma once

#include "mesh/mesh.h"
#include "world/people/role.h"
#include "world/plan.h"

typedef struct Crowd Crowd;

// With `loop_s` above 0, all motion repeats after that time.
Crowd *crowd_create(const World *world, const Plan *plan, double loop_s);
void crowd_destroy(Crowd *crowd);

int crowd_count(const Crowd *crowd);

// One person at one time.
typedef struct {
  Id id;             // which omitting others does not change
  int feature;       // that they stand on, or NO_FEATURE
  Activity activity; // a climber who has turned back descends
  Load load;
  Direction up;
  vec3s position; // on the ground below the hips, in the hall's metres
  float height_m;
} Inhabitant;

Inhabitant crowd_describe(const Crowd *crowd, int person, double time_s);

// A ball round one person and what they carry, in the hall's metres, with its radius as w. Cheap.
vec4s crowd_bounds(const Crowd *crowd, int person, double time_s);

// A ball that holds crowd_bounds() at all times. Cheaper still.
vec4s crowd_range(const Crowd *crowd, int person);

// Adds one person as one piece, in the hall's metres. `height_mm` is their size on the sheet, which chooses
// how finely they are made.
void crowd_build(const Crowd *crowd, int person, double time_s, float height_mm, Builder builder);

// Adds to the open piece the shadows under a person's feet.
void crowd_build_shadow(const Crowd *crowd, int person, double time_s, Builder builder);
