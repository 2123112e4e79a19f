#include "mesh/shapes.h"
#include "world/ornaments/ornaments.h"
#include "world/people/postures.h"
#include "world/people/skin.h"

static const float FIGURE_REACH_M = 0.45F; // along X or Z, in any stance, at the usual height

// A base, a die and a cap.
static void plinth(Builder builder, float half, float height) {
  static const struct {
    float top, width; // as fractions
    Detail detail;
  } COURSES[] = {{0.14F, 1, DETAIL_BOTH},
                 {0.2F, 0.88F, DETAIL_FINE},
                 {0.88F, 0.76F, DETAIL_BOTH},
                 {1, 0.92F, DETAIL_BOTH}};
  float bottom = 0;
  for (int i = 0; i < COUNT_OF(COURSES); i++) {
    float out = half * COURSES[i].width, top = height * COURSES[i].top;
    shape_open_box(builder_for(builder_new_part(builder), COURSES[i].detail), float3(-out, bottom, -out),
                   float3(out, top, out), i + 1 < COUNT_OF(COURSES) ? 1U << MINUS_Y : 0);
    if (COURSES[i].detail == DETAIL_BOTH) bottom = top;
  }
}

void ornament_statue(Builder builder, Room room, Dice *dice) {
  float scale = fminf(0.64F * room.height_m / PERSON_HEIGHT_M, room.radius_m / FIGURE_REACH_M);
  float level = fminf(room.height_m - 1.02F * scale * PERSON_HEIGHT_M, 0.4F * room.height_m);
  builder = builder_in(builder, MATERIAL_STONE);
  plinth(builder, fminf(0.95F * room.radius_m, 0.45F * scale), level);

  Role role = {.activity = ACTIVITY_STAND, .height_m = PERSON_HEIGHT_M, .manner = (unsigned)dice_bits(dice)};
  bool gown = dice_percent(dice, 60);
  Skeleton skeleton;
  posture_at_rest(&skeleton, &role, (Clock){0});
  builder = builder_scaled(builder_at(builder, float3(0, level, 0)), scale);
  skin_build(builder_for(builder, DETAIL_FINE), &skeleton, gown, FINISH_PLAIN);
  skin_build(builder_for(builder, DETAIL_COARSE), &skeleton, gown, FINISH_ROUGH);
}
