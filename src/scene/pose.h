// Where a camera is and which way it faces. With no rotation it looks along -Z, with +Y up.
#pragma once

#include "base/cube.h"
#include "scene/view.h"

#define RADIANS_PER_DEGREE (M_PI / 180)

typedef struct {
  Double3 eye;
  Double3 right, up, forward; // unit length, at right angles
} Pose;

// Facing along `forward`, as upright as `up` allows. Looking straight along `up` is like having tilted there
// from the level. Neither need be of unit length.
Pose pose_facing(Double3 eye, Double3 forward, Double3 up);

static inline Pose pose_of(const View *view) {
  return (Pose){view->eye, view->right, view->up, view->forward};
}

Pose pose_from_rotation(Double3 eye, versors rotation);
versors pose_rotation(Pose pose);

// Turned about a unit axis through the eye, anticlockwise as seen from the axis's tip.
Pose pose_turned(Pose pose, Double3 axis, double radians);

// The shortest turn from one rotation to another, as its axis times its angle in radians.
Double3 turn_between(versors from, versors to);
versors turn_apply(Double3 turn, versors rotation);

// Radians from one pose to another, about whatever axis.
double pose_angle(Pose from, Pose to);

Direction direction_nearest(Double3 vector);
static inline Double3 direction_vector(Direction direction) {
  return double3_from_float(int3_to_float(direction_step(direction)));
}
