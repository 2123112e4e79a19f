#include "world/masonry/masonry.h"

static const float RING_PROUD_M = 0.04F;
static const float IMPOST_PROUD_M = 0.09F;
static const float RING_DEPTH_M = 0.9F; // in a barrel vault; a shallower arch is voussoirs throughout
static const float GREAT_M = 6;         // an arch of greater span needs more facets
static const float TUCK_M = 0.06F;      // a spandrel's edge lies this far behind the voussoirs

enum {
  FACETS = 34, // at least, in a fine half circle
  GREAT_FACETS = 54,
  MOST_FACETS_A_STONE = 5,
  // Voussoirs take their parts in turn from here, so that the two halves of a wall agree.
  FIRST_STONE_PART = UINT16_MAX - 16,
  STONE_PARTS = 7,
  IMPOST_PART = FIRST_STONE_PART + STONE_PARTS,
};

// No two neighbours came from the same bed of the quarry.
static const float STONE_SHADES[STONE_PARTS] = {-0.05F, 0.04F, -0.01F, 0.08F, -0.06F, 0.01F, 0.05F};

typedef struct {
  vec2s at, outward;
  float run;
} ArchPoint;

// From 0 at the springing on +X to 1 at the other.
static ArchPoint arch_point(Archway arch, float share) {
  float cosine = cosf(share * GLM_PIf), sine = sinf(share * GLM_PIf), half = arch.width / 2;
  return (ArchPoint){.at = float2(half * cosine, arch.rise * sine),
                     .outward = glms_vec2_normalize(float2(arch.rise * cosine, half * sine)),
                     .run = share * GLM_PIf * (half + arch.rise) / 2};
}

static vec3s beyond(ArchPoint point, float distance, float z) {
  return float3(point.at.x + point.outward.x * distance, point.at.y + point.outward.y * distance, z);
}

// Odd, so that there is a keystone.
static int stone_count(Archway arch) {
  if (arch.ring <= 0) return FACETS + 1;
  return int_clamp((int)(arch_point(arch, 1).run / (0.2F + 0.55F * arch.ring)) | 1, 7, 41);
}

static void soffit(Builder builder, const ArchPoint *points, int facets, float back, float front) {
  uint32_t last = 0;
  for (int i = 0; i <= facets; i++) {
    vec3s inward = float3(-points[i].outward.x, -points[i].outward.y, 0);
    uint32_t next = builder_vertex(builder, beyond(points[i], 0, back), inward, float2(back, points[i].run));
    builder_vertex(builder, beyond(points[i], 0, front), inward, float2(front, points[i].run));
    if (i) builder_quad(builder, last, last + 1, next + 1, next);
    last = next;
  }
}

static void stone_face(Builder builder, const ArchPoint *points, int facets, float length, float z) {
  uint32_t last = 0;
  for (int i = 0; i <= facets; i++) {
    uint32_t next = builder_flat_vertex(builder, beyond(points[i], 0, z), float3(0, 0, 1));
    builder_flat_vertex(builder, beyond(points[i], length, z), float3(0, 0, 1));
    if (i) builder_quad(builder, last, last + 1, next + 1, next);
    last = next;
  }
}

typedef struct {
  int index, facets;
  float length;
  ArchPoint points[MOST_FACETS_A_STONE + 1];
} Voussoir;

static Builder stone_builder(Builder builder, const Voussoir *stone) {
  builder.part = (uint16_t)(FIRST_STONE_PART + stone->index % STONE_PARTS);
  builder.shade += STONE_SHADES[stone->index % STONE_PARTS];
  return builder_in(builder, MATERIAL_STONE);
}

static void voussoir_faces(Builder builder, Archway arch, const Voussoir *stone) {
  if (arch.ring <= 0) return;
  builder = stone_builder(builder, stone);
  if (!arch.no_front)
    stone_face(builder, stone->points, stone->facets, stone->length, arch.front + RING_PROUD_M);
  if (!arch.no_back)
    stone_face(builder_mirrored(builder, 2), stone->points, stone->facets, stone->length,
               RING_PROUD_M - arch.back);
}

static void voussoir_soffit(Builder builder, Archway arch, const Voussoir *stone) {
  if (arch.ring <= 0) {
    soffit(builder, stone->points, stone->facets, arch.back, arch.front);
    return;
  }
  Builder ring = stone_builder(builder, stone);
  float back = arch.back - (arch.no_back ? MASONRY_LAP_M : RING_PROUD_M);
  float front = arch.front + (arch.no_front ? MASONRY_LAP_M : RING_PROUD_M);
  if (front - back < 3 * RING_DEPTH_M) {
    soffit(ring, stone->points, stone->facets, back, front);
    return;
  }
  soffit(ring, stone->points, stone->facets, back, back + RING_DEPTH_M);
  soffit(builder, stone->points, stone->facets, back + RING_DEPTH_M, front - RING_DEPTH_M);
  soffit(ring, stone->points, stone->facets, front - RING_DEPTH_M, front);
}

// The coarse version has one facet. But half of a wall's soffit must meet the other half, whichever version
// of that is drawn.
static void voussoir(Builder builder, Archway arch, const Voussoir *stone) {
  Voussoir chord = {stone->index, 1, stone->length, {stone->points[0], stone->points[stone->facets]}};
  Builder fine = builder_for(builder, DETAIL_FINE), coarse = builder_for(builder, DETAIL_COARSE);
  voussoir_faces(fine, arch, stone);
  voussoir_faces(coarse, arch, &chord);
  voussoir_soffit(arch.halved ? builder : fine, arch, stone);
  if (!arch.halved) voussoir_soffit(coarse, arch, &chord);
}

void masonry_arch(Builder builder, Archway archway, bool half) {
  int stones = stone_count(archway), least = archway.width > GREAT_M ? GREAT_FACETS : FACETS;
  // With no voussoirs to hide the seam, the soffit has the spandrels' own facets.
  int facets = archway.ring > 0 ? int_min((least + stones - 1) / stones, MOST_FACETS_A_STONE) : 1;
  for (int i = 0; i < (half ? stones / 2 + 1 : stones); i++) {
    bool key = i == stones / 2, bonded = archway.ring > 0.6F && (i + stones / 2) % 2;
    Voussoir stone = {.index = i,
                      .facets = facets,
                      .length = archway.ring * (key      ? 1
                                                : bonded ? 0.72F
                                                         : 0.88F)};
    float extent = half && key ? 0.5F : 1;
    for (int j = 0; j <= facets; j++)
      stone.points[j] = arch_point(archway, ((float)i + extent * (float)j / (float)facets) / (float)stones);
    voussoir(builder, archway, &stone);
  }
}

// Fills the corner at +X between the curve and the cut.
static void spandrel(Builder builder, Archway arch, float z) {
  int stones = stone_count(arch);
  vec3s corner = float3(arch.width / 2 + MASONRY_LAP_M, arch.rise + MASONRY_LAP_M, z),
        normal = float3(0, 0, 1);
  uint32_t first = builder_flat_vertex(builder, corner, normal);
  for (int i = 0; i <= stones / 2 + 1; i++) {
    vec3s at = beyond(arch_point(arch, fminf((float)i / (float)stones, 0.5F)), arch.ring > 0 ? TUCK_M : 0, z);
    uint32_t next = builder_flat_vertex(builder, glms_vec3_minv(at, corner), normal);
    if (i) builder_triangle(builder, first, next, next - 1);
  }
}

static void curved_head(Builder springing, Archway arch) {
  masonry_arch(springing, arch, false);
  for (int side = 0; side < 2; side++, springing = builder_mirrored(springing, 0)) {
    if (!arch.no_front) spandrel(springing, arch, arch.front);
    if (!arch.no_back) spandrel(builder_mirrored(springing, 2), arch, -arch.back);
  }
}

// A stone that stands out from each face of the archway that shows.
static void proud_stone(Builder builder, Archway arch, vec2s low, vec2s high, float proud) {
  builder.part = IMPOST_PART;
  shape_open_box(builder_in(builder, MATERIAL_STONE),
                 float3(low.x, low.y, arch.back - (arch.no_back ? MASONRY_LAP_M : proud)),
                 float3(high.x, high.y, arch.front + (arch.no_front ? MASONRY_LAP_M : proud)),
                 (unsigned)arch.no_back << MINUS_Z | (unsigned)arch.no_front << PLUS_Z);
}

static void jamb(Builder builder, Archway arch, float foot, float top) {
  float x = arch.width / 2, lap = MASONRY_LAP_M;
  shape_open_box(builder, float3(x, foot - lap, arch.back - (arch.no_back ? lap : 0)),
                 float3(x + 1, top + lap, arch.front + (arch.no_front ? lap : 0)), ~(1U << MINUS_X));
  if (arch.ring <= 0 || arch.rise <= 0 || arch.oculus || arch.no_imposts || top - foot < 1) return;
  proud_stone(builder_for(builder, arch.width < 2.5F ? DETAIL_FINE : DETAIL_BOTH), arch,
              float2(x - IMPOST_PROUD_M, top - 0.1F - 0.3F * arch.ring), float2(x + 0.95F * arch.ring, top),
              IMPOST_PROUD_M);
}

Cuboid archway_cut(Archway archway) {
  return (Cuboid){float3(-archway.width / 2, 0, archway.back),
                  float3(archway.width / 2, archway.height, archway.front)};
}

void masonry_archway(Builder builder, Archway archway) {
  float foot = archway.oculus ? archway.rise : 0, springing = archway.height - archway.rise;
  float half = archway.width / 2;
  if (springing > foot) {
    jamb(builder, archway, foot, springing);
    jamb(builder_mirrored(builder, 0), archway, foot, springing);
  }
  if (archway.rise > 0)
    curved_head(builder_at(builder, float3(0, springing, 0)), archway);
  else if (archway.ring > 0)
    proud_stone(builder, archway, float2(-half - archway.ring, springing - RING_PROUD_M),
                float2(half + archway.ring, springing + archway.ring), IMPOST_PROUD_M);
  else
    shape_open_box(builder, float3(-half, springing, archway.back),
                   float3(half, springing + 1, archway.front), ~(1U << MINUS_Y));
  if (archway.oculus)
    curved_head(builder_mirrored(builder_at(builder, float3(0, foot, 0)), 1), archway);
  else if (!archway.no_sill)
    shape_open_box(builder, float3(-half, -1, archway.back - MASONRY_LAP_M),
                   float3(half, 0, archway.front + MASONRY_LAP_M), ~(1U << PLUS_Y));
}
