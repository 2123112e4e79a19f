// How each activity holds the body, in the units of a figure of the usual height.
#pragma once

#include "world/people/gait.h"

// A role's own time.
typedef struct {
  double time_s;
  double lap_s; // after which all must repeat, or 0
} Clock;

enum { STANCE_COUNT = 5 }; // a stander's manner picks one of these, and then the leg that bears the weight

// For those who stay where they are.
void posture_at_rest(Skeleton *skeleton, const Role *role, Clock clock);
void posture_walking(Skeleton *skeleton, const Role *role, const Route *route, double time_s);
