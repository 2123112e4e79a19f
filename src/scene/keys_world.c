#include <string.h>

#include "scene/keys.h"
#include "world/world.h"

#define HALL_LIMIT (COORDINATE_LIMIT_M / HALL_M)

// The kinds are listed with the world, so the rows for their weights are made from that list.
static Key weights_object(Key rows[KIND_COUNT + 1]) {
  for (int kind = 0; kind < KIND_COUNT; kind++)
    rows[kind] = (Key){KIND_NAMES[kind], &KEY_NUMBER, (size_t)kind * sizeof(double), .fallback = "1",
                       .high = WORLD_MAX_WEIGHT};
  rows[KIND_COUNT] = (Key){0};
  return (Key){.type = &KEY_OBJECT, .keys = rows};
}

static bool read_weights(KeyReader *reader, const Key *key, const cJSON *json, void *target) {
  (void)key;
  Key rows[KIND_COUNT + 1], object = weights_object(rows);
  return key_read(reader, &object, json, target);
}

static void describe_weights(const Key *key, cJSON *schema) {
  (void)key;
  Key rows[KIND_COUNT + 1], object = weights_object(rows);
  KEY_OBJECT.describe(&object, schema);
}

static const KeyType KEY_WEIGHTS = {read_weights, describe_weights, NULL};

static bool read_id(KeyReader *reader, const Key *key, const cJSON *json, void *target) {
  (void)key;
  return (cJSON_IsString(json) && id_parse(json->valuestring, target)) ||
         key_mismatch(reader, json, "an id from `inspect`, such as \"2,0,-1:f7\"");
}

static void describe_id(const Key *key, cJSON *schema) { KEY_TEXT.describe(key, schema); }

static const KeyType KEY_ID = {read_id, describe_id, NULL};

typedef ARRAY(Int3) Corners;
static const Key CORNERS = {.type = &KEY_LIST,
                            .low = 2,
                            .high = 2,
                            ITEMS(Int3, &KEY_INT, .count = 3, .low = -HALL_LIMIT, .high = HALL_LIMIT)};

// It fills several fields, so its target is the whole World.
static bool read_extent(KeyReader *reader, const Key *key, const cJSON *json, void *target) {
  (void)key;
  World *world = target;
  const char *word = cJSON_IsString(json) ? json->valuestring : "";
  if (strcasecmp(word, "endless") == 0) return world->extent = EXTENT_ENDLESS, true;
  if (strcasecmp(word, "none") == 0) return world->extent = EXTENT_NONE, true;
  if (!cJSON_IsArray(json) || cJSON_GetArraySize(json) != 2)
    return key_mismatch(reader, json,
                        "\"endless\", \"none\" or two corner halls such as [[0, 0, 0], [1, 0, 1]]");
  Corners corners = {0};
  bool ok = key_read(reader, &CORNERS, json, &corners);
  for (int axis = 0; ok && axis < 3; axis++) {
    world->first_hall.raw[axis] = int_min(corners.items[0].raw[axis], corners.items[1].raw[axis]);
    world->last_hall.raw[axis] = int_max(corners.items[0].raw[axis], corners.items[1].raw[axis]);
  }
  world->extent = EXTENT_BOX;
  array_free(&corners);
  return ok;
}

static void describe_extent(const Key *key, cJSON *schema) {
  (void)key;
  cJSON *forms = cJSON_AddArrayToObject(schema, "anyOf");
  cJSON_AddItemToArray(forms, cJSON_Parse("{\"enum\": [\"endless\", \"none\"]}"));
  cJSON_AddItemToArray(forms, key_schema(&CORNERS));
}

static const KeyType KEY_EXTENT = {read_extent, describe_extent, NULL};

const Key WORLD_KEYS[] = {
    {"density", FIELD(KEY_NUMBER, World, density), "scales the number of features", "1",
     .high = WORLD_MAX_DENSITY},
    {"inhabitants", FIELD(KEY_NUMBER, World, inhabitants), "scales the number of people", "1",
     .high = WORLD_MAX_DENSITY},
    {"weights", FIELD(KEY_WEIGHTS, World, weights), "scales the number of each kind of feature", "{}"},
    {"omit", FIELD(KEY_LIST, World, omit), "ids of features and people to leave out", ITEMS(Id, &KEY_ID)},
    {"extent", .type = &KEY_EXTENT, .offset = 0,
     "which halls exist: all, none, or the box between two corner halls, both included", "\"endless\""},
    {0},
};
