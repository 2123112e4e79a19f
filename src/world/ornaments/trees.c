
#include "world/ornaments/foliage.h"

const char *const SPECIES_NAMES[SPECIES_COUNT + 1] = {"fig", "palm", "fir", "cypress", "bare"};

static float trunk_radius(Room room) { return 0.04F + 0.029F * room.height_m; }

// From a spreading foot to `top`, with a crook in it.
static void trunk(const Plant *plant, vec3s top, float top_radius, float crook) {
  vec3s bend = plant_stray(plant, glms_vec3_scale(top, 0.6F), crook);
  vec3s path[] = {glms_vec3_zero(), float3(0, 0.06F * top.y, 0),
                  glms_vec3_mul(bend, float3(0.2F, 0.4F, 0.2F)), bend, top};
  plant_bough(plant, path, COUNT_OF(path), 1.35F * trunk_radius(plant->room), top_radius);
}

// Bowed downward, as a branch leaves its fork level and turns up to the light.
static void branch(const Plant *plant, vec3s from, vec3s to, float from_radius, float to_radius) {
  float length = glms_vec3_distance(from, to);
  vec3s elbow = float3_along(glms_vec3_center(from, to), AXIS_Y, -0.1F * length);
  vec3s path[] = {from, plant_stray(plant, elbow, 0.16F * length), to};
  plant_bough(plant, path, COUNT_OF(path), from_radius, to_radius);
}

static void fig(Plant *plant) {
  enum { LIMBS = 4, TWIGS = 4, LEAVES = 9 };
  Room room = plant->room;
  float leaf = glm_clamp(0.36F * room.radius_m, 0.3F, 0.8F), girth = trunk_radius(room);
  float spread = room.radius_m - 0.6F * leaf, depth = fminf(0.4F * room.height_m, 1.5F * spread);
  float first_bearing = dice_float(plant->dice, 0, TURN);
  plant->heart = float3(0, room.height_m - 0.6F * leaf - depth, 0);
  vec3s fork = plant_stray(plant, float3(0, 0.72F * plant->heart.y, 0), 0.08F * spread);
  trunk(plant, float3_along(fork, AXIS_Y, girth), 0.6F * girth, 0.1F * spread);
  for (int limb = 0; limb < LIMBS; limb++) {
    vec3s tips[TWIGS], knot = glms_vec3_scale(fork, 0.4F);
    for (int twig = 0; twig < TWIGS; twig++) {
      float bearing = first_bearing + TURN * ((float)limb + 0.45F * (float)(twig % 2)) / LIMBS;
      vec3s out = float3_aim(bearing, asinf(((float)twig + 0.22F * (float)limb + 0.2F) / TWIGS));
      tips[twig] =
          glms_vec3_muladd(plant_stray(plant, out, 0.1F), float3(spread, depth, spread), plant->heart);
      knot = float3_along(knot, tips[twig], 0.6F / TWIGS);
    }
    branch(plant, fork, knot, 0.46F * girth, 0.3F * girth);
    for (int twig = 0; twig < TWIGS; twig++) {
      vec3s path[] = {knot, tips[twig]};
      plant_bough(plant, path, COUNT_OF(path), 0.22F * girth, 0.08F * girth);
      plant_spray(plant, knot, tips[twig], LEAVES, leaf);
    }
  }
}

static void palm(Plant *plant) {
  enum { FRONDS = 15, PAIRS = 12 };
  Room room = plant->room;
  float length = fminf(1.15F * room.radius_m, 0.55F * room.height_m);
  plant->heart = plant_stray(plant, float3(0, room.height_m - 0.75F * length, 0), 0.12F * room.radius_m);
  trunk(plant, float3_along(plant->heart, AXIS_Y, 0.14F * length), 0.45F * trunk_radius(room),
        0.12F * length);
  for (int i = 0; i < FRONDS; i++) {
    float age = (float)i / (FRONDS - 1), sag = dice_float(plant->dice, 1.1F, 1.5F);
    plant_frond(plant,
                (Arc){plant->heart, GOLDEN_ANGLE * (float)i, glm_lerp(1.5F, -0.05F, age), sag,
                      length * glm_lerp(0.9F, 1.05F, age), 0.46F * length},
                PAIRS, 0.5F);
  }
}

static void fir(Plant *plant) {
  enum { TIERS = 8, BOUGHS = 5 };
  Room room = plant->room;
  vec3s stem[] = {glms_vec3_zero(), float3(0, room.height_m, 0)};
  plant->heart = float3(0, 0.2F * room.height_m, 0);
  plant_bough(plant, stem, COUNT_OF(stem), 0.8F * trunk_radius(room), 0.01F);
  for (int tier = 0; tier < TIERS; tier++) {
    float t = (float)tier / (TIERS - 1), level = glm_lerp(0.27F, 0.93F, t * (1.25F - 0.25F * t));
    for (int i = 0; i < BOUGHS; i++) {
      float length = room.radius_m * glm_lerp(1.05F, 0.25F, t) * dice_float(plant->dice, 0.85F, 1.1F);
      float bearing =
          TURN * ((float)i + 0.5F * (float)tier + dice_float(plant->dice, -0.15F, 0.15F)) / BOUGHS;
      plant_frond(plant,
                  (Arc){float3(0, level * room.height_m, 0), bearing, glm_lerp(0.1F, 0.6F, t), 1.0F, length,
                        0.12F * room.height_m + 0.36F * length},
                  8 - tier * 2 / 3, 0.85F);
    }
  }
}

static void cypress(Plant *plant) {
  enum { TONGUES = 120 };
  Room room = plant->room;
  float radius = fminf(room.radius_m, 0.16F * room.height_m), length = 0.17F * room.height_m;
  float foot = 0.12F * room.height_m;
  vec3s stem[] = {glms_vec3_zero(), float3(0, room.height_m - length / 2, 0)};
  plant_bough(plant, stem, COUNT_OF(stem), 0.7F * trunk_radius(room), 0.02F);
  for (int i = 0; i < TONGUES; i++) {
    float even = (float)i / (TONGUES - 1), t = even * (0.7F + 0.3F * even), bearing = GOLDEN_ANGLE * (float)i;
    float out = 0.75F * radius * sinf(GLM_PIf * powf(t, 0.55F));
    plant->heart = float3(0, glm_lerp(foot, room.height_m - length, t), 0);
    vec3s outward = float3_aim(bearing, 0), stalk = float3_along(plant->heart, outward, out + 0.02F);
    vec3s heading = plant_stray(plant, float3_aim(bearing, glm_lerp(1.0F, 1.45F, powf(t, 0.3F))), 0.13F);
    plant_leaf(plant, (Leaf){stalk, glms_vec3_normalize(heading), plant_stray(plant, outward, 0.5F), length,
                             0.33F * length, .minor = false});
  }
}

// A crooked branch, and all that grows from it.
static void ramify(const Plant *plant, vec3s from, vec3s heading, float length, float radius, int forks) {
  vec3s to = float3_along(from, heading, length);
  branch(plant, from, to, radius, forks ? 0.74F * radius : 0.4F * radius);
  mat3s frame = float3_frame(heading, plant_stray(plant, glms_vec3_zero(), 1));
  for (int i = 0; i < 2 && forks; i++) {
    vec3s onward =
        glms_mat3_mulv(frame, float3_aim(GLM_PIf * (float)i, dice_float(plant->dice, 0.5F, 1.05F)));
    ramify(plant, float3_along(to, heading, -radius),
           glms_vec3_normalize(float3_along(onward, AXIS_Y, onward.y < 0 ? 0.7F : 0.08F)),
           length * dice_float(plant->dice, 0.68F, 0.9F), 0.74F * radius, forks - 1);
  }
}

static void bare(Plant *plant) {
  enum { LIMBS = 3, FORKS = 4 };
  Room room = plant->room;
  float girth = trunk_radius(room), length = 0.22F * room.radius_m + 0.13F * room.height_m;
  float level = fmaxf(0.33F * room.height_m, room.height_m - 3 * length);
  vec3s fork = plant_stray(plant, float3(0, level, 0), 0.1F * room.radius_m);
  trunk(plant, fork, 0.5F * girth, 0.12F * room.radius_m);
  for (int i = 0; i < LIMBS; i++)
    ramify(plant, float3_along(fork, AXIS_Y, -girth),
           float3_aim(GOLDEN_ANGLE * (float)i, 0.4F + 0.35F * (float)i), length, 0.45F * girth, FORKS);
}

Species ornament_species(Room room, Dice *dice) {
  static const Species NARROW[] = {SPECIES_CYPRESS, SPECIES_CYPRESS, SPECIES_FIR};
  static const Species BROAD[] = {SPECIES_FIG, SPECIES_FIG,  SPECIES_FIG,     SPECIES_PALM, SPECIES_PALM,
                                  SPECIES_FIR, SPECIES_BARE, SPECIES_CYPRESS, SPECIES_FIG};
  if (room.radius_m < 0.24F * room.height_m) return NARROW[dice_int(dice, 0, COUNT_OF(NARROW) - 1)];
  return BROAD[dice_int(dice, 0, COUNT_OF(BROAD) - 1)];
}

void ornament_tree(Builder builder, Species species, Room room, Dice *dice) {
  static void (*const GROW[SPECIES_COUNT])(Plant *) = {fig, palm, fir, cypress, bare};
  Plant plant = plant_begin(builder_spun(builder, AXIS_Y, dice_float(dice, 0, TURN)), room, dice);
  GROW[species](&plant);
  plant_end(&plant);
}
