// Who does what where in a generated hall.
#pragma once

#include "world/people/role.h"
#include "world/plan.h"

typedef struct {
  Role role;
  int feature; // that they stand on, or NO_FEATURE
} Casting;

typedef ARRAY(Casting) Cast;

// Adds everyone, whatever the world omits. No two ever touch.
void cast_hall(const World *world, const Plan *plan, Cast *cast);
