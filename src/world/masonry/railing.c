#include "world/masonry/masonry.h"

static const float SUNK_M = 0.25F;
static const float RAILING_SHADE = -0.2F; // so that it shows against a dark wall

// A railing in its own frame, where it runs along X from the origin.
typedef struct {
  Builder builder;
  float length, climb, height;
} Run;

static vec3s along(Run run, float share, float up) {
  return float3(run.length * share, run.climb * share + up, 0);
}

// On a flight, an upright sinks below the line to find its tread.
static vec3s upright_foot(Run run, float share) { return along(run, share, run.climb != 0 ? -SUNK_M : 0); }

static void post(Run run, float share, float thickness, float height, unsigned hidden) {
  vec3s corner = float3(thickness / 2, 0, thickness / 2);
  shape_open_box(run.builder, glms_vec3_sub(upright_foot(run, share), corner),
                 glms_vec3_add(along(run, share, height), corner), hidden);
}

// From afar, three sides are enough.
static void stick(Builder builder, Run run, float share, float thickness, float height) {
  static const vec3s SPOKES[] = {{{1, 0, 0}}, {{-0.5F, 0, -0.866F}}, {{-0.5F, 0, 0.866F}}};
  vec3s foot = upright_foot(run, share), top = along(run, share, height);
  uint32_t lower[4], upper[4];
  for (int i = 0; i < 4; i++) {
    vec3s spoke = SPOKES[i % 3], out = glms_vec3_scale(spoke, 0.6F * thickness);
    lower[i] = builder_vertex(builder, glms_vec3_add(foot, out), spoke, float2((float)i * thickness, 0));
    upper[i] = builder_vertex(builder, glms_vec3_add(top, out), spoke, float2((float)i * thickness, height));
    if (i) builder_quad(builder, lower[i - 1], lower[i], upper[i], upper[i - 1]);
  }
}

static void bar(Run run, float top, float width, float depth) {
  float middle = top - depth / 2;
  shape_beam(run.builder, along(run, 0, middle), along(run, 1, middle), float3(0, 1, 0), width, depth);
}

// Its foot is sunk in its post.
static void ball(Builder builder, vec3s centre, float radius) {
  enum { RINGS = 6, SIDES = 12 };
  const float lowest = -1; // radians from the equator
  vec2s profile[RINGS + 1] = {[RINGS] = {{0, 1}}};
  for (int i = 0; i < RINGS; i++) {
    float angle = lowest + (GLM_PI_2f - lowest) * (float)i / RINGS;
    profile[i] = float2(cosf(angle), sinf(angle));
  }
  shape_lathe(builder_scaled(builder_at(builder, centre), radius), profile, COUNT_OF(profile), SIDES);
}

static int gap_count(Run run, float spacing) { return int_max((int)lroundf(run.length / spacing), 1); }

static void newels(Run run, float thickness) {
  for (int end = 0; end < 2; end++) post(run, (float)end, thickness, run.height + 0.07F, 0);
}

static Run only(Run run, Detail detail) {
  run.builder = builder_for(run.builder, detail);
  return run;
}

static void balusters(Run run) {
  int gaps = gap_count(run, 0.5F);
  for (int i = 0; i <= gaps; i++) {
    float share = (float)i / (float)gaps, height = run.height - 0.05F;
    stick(only(run, DETAIL_COARSE).builder, run, share, i % gaps ? 0.07F : 0.13F, height);
    if (i % gaps) post(only(run, DETAIL_FINE), share, 0.055F, height, 1U << MINUS_Y | 1U << PLUS_Y);
  }
  newels(only(run, DETAIL_FINE), 0.14F);
  bar(run, run.height, 0.11F, 0.09F);
}

static void posts(Run run) {
  const float head = 0.11F, centre = run.height - 0.01F;
  int gaps = gap_count(run, 1.6F);
  for (int i = 0; i <= gaps; i++) {
    float share = (float)i / (float)gaps;
    post(only(run, DETAIL_FINE), share, 0.18F, centre - 0.8F * head, 0);
    ball(only(run, DETAIL_FINE).builder, along(run, share, centre), head);
    post(only(run, DETAIL_COARSE), share, 0.18F, centre + 0.7F * head, 1U << MINUS_Y);
  }
  bar(run, run.height - 0.17F, 0.07F, 0.07F);
  bar(run, run.height / 2 - 0.05F, 0.07F, 0.07F);
}

static void balustrade(Run run) {
  static const vec2s VASE[] = {
      {{0.05F, 0.05F}}, {{0.092F, 0.24F}}, {{0.096F, 0.36F}}, {{0.048F, 0.66F}}, {{0.055F, 0.9F}}};
  int gaps = gap_count(run, 0.45F);
  for (int i = 1; i < gaps; i++) {
    float share = (float)i / (float)gaps;
    Builder baluster = builder_scaled(builder_at(run.builder, along(run, share, 0)), run.height);
    shape_lathe(builder_for(baluster, DETAIL_FINE), VASE, COUNT_OF(VASE), 8);
    stick(only(run, DETAIL_COARSE).builder, run, share, 0.14F, run.height - 0.1F);
  }
  newels(run, 0.26F);
  bar(run, run.height, 0.22F, 0.14F);
  bar(run, 0.14F, 0.19F, run.climb != 0 ? 0.3F : 0.14F);
}

static void parapet(Run run, Builder wall) {
  const float half = 0.1F, coping = 0.14F;
  float top = run.height - coping / 2, sunk = upright_foot(run, 0).y;
  vec2s outline[] = {
      {{0, sunk}}, {{run.length, run.climb + sunk}}, {{run.length, run.climb + top}}, {{0, top}}};
  shape_extrude(wall, outline, COUNT_OF(outline), -half, half);
  newels(run, 0.36F);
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
  run.builder.shade += RAILING_SHADE;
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
