#include "mesh/shapes.h"
#include "mesh/tube.h"
#include "world/ornaments/foliage.h"

// A turned outline of (radius, height), one unit high, that ends inside the mouth or at the top of a lid.
typedef struct {
  int count;
  float outline[20][2];
  unsigned fine_only; // a bit for each point that the coarse version leaves out
} Vessel;

// clang-format off
static const Vessel KRATER = {16, {{0.2F, 0}, {0.2F, 0.05F}, {0.1F, 0.1F}, {0.065F, 0.18F}, {0.1F, 0.25F},
    {0.21F, 0.3F}, {0.28F, 0.38F}, {0.3F, 0.48F}, {0.26F, 0.52F}, {0.26F, 0.7F}, {0.3F, 0.86F}, {0.39F, 0.96F},
    {0.39F, 1}, {0.31F, 1}, {0.2F, 0.8F}, {0, 0.8F}}, 0x6536};
static const Vessel AMPHORA = {15, {{0.17F, 0}, {0.17F, 0.04F}, {0.09F, 0.1F}, {0.19F, 0.25F}, {0.27F, 0.42F},
    {0.3F, 0.56F}, {0.275F, 0.67F}, {0.2F, 0.75F}, {0.115F, 0.81F}, {0.11F, 0.89F}, {0.18F, 0.96F}, {0.18F, 1},
    {0.12F, 1}, {0.08F, 0.9F}, {0, 0.9F}}, 0x36aa};
static const Vessel LIDDED = {17, {{0.18F, 0}, {0.18F, 0.04F}, {0.08F, 0.09F}, {0.06F, 0.16F}, {0.17F, 0.25F},
    {0.25F, 0.37F}, {0.285F, 0.5F}, {0.28F, 0.6F}, {0.31F, 0.61F}, {0.31F, 0.66F}, {0.2F, 0.7F}, {0.11F, 0.77F},
    {0.035F, 0.86F}, {0.065F, 0.9F}, {0.068F, 0.94F}, {0.04F, 0.985F}, {0, 1}}, 0xadd6};
static const Vessel JAR = {13, {{0.27F, 0}, {0.26F, 0.07F}, {0.38F, 0.26F}, {0.46F, 0.46F}, {0.47F, 0.6F},
    {0.41F, 0.74F}, {0.3F, 0.83F}, {0.26F, 0.89F}, {0.34F, 0.94F}, {0.34F, 1}, {0.25F, 1}, {0.23F, 0.9F},
    {0, 0.9F}}, 0xd56};
static const Vessel FLOWERPOT = {7, {{0.36F, 0}, {0.52F, 0.8F}, {0.58F, 0.8F}, {0.59F, 1}, {0.5F, 1},
    {0.48F, 0.9F}, {0, 0.9F}}, 0x36};
// clang-format on

static const float SOIL_LEVEL = 0.9F; // in the jar and the flowerpot

static void turn_coarse(Builder builder, const vec2s *points, const Vessel *vessel) {
  vec2s profile[COUNT_OF(vessel->outline)];
  int count = 0;
  for (int i = 0; i < vessel->count; i++)
    if (!(vessel->fine_only >> i & 1)) profile[count++] = points[i];
  shape_lathe(builder_for(builder, DETAIL_COARSE), profile, count, 8);
}

// Cuts each gentle corner between long sides, so that a belly is round. Mouldings stay sharp.
static void turn_fine(Builder builder, const vec2s *points, const Vessel *vessel, float height) {
  vec2s profile[2 * COUNT_OF(vessel->outline)];
  int count = 0;
  for (int i = 0; i < vessel->count; i++) {
    vec2s back = glms_vec2_sub(points[int_max(i - 1, 0)], points[i]);
    vec2s on = glms_vec2_sub(points[int_min(i + 1, vessel->count - 1)], points[i]);
    bool gentle = glms_vec2_dot(glms_vec2_normalize(back), glms_vec2_normalize(on)) < -0.6F &&
                  glms_vec2_distance(back, on) > 0.17F * height;
    if (gentle) profile[count++] = glms_vec2_muladds(back, 0.25F, points[i]);
    profile[count++] = glms_vec2_muladds(on, gentle ? 0.25F : 0, points[i]);
  }
  shape_lathe(builder_for(builder, DETAIL_FINE), profile, count, 18);
}

// As tall as the room allows. Gives that height.
static float turn(Builder builder, const Vessel *vessel, Room room) {
  float height = room.height_m;
  for (int i = 0; i < vessel->count; i++) height = fminf(height, room.radius_m / vessel->outline[i][0]);
  builder = builder_new_part(builder_in(builder, MATERIAL_STONE));
  vec2s points[COUNT_OF(vessel->outline)];
  for (int i = 0; i < vessel->count; i++)
    points[i] = float2(height * vessel->outline[i][0], height * vessel->outline[i][1]);
  turn_fine(builder, points, vessel, height);
  turn_coarse(builder, points, vessel);
  return height;
}

static void amphora_handles(Builder builder, float height) {
  static const float CURVE[][2] = {
      {0.26F, 0.66F}, {0.295F, 0.78F}, {0.27F, 0.88F}, {0.19F, 0.91F}, {0.1F, 0.87F}};
  builder = builder_for(builder_new_part(builder_in(builder, MATERIAL_STONE)), DETAIL_FINE);
  for (int side = -1; side <= 1; side += 2) {
    vec3s path[COUNT_OF(CURVE)];
    for (int i = 0; i < COUNT_OF(CURVE); i++)
      path[i] = float3((float)side * height * CURVE[i][0], height * CURVE[i][1], 0);
    tube_taper(builder, path, COUNT_OF(path), 0.02F * height, 0.028F * height, (Facets){5, 2});
  }
}

void ornament_urn(Builder builder, Room room, Dice *dice) {
  enum { URN_COUNT = 3 };
  static const Vessel *const URNS[URN_COUNT] = {&KRATER, &AMPHORA, &LIDDED};
  const Vessel *vessel = URNS[dice_int(dice, 0, URN_COUNT - 1)];
  float block = 0.14F * room.height_m, half = fminf(0.7F * room.radius_m, 0.21F * room.height_m);
  shape_open_box(builder_new_part(builder_in(builder, MATERIAL_STONE)), float3(-half, 0, -half),
                 float3(half, block, half), 1U << MINUS_Y);
  builder = builder_at(builder, float3(0, block, 0));
  float height = turn(builder, vessel, (Room){0.92F * room.radius_m, room.height_m - block});
  if (vessel == &AMPHORA) amphora_handles(builder, height);
}

static void daisy(const Plant *plant, vec3s at, vec3s facing, float radius) {
  enum { PETALS = 9 };
  Plant pale = *plant;
  pale.builder.shade -= 0.4F;
  mat3s frame = float3_frame(facing, AXIS_Y);
  for (int i = 0; i < PETALS; i++)
    plant_leaf(&pale, (Leaf){at, glms_mat3_mulv(frame, float3_aim(TURN * (float)i / PETALS, 0.15F)), facing,
                             radius, 0.39F * radius, .minor = false});
  vec2s eye[] = {float2(0.3F * radius, 0.1F * radius), float2(0, 0.22F * radius)};
  shape_lathe(builder_turned(builder_at(builder_in(plant->builder, MATERIAL_SOIL), at), frame), eye, 2, 6);
}

static void daisies(Builder builder, Room room, Dice *dice) {
  enum { FLOWERS = 4 };
  Plant plant = plant_begin(builder, room, dice);
  float first_bearing = dice_float(dice, 0, TURN), radius = 0.46F * room.radius_m;
  plant.heart = float3(0, -0.1F, 0);
  for (int i = 0; i < FLOWERS; i++) {
    float bearing = first_bearing + GOLDEN_ANGLE * (float)i;
    vec3s head = float3_along(float3(0, (room.height_m - radius) * (1 - 0.15F * (float)i), 0),
                              float3_aim(bearing, 0), room.radius_m * (0.25F + 0.13F * (float)i));
    vec3s path[] = {glms_vec3_zero(), glms_vec3_mul(head, float3(0.3F, 0.65F, 0.3F)), head};
    plant_bough(&plant, path, COUNT_OF(path), 0.02F, 0.01F);
    daisy(&plant, head, float3_aim(bearing, 0.5F), radius);
    plant_leaf(&plant, (Leaf){glms_vec3_scale(path[1], 0.4F), float3_aim(bearing + 1, 0.45F), AXIS_Y,
                              0.8F * room.radius_m, 0.36F * room.radius_m, .minor = true});
  }
  plant_end(&plant);
}

void ornament_pot(Builder builder, Room room, Dice *dice) {
  bool flowers = dice_percent(dice, 35);
  float soil = SOIL_LEVEL * turn(builder, flowers ? &JAR : &FLOWERPOT,
                                 (Room){0.7F * room.radius_m, (flowers ? 0.45F : 0.33F) * room.height_m});
  room.height_m -= soil;
  (flowers ? daisies : ornament_shrub)(builder_at(builder, float3(0, soil, 0)), room, dice);
}
