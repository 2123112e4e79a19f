#include "scene/source.h"

#include <string.h>

#include "base/file.h"
#include "scene/keys.h"
#include "world/handbuilt/hall.h"

enum { DEEPEST_PATH = 16, LONGEST_EXACT_DIGITS = 15, PLACES = 3, LOOK_AT_M = 10 };

static cJSON *seed_value(const char *text) {
  size_t digits = strspn(text, "0123456789");
  bool exact = digits > 0 && digits <= LONGEST_EXACT_DIGITS && !text[digits];
  return exact ? cJSON_CreateNumber(strtod(text, NULL)) : cJSON_CreateString(text);
}

// JSON, a list without its brackets, or a bare word. Gives NULL for JSON that is broken.
static cJSON *parse_value(const Key *key, const char *text, Error *error) {
  if (*text && strchr("{[\"", *text)) return json_parse(text, strlen(text), error);
  if (key && key->type == &KEY_SEED && strcmp(text, "null") != 0) return seed_value(text);
  char *list = memory_format(strchr(text, ',') ? "[%s]" : "%s", text);
  cJSON *value = cJSON_ParseWithOpts(list, NULL, true);
  free(list);
  return value ? value : cJSON_CreateString(text);
}

static void put_member(cJSON *object, const Key *key, const char *name, cJSON *value) {
  for (cJSON *other = object->child, *next = NULL; other; other = next) {
    next = other->next;
    bool goes =
        cJSON_IsNull(value) ? strcmp(other->string, name) == 0 : key && key_excludes(key, other->string);
    if (goes) cJSON_Delete(cJSON_DetachItemViaPointer(object, other));
  }
  if (cJSON_IsNull(value))
    cJSON_Delete(value);
  else
    json_put(object, name, value);
}

// The rest of a path is applied to `json`, which `key` describes if the table knows it.
static bool set_within(cJSON *json, const Key *key, const char *path, const char *text, int depth,
                       Error *error);

static cJSON *container_for(const char *path) {
  return *path == '[' ? cJSON_CreateArray() : cJSON_CreateObject();
}

static bool set_item(cJSON *list, const Key *key, const char *path, const char *text, int depth,
                     Error *error) {
  char *rest = NULL;
  long index = strtol(path + 1, &rest, 10), count = cJSON_GetArraySize(list);
  if (rest == path + 1 || *rest++ != ']')
    return error_set(error, ERROR_INPUT, "write an index as in path[0]");
  if (!cJSON_IsArray(list)) return error_set(error, ERROR_INPUT, "what comes before the [ is not a list");
  if (index < -count || index > count)
    return error_set(error, ERROR_INPUT, "the list has %ld items, numbered from 0", count);
  if (index == count) cJSON_AddItemToArray(list, container_for(rest));
  cJSON *item = cJSON_GetArrayItem(list, (int)(index < 0 ? index + count : index));
  key = key ? key->item : NULL;
  if (*rest != '=') return set_within(item, key, rest, text, depth + 1, error);
  cJSON *value = parse_value(key, text, error);
  if (!value) return false;
  cJSON_ReplaceItemViaPointer(list, item, value);
  if (cJSON_IsNull(value)) cJSON_Delete(cJSON_DetachItemViaPointer(list, value));
  return true;
}

static bool set_member(cJSON *object, const Key *key, const char *path, const char *text, int depth,
                       Error *error) {
  const char *rest = path + strcspn(path, ".[=");
  if (rest == path) return error_set(error, ERROR_INPUT, "a key's name is missing");
  if (!cJSON_IsObject(object))
    return error_set(error, ERROR_INPUT, "what comes before \"%.*s\" %s", (int)(rest - path), path,
                     cJSON_IsArray(object) ? "is a list; choose an item, as in path[0]" : "is not an object");
  char *name = memory_format("%.*s", (int)(rest - path), path);
  key = key ? key_find(key, name) : NULL;
  bool ok = false;
  if (*rest == '=') {
    cJSON *value = parse_value(key, text, error);
    if ((ok = value != NULL)) put_member(object, key, name, value);
  } else {
    cJSON *inner = json_get(object, name);
    if (!inner || cJSON_IsFalse(inner)) inner = json_put(object, name, container_for(rest));
    ok = set_within(inner, key, rest, text, depth + 1, error);
  }
  free(name);
  return ok;
}

static bool set_within(cJSON *json, const Key *key, const char *path, const char *text, int depth,
                       Error *error) {
  if (depth > DEEPEST_PATH) return error_set(error, ERROR_INPUT, "no key lies that deep");
  if (*path == '[') return set_item(json, key, path, text, depth, error);
  return set_member(json, key, path + (*path == '.'), text, depth, error);
}

bool source_set(cJSON *source, const char *assignment, Error *error) {
  const char *equals = strchr(assignment, '=');
  if (!equals) return error_set(error, ERROR_INPUT, "expected KEY=VALUE, such as style.preset=woodcut");
  return set_within(source, &SCENE_KEY, assignment, equals + 1, 0, error);
}

char *source_find_path(const char *name) {
  const Key *top = key_find(&SCENE_KEY, name);
  if (top && !top->keys) return memory_format("%s", name);
  for (const Key *section = SCENE_KEY.keys; section->name; section++)
    for (const Key *key = section->keys; key && key->name; key++)
      if (top ? section == top && key->variants : strcmp(key->name, name) == 0)
        return memory_format("%s.%s", section->name, key->name);
  return NULL;
}

bool source_include_halls(cJSON *source, const char *folder, Error *error) {
  cJSON *halls = json_get(source, "halls");
  if (!cJSON_IsArray(halls) || cJSON_GetArraySize(halls) > HAND_HALLS_LIMIT) return true; // refused later
  for (int i = 0; i < cJSON_GetArraySize(halls); i++) {
    const char *name = cJSON_GetStringValue(cJSON_GetArrayItem(halls, i));
    if (!name) continue;
    char *path = *name == '/' ? memory_format("%s", name)
                              : memory_format("%s%s%s", folder,
                                              *folder && folder[strlen(folder) - 1] != '/' ? "/" : "", name);
    cJSON *hall = json_read(path, SCENE_FILE_LIMIT, error);
    bool whole =
        hall && (cJSON_IsObject(hall) || error_set(error, ERROR_INPUT, "%s: expected one hall in { }", path));
    free(path);
    if (hall) cJSON_ReplaceItemInArray(halls, i, hall);
    if (!whole) return error_prefix(error, "halls[%d]", i);
  }
  return true;
}

void source_set_seed(cJSON *source, const char *seed) {
  if (cJSON_IsObject(source)) json_put(source, "seed", seed_value(seed));
}

void source_put(cJSON *source, const char *section, const char *name, cJSON *value) {
  put_member(json_section(source, section), key_find(key_find(&SCENE_KEY, section), name), name, value);
}

void source_put_path(cJSON *source, cJSON *path) {
  static const char *const TIMING[] = {"loop", "speed", "ease", "retime"};
  for (int i = 0; i < COUNT_OF(TIMING); i++) source_put(source, "camera", TIMING[i], cJSON_CreateNull());
  source_put(source, "camera", "path", path);
}

cJSON *source_key(Pose pose, Double3 up) {
  cJSON *key = cJSON_CreateObject();
  json_put(key, "position", json_double3(pose.eye, PLACES));
  json_put(key, "look_at", json_double3(double3_along(pose.eye, pose.forward, LOOK_AT_M), PLACES));
  if (up.y < 1 - 1e-7) json_put(key, "up", json_double3(up, PLACES + 1));
  return key;
}

bool source_set_size(cJSON *source, int width, int height, Error *error) {
  const Key *key = key_find(&SCENE_KEY, "image");
  ImageSettings settings = {0};
  KeyReader reader = {.place = "image", .error = error};
  if (!cJSON_IsObject(source)) return key_mismatch(&reader, source, "an object in { }");
  if (!key_read(&reader, key, json_get(source, "image"), &settings))
    return error_prefix(error, "%s", reader.place);
  if (!isnan(settings.size.dpi) || !isnan(settings.size.width_mm))
    source_put(source, "image", "sheet_mm", cJSON_CreateNumber(settings.size.sheet_mm));
  source_put(source, "image", "width", cJSON_CreateNumber(width));
  source_put(source, "image", "height", cJSON_CreateNumber(height));
  return true;
}

// The table's own keys come first, in its order; those of variants follow as they were.
static void sort_members(cJSON *json, const Key *key) {
  if (cJSON_IsArray(json) && key->item)
    json_each (item, json) sort_members(item, key->item);
  if (!cJSON_IsObject(json) || !key->keys) return;
  cJSON unsorted = {.type = cJSON_Object, .child = json->child};
  json->child = NULL;
  for (const Key *row = key->keys; row->name; row++) {
    cJSON *member = cJSON_DetachItemFromObjectCaseSensitive(&unsorted, row->name);
    if (!member) continue;
    sort_members(member, row);
    cJSON_AddItemToArray(json, member);
  }
  while (unsorted.child) cJSON_AddItemToArray(json, cJSON_DetachItemViaPointer(&unsorted, unsorted.child));
}

char *source_print(const cJSON *source) {
  cJSON *copy = cJSON_Duplicate(source, true);
  sort_members(copy, &SCENE_KEY);
  char *text = json_print(copy);
  cJSON_Delete(copy);
  return text;
}

bool source_write(const cJSON *source, const char *path, Error *error) {
  char *text = source_print(source);
  bool ok = file_write(path, text, strlen(text), error);
  free(text);
  return ok;
}
