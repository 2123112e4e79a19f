// Cornices, courses, corbels and kerbs.
#include "world/masonry/masonry.h"

void masonry_cornice(Builder builder, float from_x, float to_x) {
  const float corona = 0.2F, band = 0.5F, dentil = 0.25F;
  Builder stone = builder_in(builder, MATERIAL_STONE);
  shape_open_box(stone, float3(from_x, -corona, 0), float3(to_x, 0, CORNICE_REACH_M), 0);
  int first = (int)ceilf((from_x + CORNICE_REACH_M) / (2 * dentil) - 0.25F);
  for (int i = first; (float)(2 * i + 1) * dentil < to_x - CORNICE_REACH_M / 2; i++) {
    float x = ((float)(2 * i) + 0.5F) * dentil;
    shape_open_box(builder_for(stone, DETAIL_FINE), float3(x, -band, 0), float3(x + dentil, -corona, 0.2F),
                   1U << MINUS_Z | 1U << PLUS_Y);
  }
}

void masonry_course(Builder builder, Cuboid course) {
  vec3s proud = float3(MASONRY_PROUD_M, 0, MASONRY_PROUD_M);
  shape_box(builder_in(builder, MATERIAL_STONE), glms_vec3_sub(course.low, proud),
            glms_vec3_add(course.high, proud));
}

// A square nose over a slope.
void masonry_corbel(Builder builder, vec3s size) {
  const float toe = 0.15F, nose = 0.3F, inset = 0.04F;
  vec2s outline[] = {
      {{0, 0}}, {{toe * size.z, 0}}, {{size.z, (1 - nose) * size.y}}, {{size.z, size.y}}, {{0, size.y}}};
  builder = builder_turned(builder_in(builder, MATERIAL_STONE),
                           orientation_matrix(orientation_from(PLUS_Y, MINUS_X)));
  shape_extrude(builder, outline, COUNT_OF(outline), inset - size.x, -inset);
}

void masonry_bed(Builder builder, float width, float depth) {
  const float kerb = 0.25F, height = 0.25F;
  Archway hollow = {.width = width - 2 * kerb, .height = depth - 2 * kerb, .front = height, .no_back = true};
  // The kerb is a slab laid flat, with a square opening in it.
  Builder flat =
      builder_turned(builder_at(builder_in(builder, MATERIAL_STONE), float3(width / 2, 0, depth - kerb)),
                     orientation_matrix(orientation_from(MINUS_Z, PLUS_Y)));
  Cuboid cut = archway_cut(hollow);
  masonry_block(flat, (Cuboid){float3(-width / 2, -kerb, 0), float3(width / 2, depth - kerb, height)}, &cut,
                1, 1U << MINUS_Z);
  masonry_archway(flat, hollow);
  shape_open_box(builder_in(builder, MATERIAL_SOIL), float3(kerb / 2, 0, kerb / 2),
                 float3(width - kerb / 2, BED_SOIL_M, depth - kerb / 2), ~(1U << PLUS_Y));
}
