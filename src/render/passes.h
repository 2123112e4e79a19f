// The passes that turn a cast into ink, and the buffers between them.
#pragma once

#include "render/cast.h"
#include "render/defines.h"
#include "render/units.h"

// The edge and ink buffers hold this many pixels of a row in each texel.
enum { STRIP = 4 };
static inline int whole_strips(int pixels) { return (pixels + STRIP - 1) / STRIP * STRIP; }

typedef enum {
  PROGRAM_FLAT,
  PROGRAM_CURVED,
  PROGRAM_HATCH,
  PROGRAM_EDGE,
  PROGRAM_INK,
  PROGRAM_COUNT
} ProgramId;
typedef struct {
  const char *vertex, *fragment;
} ProgramFiles;
extern const ProgramFiles PROGRAM_FILES[PROGRAM_COUNT];

typedef enum { TARGET_SURFACE, TARGET_HATCH, TARGET_EDGES, TARGET_INK, TARGET_COUNT } Target;

typedef struct {
  const Setup *setup;
  GLuint programs[PROGRAM_COUNT];
  GLuint textures[UNIT_DEPTH + 1];
  GLuint framebuffers[TARGET_COUNT];
  GLuint vertex_arrays[2]; // for models, then for screen passes
  GLuint uniforms[2];      // the tile's values, then the lamps
  GLuint facet_buffer, facet_texture;
  GLuint read_buffer;
  Rect read; // what that holds
  Rect area; // being drawn, on the sheet, with its apron
} Passes;

// No area may be larger than width by height, and widths are whole strips. Destroy it after a failure too.
bool passes_create(Passes *passes, const Setup *setup, int width, int height, Error *error);
void passes_destroy(Passes *passes);

// Call these in order. They return before the drawing is done.
void passes_surface(Passes *passes, const Cast *cast);
void passes_hatch(Passes *passes, const Facets *facets, mat4s to_cubes);
void passes_ink(Passes *passes);

// Starts to copy out what was inked, which lasts until the next passes_hatch(). `within` is in the pixels of
// its area, and starts at a whole strip.
void passes_read(Passes *passes, Rect within);
// Waits for that copy and lends it, until passes_unmap(). Its ink is NULL if OpenGL has failed.
TilePixels passes_map(const Passes *passes);
void passes_unmap(void);
