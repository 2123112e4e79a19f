#include "scene/scene.h"

#include "scene/keys.h"

bool scene_create(Scene *scene, cJSON *source, Error *error) {
  *scene = (Scene){.source = source};
  KeyReader reader = {.error = error};
  if (key_read(&reader, &SCENE_KEY, source, scene)) return true;
  scene_destroy(scene);
  return *reader.place ? error_prefix(error, "%s", reader.place) : false;
}

bool scene_parse(Scene *scene, const char *text, size_t size, Error *error) {
  *scene = (Scene){0};
  cJSON *source = json_parse(text, size, error);
  return source && scene_create(scene, source, error);
}

void scene_destroy(Scene *scene) {
  key_release(&SCENE_KEY, scene);
  cJSON_Delete(scene->source);
  *scene = (Scene){0};
}

Moment scene_moment(const Scene *scene, double frame) {
  const Camera *camera = &scene->camera;
  if (camera->loop) frame -= floor(frame / scene->frame_count) * scene->frame_count;
  double time_s = camera_start(camera) + frame / scene->fps;
  Channels now;
  Pose pose = camera_at(camera, time_s, &now);
  bool light_vanishes = double3_length(now.light) < 1e-9; // midway between opposite directions
  return (Moment){
      .view = projection_view(&camera->projection, pose, now.zoom, sheet_aspect(&scene->image.sheet)),
      .time_s = time_s,
      .fog = isinf(scene->fog.end) ? FOG_NONE : (Fog){fmin(now.fog.start, now.fog.end * 0.999), now.fog.end},
      .light = light_vanishes ? scene->style.light : double3_unit(now.light),
      .exposure = now.exposure,
      .cubism = fmax(now.cubism, 0)};
}
