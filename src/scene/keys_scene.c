// The top of the table.
#include "scene/keys.h"
#include "world/handbuilt/hall.h"

static bool finish_scene(KeyReader *reader, const cJSON *json, void *target) {
  Scene *scene = target;
  if (!json_get(json, "fog"))
    scene->fog = scene->camera.projection.kind == PROJECTION_PERSPECTIVE ? FOG_USUAL : FOG_NONE;
  if (isinf(scene->fog.end) && scene->world.extent == EXTENT_ENDLESS) {
    key_enter(reader, "world.extent");
    return key_fail(reader,
                    "with no fog an endless world has no end to draw to; keep a box of halls, such as "
                    "[[0, 0, 0], [1, 0, 1]], or give the scene a \"fog\"");
  }
  Int3 sides = int3_sub(int3_add(scene->world.last_hall, int3(1, 1, 1)), scene->world.first_hall);
  double halls = (double)sides.x * sides.y * sides.z;
  if (isinf(scene->fog.end) && scene->world.extent == EXTENT_BOX && halls > UNFOGGED_HALL_LIMIT) {
    key_enter(reader, "world.extent");
    return key_fail(reader,
                    "with no fog all %.0f halls would be drawn, and the limit is %d; keep fewer, or give the "
                    "scene a \"fog\"",
                    halls, UNFOGGED_HALL_LIMIT);
  }
  if (!finish_camera(reader, scene)) return false;
  array_each (key, &scene->camera.path) scene->cubism.used |= key->value.cubism > 0;
  return true;
}

static bool finish_version(KeyReader *reader, const cJSON *json, void *target) {
  (void)json;
  return *(int *)target == SCENE_VERSION ||
         key_fail(reader, "this program reads version %d; a later scene needs a later program",
                  SCENE_VERSION);
}

static const Key SCENE_KEYS[] = {
    {"$schema", FIELD(KEY_TEXT, Scene, schema), "where an editor finds scene.schema.json"},
    {"version", FIELD(KEY_INT, Scene, version), "version of the scene format", "1", .finish = finish_version},
    {"seed", FIELD(KEY_SEED, Scene, world.seed),
     "chooses the halls: a whole number of up to 64 bits, or any text", "1953"},
    {"image", FIELD(KEY_OBJECT, Scene, image), "the sheet and the file", .keys = IMAGE_KEYS,
     .finish = finish_image},
    {"fps", FIELD(KEY_NUMBER, Scene, fps), "frames a second", "24", .low = 0.001, .high = 1000},
    {"shutter", FIELD(KEY_NUMBER, Scene, shutter), "share of each frame over which motion is blurred", "0",
     .high = 1},
    {"camera", FIELD(KEY_OBJECT, Scene, camera), "the lens and its path", .keys = CAMERA_KEYS},
    {"style", FIELD(KEY_OBJECT, Scene, style), "how the halls are drawn", .keys = STYLE_KEYS},
    {"fog", FIELD(KEY_FOG, Scene, fog),
     "where lines die away, or false; by default 20 to 34 m in perspective, and none in parallel"},
    {"lights", FIELD(KEY_LIST, Scene, lights), "local lamps and beams", .high = LIGHT_LIMIT,
     ITEMS(Light, &KEY_OBJECT, .keys = LIGHT_KEYS, .finish = finish_light)},
    {"cubism", FIELD(KEY_OBJECT, Scene, cubism), "breaks space into cells, each seen by its own camera",
     "{\"strength\": 0}", .keys = CUBISM_KEYS},
    {"world", FIELD(KEY_OBJECT, Scene, world), "what the halls hold", .keys = WORLD_KEYS},
    {"halls", FIELD(KEY_LIST, Scene, world.handbuilt),
     "hand-built halls, or the names of files that hold one each", .high = HAND_HALLS_LIMIT,
     .finish = finish_halls, ITEMS(HandHall, &KEY_HALL, .keys = HALL_KEYS, .finish = finish_hall)},
    {"props", FIELD(KEY_LIST, Scene, props), "your own objects", .finish = finish_props,
     ITEMS(Prop, &KEY_OBJECT, .keys = PROP_KEYS, .finish = finish_prop)},
    {0},
};

const Key SCENE_KEY = {.type = &KEY_OBJECT, .keys = SCENE_KEYS, .finish = finish_scene};
