// Draws scenes to memory, and measures the ink.
#pragma once

#include <string.h>

#include "render/renderer.h"
#include "scene/source.h"
#include "support/test.h"

// JSON without the backslashes.
#define JSON(...) #__VA_ARGS__

// The start of a scene whose only hall has no walls, and holds the pieces given.
#define BARE_HALL(pieces)                                                                                    \
  "{ \"world\": {\"extent\": [[0, 0, 0], [0, 0, 0]]}, \"fog\": false, \"halls\": [{\"walls\": {"             \
  "\"-x\": \"none\", \"+x\": \"none\", \"-y\": \"none\", \"+y\": \"none\", \"-z\": \"none\", \"+z\": "       \
  "\"none\"},"                                                                                               \
  "\"pieces\": [" pieces "]}],"

typedef struct {
  Scene scene;
  Props props;
  Device *device;
  Renderer *renderer;
  int width, height;
} Studio;

typedef struct {
  int width, height;
  uint8_t *ink;
} Drawing;

// `changes` are as for --set, and end with NULL.
static inline void studio_open_with(Studio *studio, RenderOptions options, const char *text,
                                    const char *const *changes) {
  Error error = {0};
  cJSON *source = cJSON_Parse(text);
  assert_non_null(source);
  for (; *changes; changes++)
    if (!source_set(source, *changes, &error)) fail_msg("%s", error.message);
  if (!scene_create(&studio->scene, source, &error) ||
      !props_load(&studio->props, &studio->scene, ".", &error))
    fail_msg("%s", error.message);
  options.tile_size = RENDER_TILE_LIMIT;
  studio->width = studio->scene.image.sheet.width;
  studio->height = studio->scene.image.sheet.height;
  studio->device = device_open(DEVICE_BEST, &error);
  studio->renderer = studio->device
                         ? renderer_create(studio->device, &studio->scene, &studio->props, options, &error)
                         : NULL;
  if (!studio->renderer) fail_msg("%s", error.message);
}

#define INKED ((RenderOptions){.quality = QUALITY_STANDARD})
#define LAYER(which) ((RenderOptions){.quality = QUALITY_STANDARD, .pass = (which)})
#define studio_open(studio, options, text, ...)                                                              \
  studio_open_with(studio, options, text, (const char *[]){__VA_ARGS__, NULL})

static inline void studio_close(Studio *studio) {
  renderer_destroy(studio->renderer);
  device_close(studio->device);
  props_destroy(&studio->props);
  scene_destroy(&studio->scene);
}

// The caller frees the ink.
static inline Drawing studio_draw(Studio *studio, int frame) {
  size_t size = (size_t)studio->width * (size_t)studio->height;
  Drawing drawing = {studio->width, studio->height, memory_new(size, 1)};
  TilePixels pixels = {drawing.ink, memory_new(size, 3), drawing.width};
  Error error;
  if (!renderer_draw(studio->renderer, frame, (Rect){0, 0, drawing.width, drawing.height}, pixels, &error))
    fail_msg("%s", error.message);
  free(pixels.wash);
  return drawing;
}

static inline Drawing draw_with(RenderOptions options, const char *text, const char *const *changes) {
  Studio studio;
  studio_open_with(&studio, options, text, changes);
  Drawing drawing = studio_draw(&studio, 0);
  studio_close(&studio);
  return drawing;
}
#define draw(options, text, ...) draw_with(options, text, (const char *[]){__VA_ARGS__, NULL})

static inline double ink_at(Drawing drawing, int x, int y) {
  return drawing.ink[y * drawing.width + x] / 255.0;
}

static inline double ink_within(Drawing drawing, Rect area) {
  double sum = 0;
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++) sum += ink_at(drawing, x, y);
  return sum / area.width / area.height;
}

static inline double mean_ink(Drawing drawing) {
  return ink_within(drawing, (Rect){0, 0, drawing.width, drawing.height});
}

// The mean difference, where `large` is `small` drawn a whole number of times larger.
static inline double ink_apart(Drawing small, Drawing large) {
  int factor = large.width / small.width;
  double sum = 0;
  for (int y = 0; y < small.height; y++)
    for (int x = 0; x < small.width; x++)
      sum += fabs(ink_at(small, x, y) - ink_within(large, (Rect){x * factor, y * factor, factor, factor}));
  return sum / small.width / small.height;
}

// The same, and frees both.
static inline double take_ink_apart(Drawing small, Drawing large) {
  double apart = ink_apart(small, large);
  free(small.ink);
  free(large.ink);
  return apart;
}

static inline double take_mean_ink(Drawing drawing) {
  double mean = mean_ink(drawing);
  free(drawing.ink);
  return mean;
}
