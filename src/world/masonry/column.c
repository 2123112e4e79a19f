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
  shape_lathe(builder_for(stone, DETAIL_FINE), fine, COUNT_OF(fine), width > 1 ? 24 : 18);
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

// A dark opening with a round head, in a frame that stands out from a drum of the given radius.
static void loophole(Builder builder, float radius, float angle, float y, vec2s size) {
  enum { FACETS = 6, CORNERS = FACETS + 3 };
  const float frame = 0.14F, bedded = 0.15F;
  builder = builder_at(builder_spun(builder, float3(0, 1, 0), angle), float3(0, y, radius));
  float half = size.x / 2, springing = size.y - half;
  vec2s outer[CORNERS] = {{{-half - frame, -frame}}, {{half + frame, -frame}}};
  vec3s inner[CORNERS] = {{{-half, 0, MASONRY_PROUD_M}}, {{half, 0, MASONRY_PROUD_M}}};
  for (int i = 0; i <= FACETS; i++) {
    float x = cosf(GLM_PIf * (float)i / FACETS), up = sinf(GLM_PIf * (float)i / FACETS);
    outer[2 + i] = float2((half + frame) * x, springing + (half + frame) * up);
    inner[2 + i] = float3(half * x, springing + half * up, MASONRY_PROUD_M);
  }
  shape_extrude(builder_new_part(builder_in(builder, MATERIAL_STONE)), outer, CORNERS, -bedded,
                MASONRY_PROUD_M - 0.02F);
  shape_face(masonry_dark(builder), inner, CORNERS);
}

void masonry_round_tower(Builder builder, float width, float height) {
  enum { CORBELS = 16, WINDOWS = 6 };
  const float corbel = 0.9F, storey = 2.4F, moulding = MASONRY_PROUD_M, turn_a_storey = 2.4F;
  float crown = width / 2 - moulding, shaft = crown - ROUND_TOWER_OVERHANG_M;
  float eaves = height - ROUND_TOWER_ROOF_M, floor = eaves - ROUND_TOWER_CROWN_M + corbel;
  vec2s walls[] = {{{shaft, 0}},
                   {{shaft, floor}},
                   {{crown + moulding, floor}},
                   {{crown + moulding, floor + 0.3F}},
                   {{crown, floor + 0.3F}},
                   {{crown, eaves}}};
  vec2s roof[] = {{{crown, eaves - 0.2F}},
                  {{crown + 2 * moulding, eaves}},
                  {{0.55F * crown, eaves + 0.3F * ROUND_TOWER_ROOF_M}},
                  {{0, height}}};
  for (int coarse = 0; coarse < 2; coarse++) {
    Builder version = builder_for(builder, coarse ? DETAIL_COARSE : DETAIL_FINE);
    shape_lathe(version, walls, COUNT_OF(walls), coarse ? 16 : 32);
    shape_lathe(builder_in(version, MATERIAL_STONE), roof, COUNT_OF(roof), coarse ? 16 : 32);
  }
  for (int i = 0; i < CORBELS; i++) {
    Builder spoke = builder_spun(builder, float3(0, 1, 0), 2 * GLM_PIf * (float)i / CORBELS);
    masonry_corbel(builder_at(spoke, float3(-0.18F, floor - corbel, shaft - 0.02F)),
                   float3(0.36F, corbel, ROUND_TOWER_OVERHANG_M));
  }
  for (int i = 0; i < WINDOWS; i++)
    loophole(builder, crown, 2 * GLM_PIf * (float)i / WINDOWS, floor + 0.7F, float2(0.6F, 1.3F));
  loophole(builder, shaft, 0, 0.15F, float2(0.9F, 2.1F));
  for (int i = 1; (float)(i + 1) * storey < floor; i++)
    loophole(builder, shaft, turn_a_storey * (float)i, (float)i * storey, float2(0.4F, 1.2F));
}
