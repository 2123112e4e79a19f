#include "cli/preview.h"

#include "cli/job.h"

static const Props NO_PROPS;

// A thread's renderer, which it keeps while the scene stays the same.
typedef struct {
  const Scene *scene;
  Renderer *renderer;
} Easel;

static void clear_easel(Easel *easel) {
  if (easel->renderer) renderer_destroy(easel->renderer);
  *easel = (Easel){0};
}

static bool draw(Easel *easel, Device *device, const Preview *preview, Quality quality, Error *error) {
  const Scene *scene = preview->scene;
  const Props *props = preview->props ? preview->props : &NO_PROPS;
  Rect whole = {0, 0, scene->image.sheet.width, scene->image.sheet.height};
  RenderOptions options = {.quality = quality, .tile_size = int_max(whole.width, whole.height)};
  if (easel->scene != scene) {
    clear_easel(easel);
    *easel = (Easel){scene, renderer_create(device, scene, props, options, error)};
  }
  if (!easel->renderer) return false;
  size_t width = (size_t)whole.width;
  size_t height = (size_t)whole.height;
  TilePixels pixels = {memory_new(width * height, 1), NULL, whole.width};
  if (renderer_has_wash(scene, props, options)) pixels.wash = memory_new(width * height, 3);
  bool ok = renderer_draw(easel->renderer, preview->frame, whole, pixels, error);
  Tint tint = job_tint(scene, props, options);
  tint.kind = PIXELS_RGB;
  for (size_t y = 0; y < height && ok; y++)
    tint_row(&tint, pixels.ink + y * width, pixels.wash ? pixels.wash + 3 * y * width : NULL, whole.width,
             preview->rgb + 3 * y * (size_t)preview->stride);
  free(pixels.wash);
  free(pixels.ink);
  return ok;
}

bool preview_draw(const Preview *previews, int count, int choice, Quality quality, Error *error) {
  Device *device = device_open(choice, error);
  if (!device) return false;
  bool ok = true;
#pragma omp parallel
  {
    Easel easel = {0};
    Error failure = {0};
#pragma omp for schedule(dynamic) nowait
    for (int i = 0; i < count; i++)
      if (failure.kind == ERROR_NONE) draw(&easel, device, &previews[i], quality, &failure);
    clear_easel(&easel);
#pragma omp critical(preview_failure)
    if (failure.kind != ERROR_NONE) ok = false, *error = failure;
  }
  device_close(device);
  return ok;
}
