// The camera of one tile. Its floats are metres from the corner of the hall that holds the eye, the "base",
// so that they are as exact 5,000 km out as at the origin.
#pragma once

#include "scene/scene.h"

// Part of a tile, from -1 to 1 each way. It is empty when low passes high.
typedef struct {
  vec2s low, high;
} Window;

#define WHOLE_WINDOW ((Window){{{-1, -1}}, {{1, 1}}})

// Something that changes evenly across the tile's pixels.
typedef struct {
  vec3s at_corner, per_x, per_y;
} Ramp;

typedef struct {
  Int3 base;
  Double3 base_origin;
  bool parallel;
  vec3s eye;
  float reach;      // nothing further from the eye is drawn
  float slack;      // under cubism, how far outside this view something may be and yet show in its cell's
  float lens_mm;    // a metre's length on the sheet; in perspective, at one metre's distance
  mat4s to_clip;    // the top of the picture is at y = -1, so that rows are read back in order
  vec4s to_depth;   // gives the distance along the view's forward axis
  Ramp origin, ray; // a pixel shows origin + depth * ray
} Viewer;

// What a window shows: its four sides and the near plane, facing inward.
typedef struct {
  vec4s planes[5];
} Frustum;

Viewer viewer_create(const View *view, Int3 base, const Sheet *sheet, Rect pixels, double reach);

vec3s viewer_place(const Viewer *viewer, Double3 point);
float viewer_distance(const Viewer *viewer, const vec3s box[2]);
float viewer_mm_per_m(const Viewer *viewer, float distance);

Frustum viewer_frustum(const Viewer *viewer, Window window);
// Errs towards true.
bool frustum_meets(const Frustum *frustum, const vec3s box[2]);

// The part of `window` that a convex quadrilateral may cover.
Window viewer_narrow(const Viewer *viewer, Window window, const vec3s corners[4]);

static inline bool window_is_empty(Window window) {
  return window.low.x > window.high.x || window.low.y > window.high.y;
}
