// A height map as a block diagram, standing on the origin, with the top of the map towards -Z.
#pragma once

#include "image/image.h"
#include "mesh/mesh.h"

enum { TERRAIN_PIXEL_LIMIT = 8192 * 8192 };

typedef struct {
  vec3s size;  // y is from the lowest ground to the highest
  float base;  // the block's thickness under the lowest ground
  float water; // its level, as a value of the map; NAN for none
  int side;    // the most vertices along a side
} Terrain;

// The land is in the builder's material, the water in MATERIAL_WATER and the cut sides in MATERIAL_STONE.
void terrain_build(Builder builder, const Image *map, Terrain terrain);
