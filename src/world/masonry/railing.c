#include "world/masonry/masonry.h"

static const unsigned ENDS = 1U << MINUS_Y | 1U << PLUS_Y;

// A railing in its own frame, where it runs along X from the origin.
typedef struct {
  Builder builder;
  float length, climb, height;
} Run;

static vec3s along(Run run, float share, float up) {
  return float3(run.length * share, run.climb * share + up, 0);
}

// On a flight, an upright sinks below the line to find its tread.
static void upright(Builder builder, Run run, float share, float thickness, float height, unsigned hidden) {
  vec3s foot = along(run, share, 0);
  float half = thickness / 2, sunk = run.climb != 0 ? 0.25F : 0;
  if (foot.y - sunk < fminf(run.climb, 0)) sunk = foot.y - fminf(run.climb, 0);
  shape_open_box(builder, float3(foot.x - half, foot.y - sunk, -half),
                 float3(foot.x + half, foot.y + height, half), hidden);
}

static void bar(Run run, float top, float width, float depth) {
  float middle = top - depth / 2;
  shape_beam(run.builder, along(run, 0, middle), along(run, 1, middle), float3(0, 1, 0), width, depth);
}

static void ball(Builder builder, vec3s centre, float radius) {
  builder = builder_scaled(builder_at(builder, centre), radius);
  static const vec2s FINE[] = {{{0.4F, -0.92F}}, {{0.85F, -0.53F}}, {{1, 0}},
                               {{0.85F, 0.53F}}, {{0.5F, 0.87F}},   {{0, 1}}};
  shape_lathe(builder_for(builder, DETAIL_FINE), FINE, COUNT_OF(FINE), 7);
  shape_lathe(builder_for(builder, DETAIL_COARSE), (vec2s[]){{{0, -1.2F}}, {{1.1F, 0}}, {{0, 1.1F}}}, 3, 4);
}

static int gap_count(Run run, float spacing) { return int_max((int)lroundf(run.length / spacing), 1); }

static void balusters(Run run) {
  int gaps = gap_count(run, 0.5F);
  for (int i = 1; i < gaps; i++)
    upright(run.builder, run, (float)i / (float)gaps, 0.06F, run.height - 0.05F, ENDS);
  for (int end = 0; end < 2; end++)
    upright(run.builder, run, (float)end, 0.14F, run.height + 0.06F, 1U << MINUS_Y);
  bar(run, run.height, 0.11F, 0.09F);
}

static void posts(Run run) {
  const float head = 0.1F;
  int gaps = gap_count(run, 1.6F);
  for (int i = 0; i <= gaps; i++) {
    float share = (float)i / (float)gaps;
    upright(run.builder, run, share, 0.18F, run.height - 0.8F * head, 1U << MINUS_Y);
    ball(run.builder, along(run, share, run.height), head);
  }
  bar(run, run.height - 0.17F, 0.07F, 0.07F);
  bar(run, run.height / 2 - 0.05F, 0.07F, 0.07F);
}

static void balustrade(Run run) {
  static const vec2s VASE[] = {
      {{0.05F, -0.2F}}, {{0.05F, 0.1F}}, {{0.095F, 0.3F}}, {{0.05F, 0.62F}}, {{0.06F, 0.9F}}};
  int gaps = gap_count(run, 0.45F);
  for (int i = 1; i < gaps; i++) {
    float share = (float)i / (float)gaps;
    Builder baluster = builder_scaled(builder_at(run.builder, along(run, share, 0)), run.height);
    shape_lathe(builder_for(baluster, DETAIL_FINE), VASE + 1, COUNT_OF(VASE) - 1, 5);
    upright(builder_for(run.builder, DETAIL_COARSE), run, share, 0.12F, run.height - 0.1F, ENDS);
  }
  for (int end = 0; end < 2; end++) upright(run.builder, run, (float)end, 0.26F, run.height + 0.08F, 0);
  bar(run, run.height, 0.22F, 0.14F);
  bar(run, 0.14F, 0.19F, run.climb != 0 ? 0.3F : 0.14F);
}

static void parapet(Run run, Builder wall) {
  const float half = 0.1F, coping = 0.14F;
  float top = run.height - coping / 2, sunk = run.climb != 0 ? -0.25F : 0;
  vec2s outline[] = {{{0, 0}}, {{run.length, run.climb + sunk}}, {{run.length, run.climb + top}}, {{0, top}}};
  shape_extrude(wall, outline, COUNT_OF(outline), -half, half);
  for (int end = 0; end < 2; end++) upright(run.builder, run, (float)end, 0.36F, run.height + 0.08F, 0);
  bar(run, run.height, 0.3F, coping);
}

void masonry_railing(Builder builder, RailingKind kind, vec3s from, vec3s to, float height) {
  vec3s span = glms_vec3_sub(to, from), ahead = glms_vec3_normalize(float3(span.x, 0, span.z));
  builder = builder_turned(builder_at(builder, from),
                           (mat3s){.col = {ahead, float3(0, 1, 0), float3(-ahead.z, 0, ahead.x)}});
  bool wooden = kind == RAILING_BALUSTERS || kind == RAILING_POSTS;
  // Railings keep the caller's part, so that two which share a newel do not fight over it.
  Run run = {builder_in(builder, wooden ? MATERIAL_WOOD : MATERIAL_STONE), hypotf(span.x, span.z), span.y,
             height};
  switch (kind) {
  case RAILING_POSTS:
    posts(run);
    break;
  case RAILING_STONE:
    balustrade(run);
    break;
  case RAILING_PARAPET:
    parapet(run, builder);
    break;
  default:
    balusters(run);
  }
}
