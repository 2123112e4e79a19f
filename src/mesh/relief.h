// A sprite as a solid, which faces +Z with its back in the plane z = 0.
#pragma once

#include "mesh/mesh.h"
#include "mesh/sprite.h"

typedef struct {
  vec3s unit;     // metres for a pixel across, a pixel up, and a value of 1
  vec3s hotspot;  // what lies at the origin: pixels from the top left corner, and a value
  bool smooth;    // carved, and not made of blocks
  bool two_sided; // with its mirror image for a back
} Relief;

// Adds one piece, in a fine and a coarse version.
void relief_build(Builder builder, const Sprite *sprite, Relief relief);

// The two ways of building, with the sprite's top left corner at the origin. They make the side that faces
// +Z, and with `backed` close it with a flat back. `step` is the distance between vertices, in pixels.
void relief_add_blocks(Builder builder, const Sprite *sprite, vec3s unit, bool backed);
void relief_add_carving(Builder builder, const Sprite *sprite, vec3s unit, float step, bool backed);
