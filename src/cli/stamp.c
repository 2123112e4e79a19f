#include "cli/stamp.h"

#include <string.h>

#include "base/json.h"
#include "cli/option.h"

#define OPENING "{\"frame\":"

// Props that were named by absolute paths are found again with --assets.
static void drop_folders(cJSON *json) {
  if (cJSON_IsString(json) && json->valuestring[0] == '/') {
    const char *name = path_name(json->valuestring);
    memmove(json->valuestring, name, strlen(name) + 1);
  }
  json_each (child, json) drop_folders(child);
}

static cJSON *portable_scene(const Scene *scene) {
  cJSON *source = cJSON_Duplicate(scene->source, true);
  cJSON_DeleteItemFromObjectCaseSensitive(source, "$schema");
  drop_folders(json_get(source, "props"));
  return source;
}

static void add_choice(cJSON *json, const char *key, const char *words, int place) {
  char *word = option_word(words, place);
  cJSON_AddStringToObject(json, key, word);
  free(word);
}

static cJSON *options_json(const Job *job) {
  cJSON *json = cJSON_CreateObject();
  add_choice(json, "quality", QUALITY_WORDS, (int)job->options.quality);
  add_choice(json, "pass", PASS_WORDS, (int)job->options.pass);
  cJSON_AddNumberToObject(json, "tile", job->options.tile_size);
  cJSON_AddNumberToObject(json, "scale", job->scale);
  Rect crop = job->crop;
  cJSON_AddItemToObject(json, "crop",
                        cJSON_CreateIntArray((int[]){crop.x, crop.y, crop.width, crop.height}, 4));
  return json;
}

static cJSON *props_json(const Props *props) {
  cJSON *json = cJSON_CreateObject();
  array_each (file, &props->files)
    cJSON_AddStringToObject(json, *file->name == '/' ? path_name(file->name) : file->name, file->hash);
  return json;
}

char *stamp_create(const Job *job, const DeviceInfo *device) {
  const Scene *scene = &job->input.scene;
  cJSON *json = cJSON_CreateObject();
  cJSON_AddNumberToObject(json, "frames", scene->frame_count);
  cJSON_AddNumberToObject(json, "fps", scene->fps);
  cJSON_AddStringToObject(json, "program", "relativity " RELATIVITY_VERSION);
  cJSON_AddStringToObject(json, "renderer", device->renderer);
  cJSON_AddStringToObject(json, "driver", device->version);
  cJSON_AddItemToObject(json, "options", options_json(job));
  if (job->props.files.count) cJSON_AddItemToObject(json, "props", props_json(&job->props));
  cJSON_AddItemToObject(json, "scene", portable_scene(scene));
  char *text = json_print(json);
  cJSON_Delete(json);
  return text;
}

char *stamp_note(const char *stamp, int frame) { return memory_format(OPENING "%d,%s", frame, stamp + 1); }

cJSON *stamp_parse(const char *note) {
  cJSON *json = note && strncmp(note, OPENING, strlen(OPENING)) == 0 ? cJSON_Parse(note) : NULL;
  if (cJSON_IsNumber(json_get(json, "frame")) && cJSON_IsObject(json_get(json, "scene"))) return json;
  cJSON_Delete(json);
  return NULL;
}

bool stamp_same_job(const char *note, const char *other) {
  return strcmp(note + strcspn(note, ","), other + strcspn(other, ",")) == 0;
}
