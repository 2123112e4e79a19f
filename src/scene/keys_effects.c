// Fog, local lights and cubism.
#include "scene/keys.h"
#include "scene/scene.h"

static const Key FOG_KEYS[] = {
    {"start", FIELD(KEY_NUMBER, Fog, start),
     "metres from the eye at which lines begin to thin; by default 20/34 of the end", .high = FOG_LIMIT_M},
    {"end", FIELD(KEY_NUMBER, Fog, end),
     "metres from the eye at which only paper is left; by default 34, or 14 past the start", .low = 0.1,
     .high = FOG_LIMIT_M},
    {0},
};
static const Key FOG_OBJECT = {.type = &KEY_OBJECT, .keys = FOG_KEYS};

static bool read_fog(KeyReader *reader, const Key *key, const cJSON *json, void *target) {
  (void)key;
  Fog *fog = target;
  if (cJSON_IsFalse(json)) return *fog = FOG_NONE, true;
  if (!cJSON_IsObject(json))
    return key_mismatch(reader, json, "false or an object such as {\"start\": 20, \"end\": 34}");
  if (!key_read(reader, &FOG_OBJECT, json, fog)) return false;
  if (isnan(fog->end))
    fog->end =
        isnan(fog->start) ? FOG_USUAL.end : fmin(fog->start + FOG_USUAL.end - FOG_USUAL.start, FOG_LIMIT_M);
  if (isnan(fog->start)) fog->start = fog->end * FOG_USUAL.start / FOG_USUAL.end;
  return fog->start < fog->end ||
         key_fail(reader, "start (%g) must be less than end (%g)", fog->start, fog->end);
}

static void describe_fog(const Key *key, cJSON *schema) {
  (void)key;
  cJSON *forms = cJSON_AddArrayToObject(schema, "anyOf");
  cJSON_AddItemToArray(forms, key_schema(&FOG_OBJECT));
  cJSON_AddItemToArray(forms, cJSON_Parse("{\"const\": false}"));
}

const KeyType KEY_FOG = {read_fog, describe_fog, NULL};

const Key LIGHT_KEYS[] = {
    {"position", FIELD(KEY_POINT, Light, position), "where the light is, in metres", .required = true},
    {"direction", FIELD(KEY_DIRECTION, Light, direction), "the way a beam shines; a lamp has none"},
    {"angle", FIELD(KEY_NUMBER, Light, angle), "full angle of a beam's cone, in degrees", "40", .low = 1,
     .high = 179},
    {"radius", FIELD(KEY_NUMBER, Light, radius), "metres at which it has faded to nothing", "8", .low = 0.1,
     .high = FOG_LIMIT_M},
    {"strength", FIELD(KEY_NUMBER, Light, strength), "brightness; a negative light darkens", "1", .low = -10,
     .high = 10},
    {0},
};

bool finish_light(KeyReader *reader, const cJSON *json, void *target) {
  if (json_get(json, "direction")) return true;
  ((Light *)target)->direction = double3(0, 0, 0);
  return !json_get(json, "angle") || key_fail(reader, "only a beam has an angle; give it a \"direction\"");
}

static const char *const CELL_NAMES[] = {[CELLS_GRID] = "grid", [CELLS_VORONOI] = "voronoi", NULL};

const Key CUBISM_KEYS[] = {
    {"strength", FIELD(KEY_NUMBER, Cubism, strength), "scales every effect below; 0 is the plain picture",
     "1", .high = 4},
    {"cells", FIELD(KEY_CHOICE, Cubism, cells), "the pattern that space breaks into", "\"voronoi\"",
     .choices = CELL_NAMES},
    {"size", FIELD(KEY_NUMBER, Cubism, size), "metres across a cell", "8", .low = 1, .high = 200},
    {"jitter", FIELD(KEY_NUMBER, Cubism, jitter), "how far the cells' centres stray from a grid", "0.8",
     .high = 1},
    {"seed", FIELD(KEY_SEED, Cubism, seed), "chooses the cells and their cameras", "0"},
    {"displacement", FIELD(KEY_NUMBER, Cubism, displacement), "most metres by which a cell's eye is nudged",
     "1", .high = 20},
    {"rotation", FIELD(KEY_NUMBER, Cubism, rotation), "share of the turn back towards the main camera's axis",
     "1", .high = 2},
    {"lens", FIELD(KEY_NUMBER, Cubism, lens), "most by which a cell's lens differs, as a share", "0.1",
     .high = 0.9},
    {"border_mm", FIELD(KEY_NUMBER, Cubism, border_mm), "width of the line between cells", "0.2", .high = 5},
    {"hatch_angle", FIELD(KEY_NUMBER, Cubism, hatch_angle), "most degrees by which a cell's hatching turns",
     "45", .high = 90},
    {"spacing", FIELD(KEY_NUMBER, Cubism, spacing), "most by which a cell's line spacing differs, as a share",
     "0.25", .high = 1},
    {"tone", FIELD(KEY_NUMBER, Cubism, tone), "most by which a cell is lighter or darker", "0.15", .high = 1},
    {"tint", FIELD(KEY_NUMBER, Cubism, tint), "strength of each cell's wash of colour", "0", .high = 1},
    {0},
};
