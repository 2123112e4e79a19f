#include "world/masonry/masonry.h"

static const float DARK_SHADE = 0.9F;
static const float PLANK_M = 0.33F;
static const float BAR_M = 0.07F, BAR_SPACING_M = 0.33F, BAR_SETBACK_M = 0.12F;

static void door_leaf(Builder builder, Archway arch) {
  Builder wood = builder_in(builder, MATERIAL_WOOD), iron = builder_in(builder, MATERIAL_IRON);
  float half = arch.width / 2, springing = arch.height - arch.rise;
  int planks = int_max((int)(arch.width / PLANK_M), 2);
  for (int i = 0; i < planks; i++) {
    float from = arch.width * (float)i / (float)planks - half, to = from + arch.width / (float)planks;
    shape_open_box(builder_new_part(wood), float3(from, 0, arch.back - 1), float3(to, arch.height, arch.back),
                   ~(1U << PLUS_Z));
  }
  for (int strap = 0; strap < 2; strap++) {
    float y = springing * (strap ? 0.85F : 0.22F);
    shape_open_box(builder_for(iron, DETAIL_FINE), float3(-half, y, arch.back),
                   float3(half * 0.6F, y + 0.1F, arch.back + 0.03F), 1U << MINUS_Z | 1U << MINUS_X);
  }
}

static void bars(Builder builder, Archway arch) {
  Builder bar = builder_new_part(builder_in(builder, MATERIAL_STONE));
  float half = arch.width / 2, z = arch.front - BAR_SETBACK_M, middle = (arch.height - arch.rise / 2) / 2;
  int gaps = int_max((int)(arch.width / BAR_SPACING_M), 2);
  for (int i = 1; i < gaps; i++) {
    float x = arch.width * (float)i / (float)gaps - half;
    shape_open_box(bar, float3(x - BAR_M / 2, 0, z - BAR_M), float3(x + BAR_M / 2, arch.height, z),
                   1U << MINUS_Y | 1U << PLUS_Y | 1U << MINUS_Z);
  }
  shape_open_box(bar, float3(-half, middle - BAR_M, z - 2 * BAR_M), float3(half, middle + BAR_M, z + BAR_M),
                 1U << MINUS_X | 1U << PLUS_X | 1U << MINUS_Z);
  shape_open_box(bar, float3(-half - 0.15F, -0.2F, arch.front),
                 float3(half + 0.15F, 0, arch.front + MASONRY_PROUD_M), 1U << MINUS_Z);
}

Builder masonry_dark(Builder builder) {
  builder.shade = DARK_SHADE;
  return builder_in(builder, MATERIAL_PLASTER);
}

void masonry_niche(Builder builder, Archway archway, NicheKind kind) {
  archway.no_back = true;
  masonry_archway(builder, archway);
  if (kind == NICHE_DOOR) {
    door_leaf(builder, archway);
    return;
  }
  shape_open_box(masonry_dark(builder),
                 float3(-archway.width / 2 - MASONRY_LAP_M, -MASONRY_LAP_M, archway.back - 1),
                 float3(archway.width / 2 + MASONRY_LAP_M, archway.height + MASONRY_LAP_M, archway.back),
                 ~(1U << PLUS_Z));
  if (kind == NICHE_BARRED) bars(builder, archway);
}
