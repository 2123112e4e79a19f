// The constants that a scene's shaders are compiled with. llvmpipe pays for both sides of a branch and for
// every uniform, so whatever holds for a whole scene is folded into the code.
#pragma once

#include "render/renderer.h"

// What is decided once for a renderer.
typedef struct {
  const Scene *scene;
  RenderOptions options;
  Sheet sheet; // as drawn, which is finer or coarser than the scene's as the quality asks
  bool parallel, washed;
  double cube_m;
} Setup;

// Whether stone is cut through, so that the backs of faces show.
static inline bool setup_has_open_cuts(const Setup *setup) {
  return setup->scene->cubism.used || setup->scene->camera.cut;
}

// How many pixels away an outline can leave a mark.
int setup_outline_reach(const Setup *setup);

// GLSL. The caller frees it.
char *setup_defines(const Setup *setup, bool ruled_by_mesh);
