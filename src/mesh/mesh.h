// Triangles, grouped into pieces, and the builder that adds them. Lengths are metres.
#pragma once

#include <stdint.h>

#include "base/memory.h"
#include "base/vector.h"
#include "mesh/material.h"

// Where a surface's hatching gets its coordinates.
typedef enum {
  RULING_PLANE, // flat: from the plane itself, so that lines run on across coplanar faces and between halls
  RULING_MESH,  // from Vertex.hatch
} Ruling;

// A triangle's corners agree in all but position, normal and hatch.
typedef struct {
  vec3s position;
  vec3s normal;     // unit length
  vec2s hatch;      // metres over the surface at rest: lines are curves of constant x, and y runs along them
  uint16_t part;    // an outline is drawn where this changes; 0 is the masonry that all halls share
  uint8_t material; // a Material
  uint8_t ruling;   // a Ruling
  uint8_t wash[3];  // sRGB printed under the ink; white is none
  int8_t shade;     // added to the tone, in 127ths; positive is darker
} Vertex;

// Which of a piece's two versions a triangle belongs to, in the order in which they are stored.
typedef enum { DETAIL_FINE, DETAIL_BOTH, DETAIL_COARSE, DETAIL_COUNT } Detail;

// What is culled, sorted and given a level of detail as one. A few metres across suits all three.
typedef struct {
  vec3s bounds[2];
  uint32_t starts[DETAIL_COUNT + 1]; // into Mesh.indices, for each Detail; the last is the piece's end
  float detail_m; // the fine version is drawn while this length covers a quarter of a millimetre of the sheet
  int owner;      // what it belongs to, for naming what is seen; the mesh's maker gives the meaning
} Piece;

// All zeros is an empty mesh. Front faces run anticlockwise, and back faces are not drawn.
typedef struct {
  ARRAY(Vertex) vertices;
  ARRAY(uint32_t) indices;
  ARRAY(Piece) pieces;
} Mesh;

void mesh_clear(Mesh *mesh); // keeps the memory
void mesh_destroy(Mesh *mesh);

// Leaves every piece with only its coarse version.
void mesh_coarsen(Mesh *mesh);

// Ends a piece at the mesh's last index and finds its bounds. An empty one is dropped.
void mesh_add_piece(Mesh *mesh, Piece piece);

// The state that builders share while a mesh is made.
typedef struct {
  Mesh *mesh;
  Piece piece;
  ARRAY(uint32_t) pending[DETAIL_COUNT];
  uint16_t last_part;
} MeshDraft;

// Where and in what the next shapes are made. Pass it by value: a callee's changes then stay its own.
typedef struct {
  MeshDraft *draft;
  mat3s basis; // local to mesh: a rotation, perhaps mirrored or evenly scaled
  vec3s origin;
  Material material;
  Detail detail;
  uint16_t part;
  float shade; // -1 to 1
  uint8_t wash[3];
} Builder;

// Starts adding to `mesh`, in ashlar of part 0, with no transform. `draft` is the caller's scratch space.
Builder builder_begin(MeshDraft *draft, Mesh *mesh);
void builder_end(Builder builder);

// Closes the open piece and starts another. Triangles made before the first call have owner 0.
void builder_piece(Builder builder, int owner, float detail_m);

Builder builder_at(Builder builder, vec3s offset);
Builder builder_turned(Builder builder, mat3s rotation);
Builder builder_spun(Builder builder, vec3s axis, float radians);
Builder builder_scaled(Builder builder, float factor);
Builder builder_mirrored(Builder builder, int axis);
Builder builder_in(Builder builder, Material material);
Builder builder_for(Builder builder, Detail detail);
Builder builder_new_part(Builder builder); // outlined against all that it touches

// A vertex of a curved surface, in local coordinates. Gives its index.
uint32_t builder_vertex(Builder builder, vec3s position, vec3s normal, vec2s hatch);
// A vertex of a flat face, ruled from its plane.
uint32_t builder_flat_vertex(Builder builder, vec3s position, vec3s normal);

// Anticlockwise from outside, in local coordinates; a mirrored builder puts the order right. Prefer a quad to
// two triangles: its outline is anti-aliased better.
void builder_triangle(Builder builder, uint32_t a, uint32_t b, uint32_t c);
void builder_quad(Builder builder, uint32_t a, uint32_t b, uint32_t c, uint32_t d);
