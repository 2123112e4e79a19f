// Columns, round towers and roofs.
#include "world/masonry/masonry.h"

void masonry_column(Builder builder, float width, float height) {
  Builder stone = builder_new_part(builder_in(builder, MATERIAL_STONE));
  float half = width / 2, plinth = 0.22F * width, top = height - plinth, shaft = 0.32F * width;
  shape_open_box(stone, float3(-half, 0, -half), float3(half, plinth, half), 1U << MINUS_Y);
  shape_box(stone, float3(-half, top, -half), float3(half, height, half));
  vec2s fine[] = {
      {{0.45F * width, plinth}},
      {{0.45F * width, plinth + 0.1F * width}},
      {{shaft, plinth + 0.17F * width}},
      {{shaft, height / 3}},
      {{0.85F * shaft, top - 0.42F * width}},
      {{1.02F * shaft, top - 0.38F * width}},
      {{0.87F * shaft, top - 0.3F * width}},
      {{0.42F * width, top - 0.12F * width}},
      {{0.47F * width, top}},
  };
  shape_lathe(builder_for(stone, DETAIL_FINE), fine, COUNT_OF(fine), width > 1 ? 16 : 12);
  vec2s coarse[] = {fine[0], fine[2], fine[6], fine[8]};
  shape_lathe(builder_for(stone, DETAIL_COARSE), coarse, COUNT_OF(coarse), 8);
}

void masonry_roof(Builder builder, float width, float height) {
  const float eaves = 0.2F;
  float half = width / 2;
  shape_box(builder_in(builder, MATERIAL_STONE), float3(-half, 0, -half), float3(half, eaves, half));
  Builder tiles = builder_new_part(builder_in(builder, MATERIAL_STONE));
  for (Orientation side = 0; side < 4; side++)
    shape_face(builder_turned(tiles, orientation_matrix(side)),
               (vec3s[]){float3(-half, eaves, half), float3(half, eaves, half), float3(0, height, 0)}, 3);
}

// A dark slit in a stone frame, on a drum of the given radius.
static void loophole(Builder builder, float radius, float angle, float y) {
  builder = builder_at(builder_spun(builder, float3(0, 1, 0), angle), float3(0, y, radius));
  Archway slit = {.width = 0.5F, .height = 1.1F, .back = 0.01F, .front = 0.09F};
  Cuboid cut = archway_cut(slit);
  Builder frame = builder_new_part(builder_in(builder, MATERIAL_STONE));
  masonry_block(frame, (Cuboid){float3(-0.42F, -0.17F, -0.1F), float3(0.42F, 1.27F, slit.front)}, &cut, 1,
                1U << MINUS_Z);
  masonry_niche(frame, slit, NICHE_DARK);
}

void masonry_round_tower(Builder builder, float width, float height) {
  enum { CORBELS = 14, WINDOWS = 6 };
  const float roof = 2, corbel = 1, storey = 2.2F;
  float crown = width / 2 - MASONRY_PROUD_M, shaft = width / 2 - ROUND_TOWER_OVERHANG_M - MASONRY_PROUD_M;
  float floor = height - ROUND_TOWER_CROWN_M + corbel, eaves = height - roof;
  vec2s walls[] = {{{shaft + 0.1F, 0}}, {{shaft + 0.1F, 1}}, {{shaft, 1.05F}},
                   {{shaft, floor}},    {{crown, floor}},    {{crown, eaves}}};
  vec2s cone[] = {{{crown, eaves}}, {{crown + 0.1F, eaves}}, {{crown + 0.1F, eaves + 0.2F}}, {{0, height}}};
  for (int coarse = 0; coarse < 2; coarse++) {
    Builder version = builder_for(builder, coarse ? DETAIL_COARSE : DETAIL_FINE);
    shape_lathe(version, walls, COUNT_OF(walls), coarse ? 18 : 36);
    shape_lathe(builder_in(version, MATERIAL_STONE), cone, COUNT_OF(cone), coarse ? 18 : 36);
  }
  for (int i = 0; i < CORBELS; i++) {
    Builder spoke = builder_spun(builder, float3(0, 1, 0), 2 * GLM_PIf * (float)i / CORBELS);
    masonry_corbel(builder_at(spoke, float3(-0.2F, floor - corbel, shaft - 0.05F)),
                   float3(0.4F, corbel, crown - shaft));
  }
  for (int i = 0; i < WINDOWS; i++) loophole(builder, crown, 2 * GLM_PIf * (float)i / WINDOWS, floor + 0.45F);
  for (int i = 1; (float)(i + 1) * storey < floor; i++)
    loophole(builder, shaft, 2.4F * (float)i, (float)i * storey);
}
