// Draws tiles of frames. On one driver a tile's bytes depend on the scene, the options, the frame and the
// tile alone: not on the thread, nor on what was drawn before.
#pragma once

#include "render/device.h"
#include "scene/props.h"
#include "scene/scene.h"

typedef enum { QUALITY_DRAFT, QUALITY_STANDARD, QUALITY_FINE } Quality;
typedef enum { PASS_INK, PASS_TONE, PASS_DEPTH, PASS_NORMAL, PASS_OUTLINE } Pass;

enum { RENDER_TILE_DEFAULT = 2048, RENDER_TILE_LIMIT = 4096 }; // pixels a side

typedef struct {
  Quality quality;
  Pass pass;
  bool grain;    // the paper's grain is added to the ink
  int tile_size; // no tile is wider or taller
  bool timed;    // waits for each stage to end, so that RenderStats can tell them apart
} RenderOptions;

// Where a tile's top left pixel goes.
typedef struct {
  uint8_t *ink;  // a byte a pixel, from 0 (paper) to 255 (ink); for a Pass, 255 is dark, or near
  uint8_t *wash; // three bytes a pixel, to be multiplied with the paper; only when renderer_has_wash()
  int stride;    // pixels from one row to the next, in both
} TilePixels;

typedef enum {
  STAGE_HALLS,
  STAGE_LIGHT,
  STAGE_SURFACE,
  STAGE_HATCH,
  STAGE_INK,
  STAGE_READ,
  STAGE_COUNT
} Stage;
extern const char *const STAGE_NAMES[STAGE_COUNT];

// Totals since the renderer was made.
typedef struct {
  double seconds[STAGE_COUNT];
  long halls_planned, halls_built, halls_drawn, triangles;
} RenderStats;

// One OpenGL context with the halls that it keeps. The thread that creates it uses and destroys it, and has
// no other. It makes halls as OpenMP tasks, so call it inside a parallel region for idle threads to help.
typedef struct Renderer Renderer;

// `device`, `scene` and `props` must outlive it.
Renderer *renderer_create(Device *device, const Scene *scene, const Props *props, RenderOptions options,
                          Error *error);
void renderer_destroy(Renderer *renderer);

// Whether tiles have colour besides their ink. PASS_NORMAL is all wash and no ink.
bool renderer_has_wash(const Scene *scene, const Props *props, RenderOptions options);

// Draws `tile` of the scene's sheet, with its margins, border and plate mark, before any mirror or negative.
bool renderer_draw(Renderer *renderer, int frame, Rect tile, TilePixels pixels, Error *error);

// The same without waiting: `pixels` are filled by the next call of either of these.
bool renderer_start(Renderer *renderer, int frame, Rect tile, TilePixels pixels, Error *error);
bool renderer_finish(Renderer *renderer, Error *error);

RenderStats renderer_stats(const Renderer *renderer);
