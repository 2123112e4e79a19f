// Second Life sculpt maps: pictures whose colours are the vertices of a grid. A map's red, green and blue are
// X, Y and Z with Z up, which here are +X, -Z and +Y.
#pragma once

#include "image/image.h"
#include "mesh/mesh.h"

enum { SCULPT_STEPS = 255, SCULPT_PIXEL_LIMIT = 4096 * 4096, SCULPT_VERTEX_LIMIT = 256 * 256 };

typedef enum {
  STITCHING_SPHERE,
  STITCHING_TORUS,
  STITCHING_CYLINDER,
  STITCHING_PLANE,
  STITCHING_COUNT
} Stitching;

// As scenes spell them, then NULL.
extern const char *const STITCHING_NAMES[STITCHING_COUNT + 1];

typedef enum { SAMPLING_VIEWER, SAMPLING_PIXEL } Sampling;

typedef struct {
  vec3s size; // of the box, centred on the origin, that the colours span
  Stitching stitching;
  Sampling sampling;    // by pixel, the map must be within SCULPT_VERTEX_LIMIT
  bool mirror, invert;  // negates X; turns the surface inside out
  const Image *texture; // or NULL
} Sculpt;

// Each separate object in the map is a part of its own.
void sculpt_build(Builder builder, const Image *map, Sculpt sculpt);

// The colour of a point, given in steps from the low corner of the box.
static inline Int3 sculpt_color(Int3 steps) { return int3(steps.x, SCULPT_STEPS - steps.z, steps.y); }
