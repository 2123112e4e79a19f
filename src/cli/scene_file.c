#include "cli/scene_file.h"

#include <string.h>

#include "base/file.h"
#include "base/json.h"
#include "cli/overwrite.h"
#include "cli/pattern.h"
#include "cli/report.h"
#include "explore/audit.h"
#include "scene/source.h"

enum { MOST_WARNINGS = 3 };

char *scene_file_name(const Call *call, const Input *input, const char *ending) {
  if (call->output) return memory_format("%s", call->output);
  char *path = memory_format("out/%s", input->name);
  if (call->seed) path = path_add_part(path, memory_format("seed%s", call->seed));
  return path_add_part(path, memory_format("%s", ending));
}

bool scene_file_check(const char *path, bool force, Error *error) {
  if (strcasecmp(path_extension(path), ".json") != 0)
    return error_set(error, ERROR_INPUT, "-o %s: a scene's name ends in .json", path);
  return overwrite_check(path, force, error);
}

// The way from one absolute folder to another, ending in a slash unless it is empty.
static char *way_between(const char *from, const char *to) {
  char *start = memory_format("%s/", from + !from[1]), *end = memory_format("%s/", to + !to[1]);
  size_t shared = 0;
  for (size_t i = 0; start[i] && start[i] == end[i]; i++)
    if (start[i] == '/') shared = i + 1;
  char *way = memory_format("%s", end + shared);
  for (const char *slash = strchr(start + shared, '/'); slash; slash = strchr(slash + 1, '/')) {
    char *longer = memory_format("../%s", way);
    free(way);
    way = longer;
  }
  free(start);
  free(end);
  return way;
}

static void redirect(cJSON *object, const char *name, const char *way) {
  const char *file = cJSON_GetStringValue(json_get(object, name));
  if (!file || *file == '/' || strstr(file, "://")) return;
  char *moved = memory_format("%s%s", way, file);
  json_put(object, name, cJSON_CreateString(moved));
  free(moved);
}

bool scene_file_write(const cJSON *source, const char *folder, const char *path, Error *error) {
  if (!file_make_folders(path, error)) return false;
  char *home = path_folder(path), *from = realpath(home, NULL), *to = realpath(folder, NULL);
  char *way = from && to ? way_between(from, to) : memory_format("%s", "");
  cJSON *moved = cJSON_Duplicate(source, true);
  redirect(moved, "$schema", way);
  json_each (prop, json_get(moved, "props")) {
    redirect(prop, "file", way);
    redirect(prop, "texture", way);
  }
  bool ok = source_write(moved, path, error);
  cJSON_Delete(moved);
  free(way);
  free(to);
  free(from);
  free(home);
  return ok;
}

void scene_file_warn_of_stone(const Scene *scene, const Props *props, const int *frames, int count) {
  Probe *probe = probe_create(scene, props);
  Collisions collisions = audit_frames(probe, scene, frames, count);
  for (int i = 0; i < int_min(collisions.count, MOST_WARNINGS); i++) {
    char *text = audit_describe(probe, &collisions.items[i], AUDIT_TOUCH_M);
    report_warning("%s", text);
    free(text);
  }
  if (collisions.count > MOST_WARNINGS)
    report_warning("it meets stone %d more times, which check lists", collisions.count - MOST_WARNINGS);
  array_free(&collisions);
  probe_destroy(probe);
}
