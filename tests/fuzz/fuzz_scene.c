// A scene, and after any zero byte a --set for it. Whatever is accepted must give finite views and survive
// being written and read again.
#include <string.h>

#include "base/json.h"
#include "scene/source.h"

static void check_views(const Scene *scene) {
  for (int step = -1; step <= 8; step++) {
    Moment moment = scene_moment(scene, scene->frame_count * step / 7.0);
    Ray ray = view_ray(&moment.view, 1, 1);
    if (!isfinite(double3_dot(ray.origin, ray.direction) + moment.light.x + moment.exposure)) abort();
    if (!(moment.fog.start <= moment.fog.end)) abort();
  }
}

static void check_round_trip(const Scene *scene) {
  char *text = source_print(scene->source);
  Scene again;
  if (!scene_parse(&again, text, strlen(text), &(Error){0})) abort();
  scene_destroy(&again);
  free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  const char *text = (const char *)data;
  size_t length = strnlen(text, size);
  Error error;
  cJSON *source = json_parse(text, length, &error);
  if (!source) return 0;
  if (length < size) {
    char *assignment = memory_format("%.*s", (int)(size - length - 1), text + length + 1);
    if (!source_set(source, assignment, &error)) source_set_size(source, 64, 48, &error);
    free(assignment);
  }
  Scene scene;
  if (!scene_create(&scene, source, &error)) return 0;
  check_views(&scene);
  check_round_trip(&scene);
  scene_destroy(&scene);
  return 0;
}
