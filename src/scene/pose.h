// Where a camera is and which way it faces. With no rotation it looks along -Z, with +Y up.
#pragma once

#include "base/vector.h"

#define RADIANS_PER_DEGREE (M_PI / 180)

typedef struct {
  Double3 eye;
  Double3 right, up, forward; // unit length, at right angles
} Pose;

// Facing along `forward`, as upright as `up` allows. Looking straight along `up` is like having tilted there
// from the level. Neither need be of unit length.
Pose pose_facing(Double3 eye, Double3 forward, Double3 up);

Pose pose_from_rotation(Double3 eye, versors rotation);
versors pose_rotation(Pose pose);

// Turned about a unit axis through the eye, anticlockwise as seen from the axis's tip.
Pose pose_turned(Pose pose, Double3 axis, double radians);

// The shortest turn from one rotation to another, as its axis times its angle in radians.
Double3 turn_between(versors from, versors to);
versors turn_apply(Double3 turn, versors rotation);

// The unit vector along the axis that `direction` is nearest to.
Double3 nearest_axis(Double3 direction);
