// One prop's mesh, from its pictures.
#pragma once

#include "base/error.h"
#include "image/image.h"
#include "mesh/mesh.h"
#include "scene/prop.h"

static inline bool vertex_has_wash(const Vertex *vertex) {
  return (vertex->wash[0] & vertex->wash[1] & vertex->wash[2]) != UINT8_MAX;
}

// The most pixels that a prop's `file` may have.
int prop_pixel_limit(const Prop *prop);

// `picture` is not used when the prop has rows, and `texture` may be NULL. Fails if nothing would be seen.
// `number` tells the mesh from others, so that there is an outline where they meet.
bool prop_mesh_build(const Prop *prop, int number, const Image *picture, const Image *texture, Mesh *mesh,
                     Error *error);
