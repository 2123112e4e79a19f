#include "scene/projection.h"

static Double3 nearest_axis(Double3 vector) { return direction_vector(direction_nearest(vector)); }

// The cube's diagonal that is nearest to `direction`; from above, when it is level.
static Double3 nearest_diagonal(Double3 direction) {
  return double3(direction.x > 1e-6 ? 1 : -1, direction.y > 1e-6 ? 1 : -1, direction.z > 1e-6 ? 1 : -1);
}

static Double3 flattened(Double3 vector, Double3 normal) {
  return double3_along(vector, normal, -double3_dot(vector, normal));
}

// The level direction that the camera faces, even when it looks straight down.
static Double3 heading_of(Pose pose, Double3 vertical) {
  Double3 level = flattened(pose.forward, vertical);
  return double3_length(level) > 1e-6 ? level : pose.up;
}

// Straight down, with the plan turned by the angle from whichever axis brings it nearest to the heading.
static Pose plan_pose(Pose pose, Double3 vertical, double degrees) {
  Double3 down = double3_scale(vertical, -1);
  Pose plan = pose_facing(pose.eye, down, heading_of(pose, vertical));
  Double3 axis = nearest_axis(pose_turned(plan, vertical, degrees * RADIANS_PER_DEGREE).up);
  return pose_turned(pose_facing(pose.eye, down, axis), down, degrees * RADIANS_PER_DEGREE);
}

Pose projection_align(const Projection *projection, Pose pose, Double3 up, double distance) {
  Double3 centre = double3_along(pose.eye, pose.forward, distance), vertical = nearest_axis(up);
  switch (projection->kind) {
  case PROJECTION_PERSPECTIVE:
  case PROJECTION_ORTHOGRAPHIC:
    return pose;
  case PROJECTION_ISOMETRIC:
    pose = pose_facing(centre, nearest_diagonal(pose.forward), vertical);
    break;
  case PROJECTION_CAVALIER:
  case PROJECTION_CABINET:
    pose = pose_facing(centre, nearest_axis(double3_unit(heading_of(pose, vertical))), vertical);
    break;
  case PROJECTION_MILITARY:
    pose = plan_pose(pose, vertical, projection->angle);
    break;
  }
  View view = projection_view(projection, pose, 1, 1);
  pose.eye = double3_along(centre, view_ray(&view, 0, 0).direction, -distance);
  return pose;
}

View projection_view(const Projection *projection, Pose pose, double zoom, double aspect) {
  bool parallel = projection->kind != PROJECTION_PERSPECTIVE;
  double lens = parallel ? 2 / zoom : 1 / tan(zoom / 2 * RADIANS_PER_DEGREE);
  View view = {pose.eye,
               pose.right,
               pose.up,
               pose.forward,
               parallel,
               .lens = {lens / aspect, lens},
               .shift = {2 * projection->shift[0], 2 * projection->shift[1]}};
  if (projection->kind == PROJECTION_CAVALIER || projection->kind == PROJECTION_CABINET) {
    view.shear[0] = projection->ratio * cos(projection->angle * RADIANS_PER_DEGREE);
    view.shear[1] = projection->ratio * sin(projection->angle * RADIANS_PER_DEGREE);
  }
  if (projection->kind == PROJECTION_MILITARY) view.shear[1] = -projection->ratio;
  return view;
}

double projection_axis_scale(const Projection *projection) {
  return projection->kind == PROJECTION_ISOMETRIC ? sqrt(2.0 / 3) : 1;
}
