// Loose triangles, and what can be told of the surface that they make: where it is smooth, where flat, and
// which of them hang together.
#pragma once

#include "base/memory.h"
#include "base/vector.h"

typedef struct {
  vec3s corners[3]; // anticlockwise, and not in one line; those that are equal are one point of the surface
  vec3s normals[3]; // blended with those of neighbours, but not across a crease
  bool flat;        // all of the surface up to the creases round it lies in one plane
  int object;       // from 0: the same for triangles that hang together
} Facet;

typedef ARRAY(Facet) Facets;

// Fills in everything but the corners. Gives the number of objects.
int facets_survey(Facets *facets, float crease_degrees);
