#include "scene/prop.h"

#include <string.h>

#include "base/float3.h"

double prop_placement_count(const Prop *prop) {
  double count = int_max(prop->instances.count, 1);
  array_each (repeat, &prop->repeat) count *= repeat->count;
  return count;
}

PropPlace prop_instance(const Prop *prop, int index) {
  if (!prop->instances.count) return prop->place;
  PropPlace place = prop->instances.items[index];
  if (isnan(place.gravity.x)) place.gravity = prop->place.gravity;
  if (isnan(place.facing.x)) place.facing = prop->place.facing;
  if (isnan(place.rotation[0])) memcpy(place.rotation, prop->place.rotation, sizeof place.rotation);
  place.scale *= prop->place.scale;
  return place;
}

static mat3s rotation_matrix(const double numbers[4]) {
  if (isnan(numbers[0])) return glms_mat3_identity();
  vec3s xyz = double3_to_float(double3(numbers[0], numbers[1], numbers[2]));
  if (isnan(numbers[3])) return glms_mat4_pick3(glms_euler_zyx(glms_vec3_scale(xyz, TURN / 360)));
  return glms_quat_mat3(glms_quat_normalize(glms_quat_init(xyz.x, xyz.y, xyz.z, (float)numbers[3])));
}

mat3s prop_basis(PropPlace place) {
  vec3s up = isnan(place.gravity.x) ? AXIS_Y : glms_vec3_negate(double3_to_float(place.gravity));
  // With no facing, one that stands on a Z wall is as if it had been tipped there about X.
  vec3s usual = fabsf(up.z) > 0.99F ? float3(0, -up.z, 0) : AXIS_Z;
  mat3s upright = float3_frame(up, isnan(place.facing.x) ? usual : double3_to_float(place.facing));
  return glms_mat3_scale(glms_mat3_mul(upright, rotation_matrix(place.rotation)), (float)place.scale);
}
