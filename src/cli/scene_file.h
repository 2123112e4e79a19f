// What the commands that write scenes share.
#pragma once

#include "cli/input.h"
#include "scene/props.h"

// -o or, without it, a name in out/ made of the input's name, any seed and `ending`. The caller frees it.
char *scene_file_name(const Call *call, const Input *input, const char *ending);

// Refuses a name that is taken, or that would pass for a picture's.
bool scene_file_check(const char *path, bool force, Error *error);

// The scene's file names were relative to `folder`, and are written relative to `path`.
bool scene_file_write(const cJSON *source, const char *folder, const char *path, Error *error);

// Warns when the camera is in stone in any of those frames, which must rise. `props` may be NULL.
void scene_file_warn_of_stone(const Scene *scene, const Props *props, const int *frames, int count);
