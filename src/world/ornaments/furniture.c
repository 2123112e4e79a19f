#include "base/float3.h"
#include "mesh/shapes.h"
#include "mesh/tube.h"
#include "world/ornaments/ornaments.h"
#include "world/people/role.h"
#include "world/people/wares.h"
#include "world/places.h"

static const float SEAT_BACK_M = -0.22F, SEAT_FRONT_M = 0.2F; // from the sitter's place
static const float BACKREST_M = 0.95F, BACKREST_RAKE_M = 0.07F;
static const float TABLE_HALF_LENGTH_M = 0.8F, TABLE_HALF_WIDTH_M = 0.48F;
static const float BOARD_M = 0.05F;

static void board(Builder builder, vec3s from, vec3s to, float width, float height) {
  shape_beam(builder_new_part(builder), from, to, AXIS_Y, width, height);
}

static void post(Builder builder, vec3s from, vec3s to, float thickness) {
  shape_beam(builder_new_part(builder), from, to, AXIS_Z, thickness, thickness);
}

// A chair, or a settle if it is long.
static void joined_seat(Builder builder, float half_length, float timber) {
  float under = SEAT_M - BOARD_M, back = SEAT_BACK_M - timber / 2, front = SEAT_FRONT_M - timber;
  float middle = (SEAT_BACK_M + SEAT_FRONT_M) / 2, inset = half_length - 0.7F * timber;
  builder = builder_in(builder, MATERIAL_WOOD);
  board(builder, float3(-half_length, SEAT_M - BOARD_M / 2, middle),
        float3(half_length, SEAT_M - BOARD_M / 2, middle), SEAT_FRONT_M - SEAT_BACK_M, BOARD_M);
  for (int side = -1; side <= 1; side += 2) {
    float x = (float)side * inset;
    post(builder, float3(x, 0, front), float3(x, under, front), timber);
    post(builder, float3(x, 0, back), float3(x, SEAT_M, back), timber);
    post(builder, float3(x, under, back), float3(x, BACKREST_M, back - BACKREST_RAKE_M), timber);
    board(builder_for(builder, DETAIL_FINE), float3(x, 0.16F, back), float3(x, 0.16F, front), timber / 2,
          0.7F * timber);
  }
  for (int rail = 0; rail < 2; rail++) {
    float t = rail ? 0.88F : 0.5F, y = glm_lerp(under, BACKREST_M, t), z = back - BACKREST_RAKE_M * t;
    board(builder, float3(-inset, y, z), float3(inset, y, z), timber / 2, 0.09F);
  }
}

// A slab on two scrolled supports.
static void stone_seat(Builder builder, float half_length) {
  const float slab = 0.11F, under = SEAT_M - slab, thickness = 0.16F;
  const vec2s support[] = {float2(-0.17F, 0),     float2(0.2F, 0),      float2(0.2F, 0.07F),
                           float2(0.12F, 0.17F),  float2(0.2F, under),  float2(-0.17F, under),
                           float2(-0.09F, 0.17F), float2(-0.17F, 0.07F)};
  builder = builder_in(builder, MATERIAL_STONE);
  shape_box(builder_new_part(builder), float3(-half_length, under, SEAT_BACK_M - 0.04F),
            float3(half_length, SEAT_M, SEAT_FRONT_M));
  for (int side = -1; side <= 1; side += 2) {
    float middle = (float)side * (half_length - 1.4F * thickness);
    shape_extrude(builder_new_part(builder_spun(builder, AXIS_Y, TURN / 4)), support, COUNT_OF(support),
                  middle - thickness / 2, middle + thickness / 2);
  }
}

void ornament_bench(Builder builder, float length_m, Dice *dice) {
  if (dice_percent(dice, 55))
    stone_seat(builder, length_m / 2);
  else
    joined_seat(builder, length_m / 2, 0.07F);
}

Chair ornament_table_chair(int chair) {
  if (chair == 0) return (Chair){float3(-TABLE_HALF_LENGTH_M - TABLE_AHEAD_M, 0, 0), AXIS_X};
  float side = chair == 1 ? 1 : -1;
  return (Chair){float3(0.08F - 0.16F * side, 0, side * (TABLE_HALF_WIDTH_M + TABLE_AHEAD_M)),
                 float3(0, 0, -side)};
}

static void lay(Builder builder, Ware ware, float x, float z) {
  builder = builder_at(builder, float3(x, TABLE_M, z));
  ware_build(builder_for(builder, DETAIL_FINE), ware, ware == WARE_CUP ? 7 : 12);
  if (ware != WARE_CUP) ware_build(builder_for(builder, DETAIL_COARSE), ware, 6);
}

static void loaf(Builder builder) {
  static const float GIRTHS[] = {0, 0.04F, 0.058F, 0.058F, 0.04F, 0},
                     RUNS[] = {0, 0.03F, 0.12F, 0.24F, 0.33F, 0.36F};
  Hoop hoops[COUNT_OF(GIRTHS)];
  for (int i = 0; i < COUNT_OF(hoops); i++)
    hoops[i] = (Hoop){float3(0, 0.08F + 0.25F * RUNS[i], RUNS[i] - 0.12F), float3(GIRTHS[i], 0, 0),
                      float3(0, GIRTHS[i], 0), RUNS[i]};
  tube_skin(builder_new_part(builder_in(builder, MATERIAL_PLASTER)), hoops, COUNT_OF(hoops), (Facets){6, 1});
}

void ornament_table(Builder builder, Dice *dice) {
  const float leg = 0.07F, level = TABLE_M - BOARD_M / 2;
  Builder wood = builder_in(builder, MATERIAL_WOOD);
  board(builder_in(builder, MATERIAL_PLASTER), float3(-TABLE_HALF_LENGTH_M, level, 0),
        float3(TABLE_HALF_LENGTH_M, level, 0), 2 * TABLE_HALF_WIDTH_M, BOARD_M);
  for (int corner = 0; corner < 4; corner++) {
    vec3s foot = float3((corner & 1 ? 1 : -1) * (TABLE_HALF_LENGTH_M - 1.3F * leg), 0,
                        (corner & 2 ? 1 : -1) * (TABLE_HALF_WIDTH_M - 1.3F * leg));
    post(wood, foot, float3_along(foot, AXIS_Y, TABLE_M - BOARD_M), leg);
  }
  for (int i = 0; i < TABLE_CHAIRS; i++) {
    Chair chair = ornament_table_chair(i);
    Builder place = builder_turned(builder_at(builder, chair.at), float3_frame(AXIS_Y, chair.facing));
    joined_seat(place, 0.23F, 0.045F);
    lay(place, WARE_PLATE, 0, TABLE_AHEAD_M + 0.19F);
    lay(place, WARE_CUP, -0.2F, TABLE_AHEAD_M + 0.34F);
  }
  lay(builder, WARE_BOTTLE, dice_float(dice, -0.05F, 0.05F) + 0.08F, 0);
  lay(builder, WARE_BOWL, 0.56F, 0.1F);
  loaf(builder_spun(builder_at(builder, float3(0.56F, TABLE_M, 0.1F)), AXIS_Y, dice_float(dice, 0, TURN)));
}
