// Short ways to say what modelling says most often.
#pragma once

#include "base/vector.h"

#define TURN (2 * GLM_PIf) // radians
#define AXIS_X float3(1, 0, 0)
#define AXIS_Y float3(0, 1, 0)
#define AXIS_Z float3(0, 0, 1)

static inline vec3s float3_along(vec3s from, vec3s direction, float distance) {
  return glms_vec3_muladds(direction, distance, from);
}

static inline vec3s float3_towards(vec3s from, vec3s to) {
  return glms_vec3_normalize(glms_vec3_sub(to, from));
}

// The unit vector at right angles to the unit vector `axis` that is nearest to `wanted`.
static inline vec3s float3_square_to(vec3s axis, vec3s wanted) {
  vec3s square = float3_along(wanted, axis, -glms_vec3_dot(wanted, axis));
  return glms_vec3_normalize(glms_vec3_norm2(square) > 1e-10F ? square : glms_vec3_ortho(axis));
}

// The unit vector `bearing` radians from +Z towards +X, and `rise` radians above the level.
static inline vec3s float3_aim(float bearing, float rise) {
  return float3(sinf(bearing) * cosf(rise), sinf(rise), cosf(bearing) * cosf(rise));
}

// The rotation that takes +Y to the unit vector `up`, and +Z as near to `front` as may be.
static inline mat3s float3_frame(vec3s up, vec3s front) {
  front = float3_square_to(up, front);
  return (mat3s){.col = {glms_vec3_cross(up, front), up, front}};
}
