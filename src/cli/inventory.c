#include "cli/inventory.h"

#include "base/json.h"
#include "world/handbuilt/hall.h"

enum { MILLIMETRES = 3 };

static void put_text(cJSON *json, const char *name, const char *text) {
  cJSON_AddStringToObject(json, name, text);
}

static cJSON *place_json(Int3 hall, vec3s within) {
  return json_double3(double3_add(world_hall_origin(hall), double3_from_float(within)), MILLIMETRES);
}

static cJSON *named(Id id) {
  cJSON *json = cJSON_CreateObject();
  put_text(json, "id", id_text(id).text);
  return json;
}

// A hand-built piece is described as its scene has it.
static cJSON *piece_json(const Scene *scene, const HandHall *hall, int index) {
  const cJSON *written =
      cJSON_GetArrayItem(json_get(scene->source, "halls"), (int)(hall - scene->world.handbuilt.items));
  const HandPiece *piece = &hall->pieces.items[index];
  cJSON *json = named((Id){.hall = hall->at, .index = index});
  json_put(json, "kind",
           cJSON_Duplicate(json_get(cJSON_GetArrayItem(json_get(written, "pieces"), index), "type"), false));
  if (piece->name) put_text(json, "name", piece->name);
  return json;
}

static cJSON *feature_json(const Scene *scene, const Plan *plan, int index) {
  const HandHall *by_hand = hand_hall_find(&scene->world, plan->at);
  if (by_hand) return piece_json(scene, by_hand, index);
  const Feature *feature = &plan->features.items[index];
  cJSON *json = named((Id){.hall = plan->at, .index = index});
  put_text(json, "kind", KIND_NAMES[feature->kind]);
  cJSON_AddNumberToObject(json, "orientation", feature->orientation);
  put_text(json, "up", DIRECTION_NAMES[orientation_direction(feature->orientation, PLUS_Y)]);
  put_text(json, "facing", DIRECTION_NAMES[orientation_direction(feature->orientation, PLUS_Z)]);
  json_put(json, "from", place_json(plan->at, voxels_to_metres(feature->box.low)));
  json_put(json, "to", place_json(plan->at, voxels_to_metres(feature->box.high)));
  return json;
}

static cJSON *inhabitant_json(Inhabitant person) {
  cJSON *json = named(person.id);
  put_text(json, "activity", ACTIVITY_NAMES[person.activity]);
  put_text(json, "load", LOAD_NAMES[person.load]);
  put_text(json, "up", DIRECTION_NAMES[person.up]);
  json_put(json, "position", place_json(person.id.hall, person.position));
  json_put(json, "height", json_rounded(person.height_m, MILLIMETRES));
  if (person.feature != NO_FEATURE)
    put_text(json, "on", id_text((Id){.hall = person.id.hall, .index = person.feature}).text);
  return json;
}

cJSON *inventory_hall(const Scene *scene, Int3 at, double time_s) {
  const World *world = &scene->world;
  const HandHall *by_hand = world_has_hall(world, at) ? hand_hall_find(world, at) : NULL;
  Plan *plan = plan_create(world, at);
  Crowd *crowd = crowd_create(world, plan, scene->loop_s);
  cJSON *json = cJSON_CreateObject();
  json_put(json, "at", cJSON_CreateIntArray(at.raw, 3));
  put_text(json, "character",
           by_hand                     ? "hand_built"
           : world_has_hall(world, at) ? CHARACTER_NAMES[plan->character]
                                       : "none");
  cJSON *walls = json_section(json, "walls");
  for (Direction side = 0; side < DIRECTION_COUNT; side++)
    put_text(walls, DIRECTION_NAMES[side], WALL_STYLE_NAMES[plan->walls[side].style]);
  cJSON *features = cJSON_AddArrayToObject(json, "features"),
        *inhabitants = cJSON_AddArrayToObject(json, "inhabitants");
  for (int i = 0; i < (by_hand ? by_hand->pieces.count : plan->features.count); i++)
    if (!plan_omits(world, plan, i)) cJSON_AddItemToArray(features, feature_json(scene, plan, i));
  for (int i = 0; i < crowd_count(crowd); i++)
    cJSON_AddItemToArray(inhabitants, inhabitant_json(crowd_describe(crowd, i, time_s)));
  crowd_destroy(crowd);
  plan_destroy(plan);
  return json;
}

static void put_details(cJSON *json, const Scene *scene, const AtlasHall *hall, Id id, double time_s) {
  put_text(json, "id", id_text(id).text);
  if (!id.person) json_put(json, "feature", feature_json(scene, hall->plan, id.index));
  for (int i = 0; id.person && i < crowd_count(hall->crowd); i++) {
    Inhabitant person = crowd_describe(hall->crowd, i, time_s);
    if (person.id.index == id.index) json_put(json, "person", inhabitant_json(person));
  }
}

cJSON *inventory_hit(const Scene *scene, Atlas *atlas, Hit hit, double time_s) {
  static const char *const THINGS[] = {[THING_NONE] = "nothing",
                                       [THING_WALL] = "wall",
                                       [THING_FEATURE] = "feature",
                                       [THING_PERSON] = "person",
                                       [THING_PROP] = "prop"};
  cJSON *json = cJSON_CreateObject();
  put_text(json, "what", THINGS[hit.thing]);
  if (hit.thing == THING_NONE) return json;
  if (hit.thing == THING_PROP)
    cJSON_AddNumberToObject(json, "prop", hit.prop);
  else
    json_put(json, "hall", cJSON_CreateIntArray(hit.id.hall.raw, 3));
  if (hit.thing == THING_FEATURE || hit.thing == THING_PERSON)
    put_details(json, scene, atlas_hall(atlas, hit.id.hall), hit.id, time_s);
  json_put(json, "position", json_double3(hit.position, MILLIMETRES));
  json_put(json, "normal", json_double3(hit.normal, MILLIMETRES));
  json_put(json, "distance", json_rounded(hit.distance, MILLIMETRES));
  put_text(json, "material", MATERIAL_NAMES[hit.material]);
  return json;
}
