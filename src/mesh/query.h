// Rays and distances against a mesh's finest triangles.
#pragma once

#include "mesh/mesh.h"

typedef struct {
  const Piece *piece; // NULL for a miss
  float distance;     // in lengths of the ray's direction
  vec3s normal;       // of the triangle's front; any length
  Material material;
} MeshHit;

// The first triangle within `reach`. Those that face away count only with `backs`.
MeshHit mesh_cast(const Mesh *mesh, vec3s origin, vec3s direction, float reach, bool backs);

// To the nearest triangle, or INFINITY when none is within `reach`.
float mesh_distance(const Mesh *mesh, vec3s point, float reach);
