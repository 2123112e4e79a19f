// Changes to a scene's JSON, made before scene_create() checks it, and writing it out.
#pragma once

#include "scene/scene.h"

// Applies "camera.path[0].fov=60". The value is JSON or a bare word, and null removes the key. Keys that the
// new one excludes are removed. [N] one past a list's end adds an item, and [-1] is the last.
bool source_set(cJSON *source, const char *assignment, Error *error);

// The path by which --set reaches a key of the scene or of a section: "image.paper" for "paper", and
// "style.preset" for "style". The caller frees it. NULL if there is no such key.
char *source_find_path(const char *name);

// Replaces each file name in "halls" with the hall in that file, so that the scene stands on its own.
bool source_include_halls(cJSON *source, const char *folder, Error *error);

// The same for one key of a section such as "image". It takes `value` over.
void source_put(cJSON *source, const char *section, const char *name, cJSON *value);

// Replaces the camera's path, and removes the keys that timed the old one.
void source_put_path(cJSON *source, cJSON *path);

// A key of a camera path, to the millimetre, for a scene whose camera.up is the default.
cJSON *source_key(Pose pose, Double3 up);

// Any text is a seed.
void source_set_seed(cJSON *source, const char *seed);

// Sizes the file in pixels, and keeps the sheet's shorter side.
bool source_set_size(cJSON *source, int width, int height, Error *error);

// The caller frees the text, which has the keys in the table's order.
char *source_print(const cJSON *source);
bool source_write(const cJSON *source, const char *path, Error *error);
