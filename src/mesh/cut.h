// Cuts meshes along planes. The cuts are left open, so that the backs of the faces beyond show through them.
#pragma once

#include "mesh/mesh.h"

enum { CUT_PLANE_LIMIT = 26 };

// A convex region: what lies in front of all its planes.
typedef struct {
  vec4s planes[CUT_PLANE_LIMIT];
  int count;
} Region;

// Starts `cut` afresh with all the vertices of `source`, and none of its pieces.
void cut_begin(Mesh *cut, const Mesh *source);

// Adds what lies within the region of each piece of `source`, as pieces of `owner`.
void cut_keep(Mesh *cut, const Mesh *source, const Region *region, int owner);
