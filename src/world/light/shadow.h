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

// What casts a mesh's shadows: its faces that are turned from the sun, so that no lit face shades itself.
typedef struct {
  Int3 cube; // from which the rest is counted, in cubes
  ARRAY(vec3s) corners;
  ARRAY(struct ShadowRun {
    vec3s bounds[2];
    int end; // of its corners
  })
  runs;
} Caster;

// `basis` and `origin` place the mesh in the world.
Caster caster_create(const ShadowLattice *lattice, const Mesh *mesh, mat3s basis, Double3 origin);
void caster_destroy(Caster *caster);

// One cube's shadows while they are gathered.
typedef struct {
  Int3 cube;
  int side;         // cells; there is one more sample each way
  int16_t *first;   // depth of the first caster in the cube, in SHADOW_DEPTHS
  int16_t *covered; // whether the cube above has one
} ShadowPage;

enum { SHADOW_DEPTHS = 511 };

// The samples round two cells that lie side by side: two rows of three, from the low bits up. A sample is 9
// bits of `first` above one of `covered`.
typedef struct {
  uint32_t rows[2];
} ShadowPair;

ShadowPage shadow_page_begin(Int3 cube, int side);
void shadow_page_cast(ShadowPage *page, const Caster *caster);
// Fills side * side / 2 pairs and releases the page.
void shadow_page_end(ShadowPage *page, ShadowPair *pairs);
