// Cast shadows, in pages fixed to the world.
//
// In an endless building every sunbeam meets stone, so shadows must end. Space is cut into cubes that face
// the sun. A point is shaded by what lies above it in its own cube and, less and less the deeper it lies, by
// the cube above. That is continuous across cubes, and needs no caster more than two cubes away.
#pragma once

#include "mesh/mesh.h"

// The lattice of cubes. Its third axis points away from the sun.
typedef struct {
  Double3 axes[3]; // a cube's side is 1 along each
} ShadowLattice;

ShadowLattice shadow_lattice(Double3 towards_sun, double cube_m);

// A point of the world, in cubes.
Double3 shadow_place(const ShadowLattice *lattice, Double3 point);

// Takes a mesh's metres to cubes, counted from `cube`, where `basis` and `origin` place it in the world.
mat4s shadow_transform(const ShadowLattice *lattice, Int3 cube, mat3s basis, Double3 origin);

// One cube's shadows while they are gathered.
typedef struct {
  int side;     // cells; there is one more sample each way
  float *first; // depth of the first caster in the cube, or 1
  int *covered; // whether the cube above has one
} ShadowPage;

// The four samples round a cell, x fastest: 15 bits of `first` above one of `covered`.
typedef struct {
  uint16_t corners[4];
} ShadowCell;

ShadowPage shadow_page_begin(int side);
void shadow_page_cast(ShadowPage *page, const Mesh *mesh, mat4s to_cube);
// Fills side * side cells and releases the page.
void shadow_page_end(ShadowPage *page, ShadowCell *cells);
