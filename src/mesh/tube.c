#include "mesh/tube.h"

#include "base/float3.h"
#include "mesh/shapes.h"

enum { MAX_POINTS = ((TUBE_MAX_HOOPS - 1) * TUBE_MAX_SPLITS + 1) * TUBE_MAX_SIDES };

static Hoop add_hoop(Hoop sum, Hoop hoop, float weight) {
  return (Hoop){float3_along(sum.centre, hoop.centre, weight), float3_along(sum.side, hoop.side, weight),
                float3_along(sum.front, hoop.front, weight), sum.run + hoop.run * weight};
}

// What would come after `end`: the far side of a dome, or more of the same.
static Hoop hoop_beyond(Hoop end, Hoop before) {
  Hoop beyond = add_hoop(add_hoop(end, end, 1), before, -1);
  if (glms_vec3_norm2(end.side) == 0) beyond.centre = before.centre;
  return beyond;
}

// On a Catmull-Rom spline, a fraction t of the way from one hoop to the next.
static Hoop hoop_between(const Hoop *hoops, int count, int from, float t) {
  if (t == 0) return hoops[from];
  Hoop before = from > 0 ? hoops[from - 1] : hoop_beyond(hoops[0], hoops[1]);
  Hoop after = from + 2 < count ? hoops[from + 2] : hoop_beyond(hoops[from + 1], hoops[from]);
  float rest = 1 - t;
  Hoop hoop = add_hoop((Hoop){0}, before, -t * rest * rest / 2);
  hoop = add_hoop(hoop, hoops[from], 1 + t * t * (3 * t - 5) / 2);
  hoop = add_hoop(hoop, hoops[from + 1], 1 + rest * rest * (3 * rest - 5) / 2);
  return add_hoop(hoop, after, -t * t * rest / 2);
}

// 1 if turning from front to side is anticlockwise as seen from the next hoop, or else -1.
static float handedness(const Hoop *hoops, int count) {
  float volume = 0;
  for (int i = 0; i + 1 < count; i++)
    volume += glms_vec3_dot(glms_vec3_cross(hoops[i].front, hoops[i].side),
                            glms_vec3_sub(hoops[i + 1].centre, hoops[i].centre));
  return copysignf(1, volume);
}

static vec3s hoop_point(Hoop hoop, vec2s spoke) {
  return float3_along(float3_along(hoop.centre, hoop.side, spoke.x), hoop.front, spoke.y);
}

// Moves the points that face `other` on to it, easing over between the two.
static void stretch_ring(vec3s *points, const vec2s *spokes, int sides, Hoop own, Hoop other) {
  vec3s apart = glms_vec3_sub(other.centre, own.centre);
  vec2s towards = glms_vec2_normalize(float2(glms_vec3_dot(apart, glms_vec3_add(own.side, other.side)),
                                             glms_vec3_dot(apart, glms_vec3_add(own.front, other.front))));
  for (int i = 0; i < sides; i++)
    points[i] = glms_vec3_lerp(points[i], hoop_point(other, spokes[i]),
                               glm_smoothstep(-0.75F, 0.75F, glms_vec2_dot(spokes[i], towards)));
}

void tube_span(Builder builder, const Hoop *first, const Hoop *second, int count, Facets facets) {
  float turn = handedness(first, count) * TURN / (float)facets.sides, radius = 0;
  for (int i = 0; i < count; i++) radius = fmaxf(radius, glms_vec3_norm(first[i].side));
  vec2s spokes[TUBE_MAX_SIDES];
  float swell = turn / (2 * sinf(turn / 2)); // keeps the ellipse's girth, however few the sides
  int back = facets.sides / 2;               // where the seam in the hatching shows least
  for (int i = 0; i < facets.sides; i++)
    spokes[i] = float2(swell * sinf(turn * (float)(back + i)), swell * cosf(turn * (float)(back + i)));

  vec3s points[MAX_POINTS], unrolled[MAX_POINTS];
  int rings = (count - 1) * facets.splits + 1;
  for (int ring = 0; ring < rings; ring++) {
    int from = ring / facets.splits, at = ring * facets.sides;
    float t = (float)(ring % facets.splits) / (float)facets.splits;
    Hoop hoop = hoop_between(first, count, from, t);
    for (int i = 0; i < facets.sides; i++) {
      points[at + i] = hoop_point(hoop, spokes[i]);
      unrolled[at + i] = float3(radius * spokes[i].x, hoop.run, radius * spokes[i].y);
    }
    if (second != first)
      stretch_ring(points + at, spokes, facets.sides, hoop, hoop_between(second, count, from, t));
  }
  shape_loft(builder, points, unrolled, rings, facets.sides);
}

void tube_skin(Builder builder, const Hoop *hoops, int count, Facets facets) {
  tube_span(builder, hoops, hoops, count, facets);
}

void tube_taper(Builder builder, const vec3s *path, int count, float from_radius, float to_radius,
                Facets facets) {
  Hoop hoops[TUBE_MAX_HOOPS];
  vec3s front = AXIS_Z;
  float run = 0;
  for (int i = 0; i < count; i++) {
    vec3s before = path[int_max(i - 1, 0)];
    mat3s frame = float3_frame(float3_towards(before, path[int_min(i + 1, count - 1)]), front);
    float radius = glm_lerp(from_radius, to_radius, (float)i / (float)(count - 1));
    front = frame.col[2];
    run += glms_vec3_distance(before, path[i]);
    hoops[i] = (Hoop){path[i], glms_vec3_scale(frame.col[0], radius), glms_vec3_scale(front, radius), run};
  }
  tube_skin(builder, hoops, count, facets);
}
