// The vectors that cglm lacks: whole numbers for the lattice, and doubles for places in the world, where a
// float would be half a metre out at 5,000 km. Within a hall, cglm's floats do the work.
#pragma once

#include <math.h>
#include <stdbool.h>

#include <cglm/struct.h>

typedef union {
  struct {
    int x, y, z;
  };
  int raw[3];
} Int3;

typedef union {
  struct {
    double x, y, z;
  };
  double raw[3];
} Double3;

// Pixels, from the top left.
typedef struct {
  int x, y, width, height;
} Rect;

static inline int int_min(int a, int b) { return a < b ? a : b; }
static inline int int_max(int a, int b) { return a > b ? a : b; }
static inline int int_clamp(int value, int low, int high) { return int_min(int_max(value, low), high); }

static inline vec3s float3(float x, float y, float z) { return (vec3s){{x, y, z}}; }
static inline vec2s float2(float x, float y) { return (vec2s){{x, y}}; }

static inline Int3 int3(int x, int y, int z) { return (Int3){{x, y, z}}; }
static inline Int3 int3_add(Int3 a, Int3 b) { return int3(a.x + b.x, a.y + b.y, a.z + b.z); }
static inline Int3 int3_sub(Int3 a, Int3 b) { return int3(a.x - b.x, a.y - b.y, a.z - b.z); }
static inline Int3 int3_scale(Int3 a, int factor) { return int3(a.x * factor, a.y * factor, a.z * factor); }
static inline bool int3_equal(Int3 a, Int3 b) { return a.x == b.x && a.y == b.y && a.z == b.z; }
static inline vec3s int3_to_float(Int3 a) { return float3((float)a.x, (float)a.y, (float)a.z); }

static inline Double3 double3(double x, double y, double z) { return (Double3){{x, y, z}}; }
static inline Double3 double3_add(Double3 a, Double3 b) { return double3(a.x + b.x, a.y + b.y, a.z + b.z); }
static inline Double3 double3_sub(Double3 a, Double3 b) { return double3(a.x - b.x, a.y - b.y, a.z - b.z); }
static inline Double3 double3_scale(Double3 a, double factor) {
  return double3(a.x * factor, a.y * factor, a.z * factor);
}
static inline Double3 double3_along(Double3 from, Double3 direction, double distance) {
  return double3_add(from, double3_scale(direction, distance));
}
static inline double double3_dot(Double3 a, Double3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline Double3 double3_cross(Double3 a, Double3 b) {
  return double3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}
static inline double double3_length(Double3 a) { return sqrt(double3_dot(a, a)); }
static inline double double3_distance(Double3 a, Double3 b) { return double3_length(double3_sub(a, b)); }
static inline Double3 double3_mix(Double3 from, Double3 to, double share) {
  return double3_along(from, double3_sub(to, from), share);
}
static inline Double3 double3_unit(Double3 a) { return double3_scale(a, 1 / double3_length(a)); }
static inline Int3 double3_floor(Double3 a) {
  return int3((int)floor(a.x), (int)floor(a.y), (int)floor(a.z));
}
static inline Double3 double3_from_float(vec3s a) { return double3(a.x, a.y, a.z); }
static inline vec3s double3_to_float(Double3 a) { return float3((float)a.x, (float)a.y, (float)a.z); }

static inline mat4s transform_from(mat3s basis, vec3s origin) {
  return (mat4s){.col = {glms_vec4(basis.col[0], 0), glms_vec4(basis.col[1], 0), glms_vec4(basis.col[2], 0),
                         glms_vec4(origin, 1)}};
}
