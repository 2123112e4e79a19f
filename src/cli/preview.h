// Small pictures drawn to memory, for contact sheets.
#pragma once

#include "render/renderer.h"

typedef struct {
  const Scene *scene; // whose sheet is no more than RENDER_TILE_LIMIT a side
  const Props *props; // or NULL
  int frame;
  uint8_t *rgb; // where its top left pixel goes
  int stride;   // pixels from one row to the next
} Preview;

// Draws them on all threads, as ink on the style's paper. `choice` is as for device_open().
bool preview_draw(const Preview *previews, int count, int choice, Quality quality, Error *error);
