#include "world/ornaments/foliage.h"

static void bush(const Plant *plant) {
  enum { STEMS = 6, LEAVES = 7 };
  Room room = plant->room;
  float leaf = glm_clamp(0.55F * room.radius_m, 0.2F, 0.4F);
  vec3s reach = float3(room.radius_m - leaf / 2, room.height_m - leaf / 2, room.radius_m - leaf / 2);
  for (int i = 0; i < STEMS; i++) {
    vec3s out = float3_aim(GOLDEN_ANGLE * (float)i, asinf(glm_lerp(0.98F, 0.3F, (float)i / (STEMS - 1))));
    vec3s tip = glms_vec3_mul(out, reach);
    vec3s path[] = {glms_vec3_mul(tip, float3(0.15F, 0, 0.15F)),
                    glms_vec3_mul(tip, float3(0.35F, 0.45F, 0.35F)), tip};
    plant_bough(plant, path, COUNT_OF(path), 0.018F, 0.008F);
    plant_spray(plant, path[1], tip, LEAVES, leaf);
  }
}

// One of the arcs that spring from the root like a fountain, from the upright at 0 to the outermost at 1.
static Arc fountain(const Plant *plant, int i, int count, float sag, float width) {
  float t = (float)i / (float)(count - 1), bearing = GOLDEN_ANGLE * (float)i;
  float length = glm_lerp(1.1F * plant->room.height_m, 1.35F * plant->room.radius_m, 0.5F * t);
  length *= dice_float(plant->dice, 0.8F, 1.1F);
  return (Arc){glms_vec3_scale(float3_aim(bearing, 0), 0.05F * t),
               bearing,
               glm_lerp(1.55F, 0.95F, t),
               sag * glm_lerp(0.6F, 1, t),
               length,
               width * length};
}

static void fern(const Plant *plant) {
  enum { FRONDS = 7, PAIRS = 7 };
  for (int i = 0; i < FRONDS; i++) plant_frond(plant, fountain(plant, i, FRONDS, 1.7F, 0.42F), PAIRS, 0.45F);
}

static void agave(const Plant *plant) {
  enum { BLADES = 14 };
  for (int i = 0; i < BLADES; i++) plant_blade(plant, fountain(plant, i, BLADES, 0.9F, 0.19F));
}

void ornament_shrub(Builder builder, Room room, Dice *dice) {
  static void (*const GROW[])(const Plant *) = {bush, bush, fern, agave};
  Plant plant = plant_begin(builder_spun(builder, AXIS_Y, dice_float(dice, 0, TURN)), room, dice);
  plant.heart = float3(0, -0.1F, 0);
  GROW[dice_int(dice, 0, COUNT_OF(GROW) - 1)](&plant);
  plant_end(&plant);
}

void ornament_grass(Builder builder, Room room, Dice *dice) {
  Plant plant = plant_begin(builder_spun(builder, AXIS_Y, dice_float(dice, 0, TURN)), room, dice);
  plant.heart = float3(0, -0.1F, 0);
  for (int i = 0, blades = dice_int(dice, 4, 6); i < blades; i++)
    plant_blade(&plant, fountain(&plant, i, blades, 0.8F, 0.1F));
  plant_end(&plant);
}
