// Smooth tubes of changing girth, for limbs and boughs. Lines run round them.
#pragma once

#include "mesh/mesh.h"

// An ellipse round a tube. One of no size, at either end, closes it with a dome.
typedef struct {
  vec3s centre;
  vec3s side, front; // its half axes
  float run;         // metres along the surface at rest, so that lines keep their places however it bends
} Hoop;

enum { TUBE_MAX_HOOPS = 24, TUBE_MAX_SPLITS = 4, TUBE_MAX_SIDES = 32 };

typedef struct {
  int sides;
  int splits; // bands from one hoop to the next, along a spline through them all
} Facets;

void tube_skin(Builder builder, const Hoop *hoops, int count, Facets facets);

// One skin drawn tight round two tubes of as many hoops, like a skirt round legs.
void tube_span(Builder builder, const Hoop *first, const Hoop *second, int count, Facets facets);

// A round tube along a path, tapering evenly.
void tube_taper(Builder builder, const vec3s *path, int count, float from_radius, float to_radius,
                Facets facets);
