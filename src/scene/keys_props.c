// The user's own objects.
#include "mesh/sculpt.h"
#include "mesh/sprite.h"
#include "scene/keys.h"

#define LENGTH_M .low = 1e-4, .high = 1e4

// The types that follow have two forms, which are their key's `item[0]` and `item[1]`.
static void describe_forms(const Key *key, cJSON *schema) {
  cJSON *forms = cJSON_AddArrayToObject(schema, "anyOf");
  for (int i = 0; i < 2; i++) cJSON_AddItemToArray(forms, key_schema(&key->item[i]));
}

// The shorter form leaves the rest of the numbers NAN.
static bool read_fewer_or_more(KeyReader *reader, const Key *key, const cJSON *json, void *target) {
  const Key *fewer = &key->item[0], *more = &key->item[1];
  return key_read(reader, more, NULL, target) &&
         key_read(reader, cJSON_GetArraySize(json) > fewer->count ? more : fewer, json, target);
}

static bool read_point_or_place(KeyReader *reader, const Key *key, const cJSON *json, void *target) {
  if (!cJSON_IsArray(json)) return key_read(reader, &key->item[1], json, target);
  PropPlace *place = target;
  *place = (PropPlace){.gravity.x = NAN, .facing.x = NAN, .rotation = {NAN}, .scale = 1};
  return key_read(reader, &key->item[0], json, &place->position);
}

static const KeyType KEY_FEWER_OR_MORE = {read_fewer_or_more, describe_forms, NULL};
static const KeyType KEY_POINT_OR_PLACE = {read_point_or_place, describe_forms, NULL};

static bool finish_quaternion(KeyReader *reader, const cJSON *json, void *target) {
  (void)json;
  const double *q = target;
  return hypot(hypot(q[0], q[1]), hypot(q[2], q[3])) > 1e-3 ||
         key_fail(reader, "a quaternion cannot be zero");
}

static const Key SIZE_FORMS[] = {{.type = &KEY_NUMBER, LENGTH_M},
                                 {.type = &KEY_NUMBER, LENGTH_M, .count = 3}};
static const Key ROTATION_FORMS[] = {
    {.type = &KEY_NUMBER, .count = 3, .low = -360, .high = 360},
    {.type = &KEY_NUMBER, .count = 4, .low = -1, .high = 1, .finish = finish_quaternion}};

// clang-format off
#define PLACE_KEYS(Struct, in)                                                                               \
  {"gravity", FIELD(KEY_DIRECTION, Struct, in gravity), "which way is down for it; by default \"-y\""},      \
  {"facing", FIELD(KEY_DIRECTION, Struct, in facing), "which way its front looks; by default \"+z\""},       \
  {"rotation", FIELD(KEY_FEWER_OR_MORE, Struct, in rotation),                                                \
   "a further turn: degrees about its X, then Y, then Z, or a quaternion [x, y, z, w]",                      \
   "[0, 0, 0]", .item = ROTATION_FORMS},                                                                     \
  {"scale", FIELD(KEY_NUMBER, Struct, in scale), "a factor on its size", "1", .low = 1e-3, .high = 1e3}
// clang-format on

static const Key PLACE_OBJECT_KEYS[] = {
    {"position", FIELD(KEY_POINT, PropPlace, position), "where this one is, in metres", .required = true},
    PLACE_KEYS(PropPlace, ),
    {0},
};

static bool finish_instance(KeyReader *reader, const cJSON *json, void *target) {
  (void)reader;
  if (!json_get(json, "rotation")) ((PropPlace *)target)->rotation[0] = NAN;
  return true;
}

static const Key INSTANCE_FORMS[] = {
    {.type = &KEY_POINT}, {.type = &KEY_OBJECT, .keys = PLACE_OBJECT_KEYS, .finish = finish_instance}};

static const Key REPEAT_KEYS[] = {
    {"count", FIELD(KEY_INT, PropRepeat, count), "how many, the first included", .required = true, .low = 1,
     .high = PLACEMENT_LIMIT},
    {"step", FIELD(KEY_POINT, PropRepeat, step), "metres from each to the next", .required = true},
    {0},
};

static const char *const MOUNT_NAMES[] = {
    [MOUNT_WALL] = "wall", [MOUNT_FREE] = "free", [MOUNT_CAMERA] = "camera", NULL};

static const Key RELIEF_KEYS[] = {
    {"rows", FIELD(KEY_LIST, Prop, rows), "the sprite itself, as rows of values from the top",
     .excludes = "file", .low = 1,
     ITEMS(PropRow, &KEY_LIST, .low = 1, ITEMS(int, &KEY_INT, .high = UINT16_MAX))},
    {"maxval", FIELD(KEY_INT, Prop, maxval),
     "the value that has the full depth; by default the file's, or the largest in the rows", .low = 1,
     .high = UINT16_MAX},
    {"levels", FIELD(KEY_INT, Prop, levels), "scales the values to run from 1 to this; 0 stays transparent",
     .low = 1, .high = UINT16_MAX},
    {"colormap", FIELD(KEY_LIST, Prop, colormap),
     "a wash for each value from 0, or fewer to spread over the values from 1",
     ITEMS(uint8_t[3], &KEY_COLOR)},
    {"depth", FIELD(KEY_NUMBER, Prop, depth),
     "metres by which the full value stands out; by default a tenth of a size of one number", LENGTH_M},
    {"hotspot", FIELD(KEY_NUMBER, Prop, hotspot),
     "what lies at the position: pixels from the left and the top, and a value for the depth; by default the "
     "middle "
     "of the back, or of the foot when it is not on a wall",
     .count = 3, .low = -1e6, .high = 1e6},
    {"smooth", FIELD(KEY_BOOL, Prop, smooth), "a carved surface instead of blocks", "false"},
    {"mount", FIELD(KEY_CHOICE, Prop, mount),
     "flat-backed for a wall, two-sided to stand free, or turning to the camera", "\"wall\"",
     .choices = MOUNT_NAMES},
    {0},
};

static const char *const SAMPLING_NAMES[] = {[SAMPLING_VIEWER] = "viewer", [SAMPLING_PIXEL] = "pixel", NULL};

static const Key SCULPT_KEYS[] = {
    {"stitching", FIELD(KEY_CHOICE, Prop, stitching), "how the map's edges join", "\"sphere\"",
     .choices = STITCHING_NAMES},
    {"sampling", FIELD(KEY_CHOICE, Prop, sampling),
     "vertices as Second Life's viewer picks them, or one a pixel", "\"viewer\"", .choices = SAMPLING_NAMES},
    {"mirror", FIELD(KEY_BOOL, Prop, mirror), "swaps left and right", "false"},
    {"invert", FIELD(KEY_BOOL, Prop, invert), "turns the surface inside out", "false"},
    {"texture", FIELD(KEY_TEXT, Prop, texture), "a picture that tints it, laid out as the map is"},
    {0},
};

static const Key TERRAIN_KEYS[] = {
    {"height", FIELD(KEY_NUMBER, Prop, height),
     "metres from the lowest ground to the highest; by default a fifth of a size of one number", LENGTH_M},
    {"base", FIELD(KEY_NUMBER, Prop, base),
     "metres of block under the lowest ground; by default a twentieth of the longer side", LENGTH_M},
    {"water", FIELD(KEY_NUMBER, Prop, water),
     "the value in the map up to which water stands; by default there is none", .high = UINT16_MAX},
    {"resolution", FIELD(KEY_INT, Prop, resolution), "the most vertices along a side", "384", .low = 2,
     .high = 2048},
    {0},
};

static const Variant PROP_TYPES[] = {
    [PROP_RELIEF] = {"relief", "a grey sprite whose values are depths", .keys = RELIEF_KEYS},
    [PROP_SCULPT] = {"sculpt", "a Second Life sculpt map", .keys = SCULPT_KEYS},
    [PROP_TERRAIN] = {"terrain", "a height map as a block diagram", TERRAIN_KEYS,
                      "{\"material\": \"soil\", \"size\": 10}"},
    {0},
};

const Key PROP_KEYS[] = {
    {"type", FIELD(KEY_VARIANT, Prop, type), "\"relief\", \"sculpt\" or \"terrain\"", .required = true,
     .variants = PROP_TYPES},
    {"file", FIELD(KEY_TEXT, Prop, file), "its picture, relative to the scene", .excludes = "rows"},
    {"size", FIELD(KEY_FEWER_OR_MORE, Prop, size), "metres along its longer side, or [width, height, depth]",
     "1", .item = SIZE_FORMS},
    {"position", FIELD(KEY_POINT, Prop, place.position), "where it is, in metres", "[0, 0, 0]",
     .excludes = "instances"},
    PLACE_KEYS(Prop, place.),
    {"instances", FIELD(KEY_LIST, Prop, instances),
     "several positions, or objects that also have their own gravity, facing, rotation or scale",
     .excludes = "position", .low = 1, ITEMS(PropPlace, &KEY_POINT_OR_PLACE, .item = INSTANCE_FORMS)},
    {"repeat", FIELD(KEY_LIST, Prop, repeat), "copies in a row; a second item makes rows of rows", .high = 3,
     ITEMS(PropRepeat, &KEY_OBJECT, .keys = REPEAT_KEYS)},
    {"material", FIELD(KEY_CHOICE, Prop, material), "what it is drawn as", "\"stone\"",
     .choices = MATERIAL_NAMES},
    {"shade", FIELD(KEY_NUMBER, Prop, shade), "added to its tone; positive is darker", "0", .low = -1,
     .high = 1},
    {"wash", FIELD(KEY_COLOR, Prop, wash), "a colour printed under its ink, where it has no other",
     "\"#fff\""},
    {0},
};

static bool check_rows(KeyReader *reader, const Prop *prop) {
  int width = prop->rows.items[0].count;
  for (int y = 1; y < prop->rows.count; y++) {
    if (prop->rows.items[y].count == width) continue;
    key_enter(reader, ".rows[%d]", y);
    return key_fail(reader, "has %d values, but the first row has %d", prop->rows.items[y].count, width);
  }
  return width * prop->rows.count <= SPRITE_PIXEL_LIMIT ||
         key_fail(reader, "the rows have more than the limit of %d values", SPRITE_PIXEL_LIMIT);
}

static bool check_places(KeyReader *reader, const Prop *prop) {
  Double3 reach = double3(0, 0, 0);
  array_each (repeat, &prop->repeat)
    for (int axis = 0; axis < 3; axis++)
      reach.raw[axis] += fabs(repeat->step.raw[axis]) * (repeat->count - 1);
  if (fmax(reach.x, fmax(reach.y, reach.z)) > COORDINATE_LIMIT_M)
    return key_fail(reader, "\"repeat\" reaches further than the limit of %g km", COORDINATE_LIMIT_M / 1000);
  for (int i = 0; i < int_max(prop->instances.count, 1); i++) {
    PropPlace place = prop_instance(prop, i);
    Double3 gravity = isnan(place.gravity.x) ? double3(0, -1, 0) : place.gravity;
    if (!(double3_length(double3_cross(gravity, place.facing)) < 1e-3)) continue;
    if (prop->instances.count) key_enter(reader, ".instances[%d]", i);
    return key_fail(reader, "it cannot face along its gravity; to lay it on a floor or a ceiling, give it a "
                            "\"gravity\" that runs along that, such as \"+z\"");
  }
  return true;
}

bool finish_prop(KeyReader *reader, const cJSON *json, void *target) {
  Prop *prop = target;
  prop->source = json;
  if (!prop->file && !prop->rows.count)
    return key_fail(reader, "give it a \"file\"%s", prop->type == PROP_RELIEF ? " or \"rows\"" : "");
  const char *thickness = prop->type == PROP_TERRAIN ? "height" : "depth";
  if (!isnan(prop->size[1]) && json_get(json, thickness))
    return key_fail(reader, "a size of three numbers already gives its \"%s\"; keep one", thickness);
  return (!prop->rows.count || check_rows(reader, prop)) && check_places(reader, prop);
}

bool finish_props(KeyReader *reader, const cJSON *json, void *target) {
  (void)json;
  double count = 0;
  array_each (prop, (PropList *)target) count += prop_placement_count(prop);
  return count <= PLACEMENT_LIMIT ||
         key_fail(reader, "they stand in %.0f places, and the limit is %d", count, PLACEMENT_LIMIT);
}
