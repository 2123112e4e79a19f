#include "world/masonry/masonry.h"

static const float STAIR_RING_M = 0.55F;
static const float NEWEL_RADIUS_M = 0.42F;
enum { ARCH_SIDES = 8 };

static void both_sides(Builder builder, Stair stair, const vec3s *side, int count) {
  shape_face(builder, side, count);
  shape_face(builder_mirrored(builder_at(builder, float3(0, 0, stair.width)), 2), side, count);
}

// The steps, as teeth on a slope that runs from the origin. The slope has no face: its edge would show in
// specks.
static void teeth(Builder builder, Stair stair, int count) {
  Builder stone = builder_in(builder, MATERIAL_STONE);
  for (int step = 0; step < count; step++) {
    float x = (float)step * stair.tread, y = (float)step * stair.riser;
    float far = (float)(step + 1) * stair.tread, top = (float)(step + 1) * stair.riser;
    shape_open_box(stone, float3(x, y, 0), float3(far, top, stair.width), ~(1U << MINUS_X | 1U << PLUS_Y));
    vec3s side[] = {float3(x, top, 0), float3(far + MASONRY_LAP_M, top, 0), float3(x, y - MASONRY_LAP_M, 0)};
    both_sides(builder, stair, side, COUNT_OF(side));
  }
}

static void slab(Builder builder, Stair stair, vec2s head) {
  vec2s heel = float2((float)stair.waist * stair.tread, 0);
  vec2s nape = float2(head.x, head.y - (float)stair.waist * stair.riser);
  if (stair.underside != UNDERSIDE_STEPPED) {
    shape_open_extrude(builder, (vec2s[]){{{0, 0}}, heel, nape, head}, 4, 0, stair.width);
    return;
  }
  vec3s side[] = {float3(0, 0, 0), float3(head.x, head.y, 0), float3(nape.x, nape.y, 0),
                  float3(heel.x, 0, 0)};
  both_sides(builder, stair, side, COUNT_OF(side));
  shape_open_box(builder, float3(0, 0, 0), float3(heel.x, head.y, stair.width), ~(1U << MINUS_Y));
  shape_open_box(builder, float3(0, nape.y, 0), float3(head.x, head.y, stair.width), ~(1U << PLUS_X));
  Builder beneath = builder_at(builder, float3(nape.x, nape.y, 0));
  teeth(builder_mirrored(builder_mirrored(beneath, 0), 1), stair, stair.steps - stair.waist);
}

static void wedge(Builder builder, Stair stair, vec2s head) {
  float end = head.x + stair.landing;
  vec2s outline[ARCH_SIDES + 4] = {{{0, 0}}, {{end, 0}}};
  int count = 2;
  if (stair.underside == UNDERSIDE_ARCHED) {
    float behind_ring = stair.radius + STAIR_RING_M / 2;
    for (count = 1; count <= ARCH_SIDES + 1; count++) {
      float angle = GLM_PI_2f * (float)(count - 1) / ARCH_SIDES;
      outline[count] = float2(end - behind_ring * cosf(angle), behind_ring * sinf(angle));
    }
    Archway arch = {
        .width = 2 * stair.radius, .rise = stair.radius, .ring = STAIR_RING_M, .front = stair.width};
    masonry_arch(builder_mirrored(builder_at(builder, float3(end, 0, 0)), 0), arch, true);
  }
  if (stair.landing > 0) outline[count++] = float2(end, head.y);
  outline[count++] = head;
  shape_open_extrude(builder, outline, count, 0, stair.width);
}

void masonry_stair(Builder builder, Stair stair) {
  vec2s head = float2((float)stair.steps * stair.tread, (float)stair.steps * stair.riser);
  teeth(builder, stair, stair.steps);
  if (stair.underside == UNDERSIDE_STEPPED || stair.underside == UNDERSIDE_SLOPED)
    slab(builder, stair, head);
  else
    wedge(builder, stair, head);
}

// A point over the given step's leading edge.
static vec3s wound(float radius, float step, float y) {
  float angle = step * 2 * GLM_PIf / SPIRAL_STEPS_A_TURN;
  return float3(-radius * cosf(angle), y, radius * sinf(angle));
}

static void winder(Builder builder, float radius, float step, float top, float bottom) {
  vec3s upper[4] = {float3(0, top, 0)}, lower[4] = {float3(0, bottom, 0)};
  for (int i = 1; i < 4; i++) {
    upper[i] = wound(radius, step + (float)(i - 1) / 2, top);
    lower[4 - i] = float3(upper[i].x, bottom, upper[i].z);
  }
  shape_face(builder, upper, 4);
  shape_face(builder, lower, 4);
  for (int i = 0; i < 4; i++) {
    vec3s a = upper[i], b = upper[(i + 1) % 4];
    if (i == 0 || i == 3) {
      shape_face(builder, (vec3s[]){a, float3(a.x, bottom, a.z), float3(b.x, bottom, b.z), b}, 4);
      continue;
    }
    uint32_t rim[4];
    for (int corner = 0; corner < 4; corner++) {
      vec3s at = corner < 2 ? a : b;
      at.y = corner == 1 || corner == 2 ? bottom : top;
      float run = (step + (float)(i - (corner < 2)) / 2) * 2 * GLM_PIf * radius / SPIRAL_STEPS_A_TURN;
      rim[corner] = builder_vertex(builder, at, float3(at.x, 0, at.z), float2(at.y, run));
    }
    builder_quad(builder, rim[0], rim[1], rim[2], rim[3]);
  }
}

static void spiral_railing(Builder builder, float radius, int steps, float riser) {
  const float height = 0.9F, bar = 0.05F;
  Builder wood = builder_new_part(builder_in(builder, MATERIAL_WOOD));
  vec3s *handrail = memory_new((size_t)steps * 2, sizeof *handrail);
  for (int half = 0; half < 2 * steps; half++) {
    float step = (float)half / 2;
    handrail[half] = wound(radius, step, height + (0.25F - step) * riser);
    if (half % 2)
      shape_sweep(wood, (vec3s[]){wound(radius, step, (0.5F - step) * riser), handrail[half]}, 2, 0.04F, 3);
  }
  shape_sweep(builder_for(wood, DETAIL_FINE), handrail, 2 * steps, bar, 5);
  shape_sweep(builder_for(wood, DETAIL_COARSE), handrail, 2 * steps, bar, 3);
  masonry_railing(builder, RAILING_BALUSTERS, float3(-radius, 0, -radius), float3(-radius, 0, 0), height);
  free(handrail);
}

void masonry_spiral(Builder builder, float radius, int steps, float riser) {
  Builder stone = builder_in(builder, MATERIAL_STONE);
  float ground = -(float)steps * riser, newel = NEWEL_RADIUS_M;
  shape_box(stone, float3(-radius, -2 * riser, -radius), float3(0, 0, 0));
  for (int step = 0; step < steps; step++) {
    float top = -(float)step * riser;
    winder(stone, radius, (float)step, top, fmaxf(top - 2 * riser, ground));
  }
  vec2s profile[] = {
      {{newel, ground}}, {{newel, 0.7F}}, {{newel + 0.07F, 0.7F}}, {{newel + 0.07F, 0.82F}}, {{0, 1.05F}}};
  shape_lathe(builder_new_part(stone), profile, COUNT_OF(profile), 12);
  spiral_railing(builder, radius - 0.1F, steps, riser);
}
