// Scenes for tests, written with ' for ".
#pragma once

#include <string.h>

#include "base/json.h"
#include "scene/scene.h"
#include "support/test.h"

#define STILL "'path': [{'position': [1, 2, 3], 'look_at': [1, 2, 0]}]"
#define CAMERA "'camera': {" STILL "}"

static inline char *with_double_quotes(const char *text) {
  char *json = memory_format("%s", text);
  for (char *quote = strchr(json, '\''); quote; quote = strchr(quote, '\'')) *quote = '"';
  return json;
}

static inline bool try_scene(Scene *scene, const char *text, Error *error) {
  char *json = with_double_quotes(text);
  bool ok = scene_parse(scene, json, strlen(json), error);
  free(json);
  return ok;
}

static inline Scene scene_of(const char *text) {
  Scene scene;
  Error error;
  if (!try_scene(&scene, text, &error)) fail_msg("%s", error.message);
  return scene;
}

static inline void assert_says(const Error *error, const char *words) {
  if (!strstr(error->message, words)) fail_msg("expected '%s' in: %s", words, error->message);
  assert_int_equal(error->kind, ERROR_INPUT);
}

static inline void assert_refused(const char *text, const char *words) {
  Scene scene;
  Error error;
  if (try_scene(&scene, text, &error)) fail_msg("accepted %s", text);
  assert_says(&error, words);
}
