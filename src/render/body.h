// A mesh made ready to draw. Under cubism it is first broken into its cells.
#pragma once

#include "render/model.h"
#include "scene/scene.h"

// All zeros is an empty body.
typedef struct {
  Model model;
  ARRAY(Piece)
  pieces; // as the model's; under cubism, those of one cell are together and own its place in `cells`
  ARRAY(Int3) cells;
} Body;

// Replaces what the body held. `basis` and `origin` place the mesh in the world. Any thread may do it.
void body_prepare(Body *body, const Mesh *mesh, const Cubism *cubism, mat3s basis, Double3 origin);
void body_destroy(Body *body);
