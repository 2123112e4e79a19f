// A mesh in the form that the surface pass draws.
#pragma once

#include <epoxy/gl.h>

#include "mesh/mesh.h"

typedef struct {
  vec3s position;
  vec2s hatch;
  int8_t facing[4]; // the normal, then the shade
  uint32_t label;   // part, material and ruling: see shaders/surface.glsl
  uint8_t wash[3];
  uint8_t corner; // which corner of its face this is, from which a pixel finds how near the face's edge is
} ModelVertex;

// A piece's triangles, apart for each Ruling, since flat ones are cheaper to draw.
typedef struct {
  uint32_t starts[RULING_MESH + 1][DETAIL_COUNT + 1];
} ModelPiece;

// All zeros is an empty model.
typedef struct {
  ARRAY(ModelVertex) vertices; // these two only until they are uploaded
  ARRAY(uint32_t) indices;
  ARRAY(ModelPiece) pieces; // as the mesh's
  GLuint vertex_buffer, index_buffer;
} Model;

// Replaces what the model held. It makes no OpenGL call, so any thread may do it.
void model_pack(Model *model, const Mesh *mesh);
void model_destroy(Model *model);

// Describes ModelVertex to the bound vertex array.
void model_describe_vertices(void);
// Makes it the source of the next draws, uploading it if need be.
void model_bind(Model *model);
