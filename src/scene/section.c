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

static bool reaches_a_wall(const Piece *piece) {
  return glms_vec3_min(piece->bounds[0]) < VOXEL_M / 2 ||
         glms_vec3_max(piece->bounds[1]) > HALL_M - VOXEL_M / 2;
}

// Gathers at the front the pieces that are held: by a wall, or by touching one that is.
static void drop_unheld(Mesh *mesh) {
  const float touch_m = 0.03F;
  Piece *pieces = mesh->pieces.items;
  int held = 0;
  for (int holder = -1; holder < held; holder++) {
    vec3s reach[2] = {0};
    for (int end = 0; end < 2 && holder >= 0; end++)
      reach[end] = glms_vec3_adds(pieces[holder].bounds[end], end ? touch_m : -touch_m);
    for (int i = held; i < mesh->pieces.count; i++) {
      Piece piece = pieces[i];
      if (holder < 0 ? !reaches_a_wall(&piece) : !glms_aabb_aabb(piece.bounds, reach)) continue;
      pieces[i] = pieces[held];
      pieces[held++] = piece;
    }
  }
  mesh->pieces.count = held;
}

void section_cut(const Scene *scene, Int3 hall, Mesh *mesh) {
  Region kept = section_region(scene, world_hall_origin(hall));
  if (kept.count == 0) return;
  Mesh whole = *mesh;
  *mesh = (Mesh){0};
  cut_begin(mesh, &whole);
  cut_keep(mesh, &whole, &kept, 0);
  mesh_destroy(&whole);
  drop_unheld(mesh);
}
