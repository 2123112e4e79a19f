#include "scene/pose.h"

#define PARALLEL 1e-9 // the sine of an angle too small to tell a direction by

Pose pose_facing(Double3 eye, Double3 forward, Double3 up) {
  forward = double3_unit(forward);
  up = double3_unit(up);
  Double3 right = double3_cross(forward, up);
  if (double3_length(right) < PARALLEL)
    right = double3_cross(fabs(up.z) < 0.9 ? double3(0, 0, -1) : double3(0, 1, 0), up);
  right = double3_unit(right);
  return (Pose){eye, right, double3_cross(right, forward), forward};
}

Pose pose_from_rotation(Double3 eye, versors rotation) {
  mat3s basis = glms_quat_mat3(rotation);
  return pose_facing(eye, double3_from_float(glms_vec3_negate(basis.col[2])),
                     double3_from_float(basis.col[1]));
}

versors pose_rotation(Pose pose) {
  mat3s basis = {.col = {double3_to_float(pose.right), double3_to_float(pose.up),
                         glms_vec3_negate(double3_to_float(pose.forward))}};
  return glms_quat_normalize(glms_mat3_quat(basis));
}

static Double3 turned(Double3 vector, Double3 axis, double radians) {
  Double3 flat =
      double3_along(double3_scale(vector, cos(radians)), double3_cross(axis, vector), sin(radians));
  return double3_along(flat, axis, double3_dot(axis, vector) * (1 - cos(radians)));
}

Pose pose_turned(Pose pose, Double3 axis, double radians) {
  return (Pose){pose.eye, turned(pose.right, axis, radians), turned(pose.up, axis, radians),
                turned(pose.forward, axis, radians)};
}

Double3 turn_between(versors from, versors to) {
  versors turn = glms_quat_mul(to, glms_quat_conjugate(from));
  Double3 axis = double3(turn.x, turn.y, turn.z);
  double sine = double3_length(axis);
  if (sine < 2e-7) return double3(0, 0, 0); // a float's rounding is no turn
  return double3_scale(axis, copysign(2 * atan2(sine, fabsf(turn.w)) / sine, turn.w));
}

versors turn_apply(Double3 turn, versors rotation) {
  double angle = double3_length(turn);
  if (angle == 0) return rotation;
  vec3s part = double3_to_float(double3_scale(turn, sin(angle / 2) / angle));
  return glms_quat_mul(glms_quat_init(part.x, part.y, part.z, (float)cos(angle / 2)), rotation);
}

double pose_angle(Pose from, Pose to) {
  return double3_length(turn_between(pose_rotation(from), pose_rotation(to)));
}

Direction direction_nearest(Double3 vector) {
  int longest = 2;
  for (int axis = 1; axis >= 0; axis--)
    if (fabs(vector.raw[axis]) > fabs(vector.raw[longest]) + 1e-6) longest = axis;
  return direction_of(longest, vector.raw[longest] < 0 ? -1 : 1);
}
