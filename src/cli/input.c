#include "cli/input.h"

#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/json.h"
#include "cli/examples.h"
#include "cli/pattern.h"
#include "cli/report.h"
#include "cli/stamp.h"
#include "explore/scout.h"
#include "image/picture_label.h"
#include "scene/source.h"

static cJSON *read_picture(Input *input, const char *path, const PictureLabel *label, Error *error) {
  input->stamp = stamp_parse(label->note);
  if (!input->stamp) {
    error_set(
        error, ERROR_INPUT,
        "%s: this picture holds no scene; render did not make it, or it was converted or cut short since",
        path);
    return NULL;
  }
  input->frame = int_max(json_get(input->stamp, "frame")->valueint, 0);
  return cJSON_DetachItemFromObjectCaseSensitive(input->stamp, "scene");
}

// Even one that is cut short, or of a kind that render never writes.
static bool is_picture(const char *path, const PictureLabel *label) {
  const char *extension = path_extension(path);
  bool named = strcasecmp(extension, ".png") == 0 || strncasecmp(extension, ".tif", 4) == 0 ||
               strncasecmp(extension, ".jp", 3) == 0;
  return label->width > 0 || (named && label->state != PICTURE_MISSING);
}

static cJSON *read_source(Input *input, const char *given, Error *error) {
  char *example = access(given, F_OK) != 0 ? examples_find(given) : NULL;
  const char *path = example ? example : given;
  input->name = memory_format("%.*s", (int)(path_extension(path) - path_name(path)), path_name(path));
  input->folder = path_folder(path);
  PictureLabel label = picture_label_read(path, false);
  cJSON *source = is_picture(path, &label) ? read_picture(input, path, &label, error)
                                           : json_read(path, SCENE_FILE_LIMIT, error);
  free(label.note);
  free(example);
  return source;
}

static cJSON *seed_source(Input *input, const Call *call, Error *error) {
  input->name = memory_format("halls");
  input->folder = path_folder("");
  if (call->seed || call->sets.count > 0)
    return cJSON_Parse("{\"camera\": {\"path\": [{\"position\": [16, 5, 13], \"look_at\": [4, 14, 2]}]}}");
  error_set(error, ERROR_INPUT, "name a scene, or give --seed N");
  return NULL;
}

static bool apply_changes(cJSON *source, const Call *call, Error *error) {
  if (!cJSON_IsObject(source)) return true; // scene_create() has the words for that
  if (call->seed) source_set_seed(source, call->seed);
  array_each (set, &call->sets) {
    if (!source_set(source, *set, error)) return error_prefix(error, "--set %.100s", *set);
  }
  return !call->size[0] || source_set_size(source, call->size[0], call->size[1], error);
}

// An error begins with the key at fault, which a --set may have put there.
static void name_culprit(const Call *call, const char *path, Error *error) {
  for (int i = call->sets.count - 1; i >= 0; i--) {
    const char *set = call->sets.items[i];
    size_t length = strcspn(set, "=");
    if (strncmp(error->message, set, length) != 0 || !strchr(":.[", error->message[length])) continue;
    error_prefix(error, "--set %.100s", set);
    return;
  }
  if (path) error_prefix(error, "%s", path);
}

bool input_load_unaimed(Input *input, const Call *call, Error *error) {
  *input = (Input){.frame = -1};
  const char *path = call->operands.count > 0 ? call->operands.items[0] : NULL;
  cJSON *source = path ? read_source(input, path, error) : seed_source(input, call, error);
  if (call->assets) {
    free(input->folder);
    input->folder = memory_format("%s", call->assets);
  }
  // --set may reach into a hall's file, or name another.
  bool ok = source && source_include_halls(source, input->folder, error) &&
            apply_changes(source, call, error) && source_include_halls(source, input->folder, error);
  if (ok)
    ok = scene_create(&input->scene, source, error);
  else
    cJSON_Delete(source);
  if (!ok && source) name_culprit(call, path, error);
  if (!ok) input_destroy(input);
  return ok;
}

// The changes are made again, for those that are to the camera's key.
static bool aim_at_best_view(Input *input, const Call *call, Error *error) {
  Finds finds;
  if (!scout_views(&input->scene, SEARCH_USUAL, &finds, &(Error){0})) return true; // the plain key will do
  cJSON *source = finds.items[0];
  array_free(&finds);
  bool ok = true;
  array_each (set, &call->sets)
    if (strncmp(*set, "camera", strlen("camera")) == 0) ok = ok && source_set(source, *set, error);
  scene_destroy(&input->scene);
  if (!ok) cJSON_Delete(source);
  return ok && scene_create(&input->scene, source, error);
}

bool input_load(Input *input, const Call *call, Error *error) {
  if (!input_load_unaimed(input, call, error)) return false;
  if (call->operands.count > 0 || aim_at_best_view(input, call, error)) return true;
  input_destroy(input);
  return false;
}

void input_destroy(Input *input) {
  scene_destroy(&input->scene);
  cJSON_Delete(input->stamp);
  free(input->name);
  free(input->folder);
  *input = (Input){.frame = -1};
}

bool input_load_props(const Input *input, Props *props, Error *error) {
  if (!props_load(props, &input->scene, input->folder, error)) {
    Error cause = *error;
    return input->stamp &&
           error_set(error, cause.kind, "%s; --assets DIR says where the props' files are", cause.message);
  }
  array_each (file, &props->files) {
    const char *hash = cJSON_GetStringValue(json_get(json_get(input->stamp, "props"), file->name));
    if (hash && strcmp(hash, file->hash) != 0)
      report_warning("%s has changed since the picture was made", file->name);
  }
  return true;
}
