// The shapes that everything is built from. Curved ones carry hatch coordinates that follow their form.
#pragma once

#include "base/cube.h"
#include "mesh/mesh.h"

// A flat convex polygon, anticlockwise from outside.
void shape_face(Builder builder, const vec3s *corners, int count);

void shape_box(Builder builder, vec3s low, vec3s high);
// Without the faces in `hidden`, a set of 1 << Direction.
void shape_open_box(Builder builder, vec3s low, vec3s high, unsigned hidden);

// A simple polygon in the XY plane, anticlockwise, convex or not, drawn out from z0 to z1. Sides that meet
// at under 25 degrees are one curved surface, with lines running round it, as on an arch's soffit.
void shape_extrude(Builder builder, const vec2s *outline, int count, float z0, float z1);
// Without the side from the last point to the first.
void shape_open_extrude(Builder builder, const vec2s *outline, int count, float z0, float z1);

// A profile of (radius, height), from the bottom up, turned about Y. Corners over 40 degrees stay sharp.
// Lines run round it. Start and end at radius 0 to close it.
void shape_lathe(Builder builder, const vec2s *profile, int count, int sides);

// A round bar along a path, closed at both ends. Lines run along it.
void shape_sweep(Builder builder, const vec3s *path, int count, float radius, int sides);

// A rectangular bar, its height as near to `up` as may be. Lines run along it, like grain.
void shape_beam(Builder builder, vec3s from, vec3s to, vec3s up, float width, float height);

// A smooth skin over `rings` rings of `sides` points each. Each ring runs anticlockwise as seen from the
// next. Lines run round the rings, measured on `rest`, the same points in the pose at rest (or NULL).
void shape_loft(Builder builder, const vec3s *points, const vec3s *rest, int rings, int sides);
