// A texel of the surface buffer, which is all that later passes know of the meshes.
//   x  depth along the view's forward axis, as a float's bits; 0 where there is nothing
//   y  the normal and the shade, as four signed bytes
//   z  the label: 12 bits of part, 4 of material, 1 set where the surface has its own ruling, and 15 of facet
//   w  where its face ends to the right, left, below and above: a byte each, as in exit_distance()
#include "material.glsl"

const uint PART_AND_MATERIAL = 0xffffu, CURVED = 1u << 16, FACET_SHIFT = 17u;

// Gradients of hatch coordinates are stored as halves, which need them near 1.
const float GRADIENT_SCALE = 1024.;

vec4 signed_bytes(uint bits) { return vec4(ivec4(bits) << ivec4(24, 16, 8, 0) >> 24) / 127.; }

uint material_of(uint label) { return label >> 12 & 15u; }

// In pixels. The greatest value, a little over one, means that the face goes on.
const float EXIT_STEPS = 28.;
float exit_distance(uint exit) { return float(int(exit >> 3 & 31u)) / EXIT_STEPS; }
// The cosine between the way out and the edge's normal.
float exit_squareness(uint exit) { return float(int(exit & 7u)) / 7.; }
