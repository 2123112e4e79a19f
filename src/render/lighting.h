// Keeps the baked light of what is in view where the hatch pass can read it: occlusion for each hall and
// shadows for each cube. Both live in one pool of 8-byte cells, found through a table that wraps round.
#pragma once

#include "render/cast.h"
#include "world/light/shadow.h"

enum { HALL_TABLE_SIDE = 32, CUBE_TABLE_SIDE = 64 };

typedef struct {
  GLuint buffers[2], textures[2]; // the pool, then the table
  int capacity, used;             // cells
  Index occlusions, shadows;      // of Baked, by hall and by cube
  ARRAY(Caster) prop_casters;
  double cube_m;
  int side_limit; // of a shadow page
  int *table;
  mat4s to_cubes; // from the viewer's metres to cubes, as the table counts them
} Lighting;

Lighting lighting_create(const Scene *scene, const Props *props);
void lighting_destroy(Lighting *lighting);

// Call it before the cast is gathered.
void lighting_aim(Lighting *lighting, Halls *halls, const Props *props, Double3 sun);

// Bakes what `cast` needs and the pool lacks, and rewrites the table.
void lighting_update(Lighting *lighting, Halls *halls, const Cast *cast);
