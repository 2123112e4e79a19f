#include "scene/section.h"

// Takes the half wall with its cornices, and misses the round numbers at which faces lie.
static const double CUT_DEPTH_M = 1.06;

Region section_region(const Scene *scene, Double3 origin) {
  Region region = {0};
  if (!scene->camera.cut || scene->world.extent != EXTENT_BOX) return region;
  View view = scene_moment(scene, 0).view;
  Double3 sight = double3_unit(view_ray(&view, 0, 0).direction);
  Double3 low = double3_sub(world_hall_origin(scene->world.first_hall), origin);
  Double3 high = double3_sub(world_hall_origin(int3_add(scene->world.last_hall, int3(1, 1, 1))), origin);
  for (int axis = 0; axis < 3; axis++) {
    if (fabs(sight.raw[axis]) < 1e-3) continue;
    bool from_low = sight.raw[axis] > 0;
    vec4s *plane = &region.planes[region.count++];
    plane->raw[axis] = from_low ? 1 : -1;
    plane->w = (float)((from_low ? -low.raw[axis] : high.raw[axis]) - CUT_DEPTH_M);
  }
  return region;
}
