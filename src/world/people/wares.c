#include "world/people/wares.h"

#include "mesh/shapes.h"

typedef struct {
  Material material;
  float shade;
  int count;
  vec2s profile[10];
} Turning;

// clang-format off
static const Turning TURNINGS[WARE_COUNT] = {
    [WARE_PLATE] = {MATERIAL_PLASTER, -0.2F, 4, {{{0.09F, 0}}, {{0.14F, 0.03F}}, {{0.09F, 0.008F}}, {{0, 0.008F}}}},
    [WARE_CUP] = {MATERIAL_STONE, 0, 4, {{{0.03F, 0}}, {{0.048F, 0.11F}}, {{0.035F, 0.07F}}, {{0, 0.07F}}}},
    [WARE_BOTTLE] = {MATERIAL_IRON, 0.3F, 6, {{{0.05F, 0}}, {{0.052F, 0.17F}}, {{0.04F, 0.205F}}, {{0.019F, 0.24F}},
                                           {{0.018F, 0.33F}}, {{0, 0.33F}}}},
    [WARE_BOWL] = {MATERIAL_WOOD, 0, 5, {{{0.08F, 0}}, {{0.15F, 0.04F}}, {{0.18F, 0.1F}}, {{0.13F, 0.04F}},
                                         {{0, 0.03F}}}},
    [WARE_TRAY] = {MATERIAL_PLASTER, 0, 5, {{{0, 0}}, {{TRAY_RADIUS_M - 0.025F, 0}}, {{TRAY_RADIUS_M, 0.035F}},
                                            {{TRAY_RADIUS_M - 0.035F, 0.01F}}, {{0, 0.01F}}}},
    [WARE_BASKET] = {MATERIAL_WOOD, 0.05F, 10, {{{0, 0}}, {{0.085F, 0}}, {{0.135F, 0.06F}}, {{0.16F, 0.15F}},
                                            {{0.155F, BASKET_HEIGHT_M - 0.05F}},
                                            {{BASKET_RADIUS_M + 0.01F, BASKET_HEIGHT_M - 0.025F}},
                                            {{BASKET_RADIUS_M - 0.01F, BASKET_HEIGHT_M}},
                                            {{0.135F, BASKET_HEIGHT_M - 0.02F}}, {{0.12F, 0.1F}}, {{0, 0.1F}}}},
};
// clang-format on

void ware_build(Builder builder, Ware ware, int sides) {
  const Turning *turning = &TURNINGS[ware];
  builder.shade += turning->shade;
  shape_lathe(builder_new_part(builder_in(builder, turning->material)), turning->profile, turning->count,
              sides);
}
