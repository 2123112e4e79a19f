#include "mesh/shapes.h"

static const float EXTRUDE_SMOOTH_COSINE = 0.906F; // 25 degrees
static const float LATHE_SMOOTH_COSINE = 0.766F;   // 40 degrees
static const float STRAIGHT_COSINE = 0.99999F;

static uint32_t next_vertex(Builder builder) { return (uint32_t)builder.draft->mesh->vertices.count; }

static void fill_fan(Builder builder, uint32_t first, int count) {
  uint32_t last = first + (uint32_t)count - 1, at = first + 1;
  for (; at + 2 <= last; at += 2) builder_quad(builder, first, at, at + 1, at + 2);
  if (at < last) builder_triangle(builder, first, at, last);
}

// Joins rings of sides + 1 vertices; the last of each repeats the first with other hatch coordinates.
static void fill_rings(Builder builder, uint32_t first, int rings, int sides) {
  uint32_t stride = (uint32_t)sides + 1;
  for (int ring = 0; ring + 1 < rings; ring++, first += stride)
    for (uint32_t at = first; at < first + (uint32_t)sides; at++)
      builder_quad(builder, at, at + 1, at + 1 + stride, at + stride);
}

void shape_face(Builder builder, const vec3s *corners, int count) {
  vec3s normal = glms_vec3_zero();
  for (int i = 2; i < count; i++)
    normal = glms_vec3_add(normal, glms_vec3_cross(glms_vec3_sub(corners[i - 1], corners[0]),
                                                   glms_vec3_sub(corners[i], corners[0])));
  uint32_t first = next_vertex(builder);
  for (int i = 0; i < count; i++) builder_flat_vertex(builder, corners[i], normal);
  fill_fan(builder, first, count);
}

static void box_corners(vec3s low, vec3s high, Direction facing, vec3s corners[4]) {
  int axis = direction_axis(facing);
  bool positive = direction_sign(facing) > 0;
  int across = (axis + (positive ? 1 : 2)) % 3, along = (axis + (positive ? 2 : 1)) % 3;
  for (int i = 0; i < 4; i++) {
    corners[i].raw[axis] = (positive ? high : low).raw[axis];
    corners[i].raw[across] = (i == 1 || i == 2 ? high : low).raw[across];
    corners[i].raw[along] = (i >= 2 ? high : low).raw[along];
  }
}

void shape_open_box(Builder builder, vec3s low, vec3s high, unsigned hidden) {
  for (Direction facing = 0; facing < DIRECTION_COUNT; facing++) {
    if (hidden >> facing & 1) continue;
    vec3s corners[4];
    box_corners(glms_vec3_minv(low, high), glms_vec3_maxv(low, high), facing, corners);
    shape_face(builder, corners, 4);
  }
}

void shape_box(Builder builder, vec3s low, vec3s high) { shape_open_box(builder, low, high, 0); }

void shape_beam(Builder builder, vec3s from, vec3s to, vec3s up, float width, float height) {
  vec3s along = glms_vec3_normalize(glms_vec3_sub(to, from)), side = glms_vec3_cross(up, along);
  side = glms_vec3_normalize(glms_vec3_norm2(side) > 1e-8F ? side : glms_vec3_ortho(along));
  builder =
      builder_turned(builder_at(builder, from), (mat3s){.col = {side, glms_vec3_cross(along, side), along}});
  vec3s low = float3(-width / 2, -height / 2, 0),
        high = float3(width / 2, height / 2, glms_vec3_distance(from, to));
  for (Direction facing = 0; facing < DIRECTION_COUNT; facing++) {
    vec3s corners[4];
    box_corners(low, high, facing, corners);
    int axis = direction_axis(facing), across = axis == 0, run = axis == 2 ? 1 : 2;
    uint32_t first = next_vertex(builder);
    for (int i = 0; i < 4; i++)
      builder_vertex(builder, corners[i], int3_to_float(direction_step(facing)),
                     float2(corners[i].raw[across], corners[i].raw[run]));
    fill_fan(builder, first, 4);
  }
}

// Twice the area of a triangle; positive when it runs anticlockwise.
static float winding(vec2s a, vec2s b, vec2s c) {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static bool is_ear(const vec2s *outline, const int *next, int before) {
  int tip = next[before], after = next[tip];
  vec2s a = outline[before], b = outline[tip], c = outline[after];
  if (winding(a, b, c) <= 0) return false;
  for (int other = next[after]; other != before; other = next[other]) {
    vec2s p = outline[other];
    if (winding(c, a, p) < -1e-6F || winding(a, b, p) < 0 || winding(b, c, p) < 0) continue;
    if (!glms_vec2_eqv(p, a) && !glms_vec2_eqv(p, b) && !glms_vec2_eqv(p, c)) return false;
  }
  return true;
}

// Both ends, by clipping ears. Skipping ahead after each ear keeps the triangles short.
static void extrude_ends(Builder builder, const vec2s *outline, int count, float z0, float z1) {
  uint32_t front = next_vertex(builder), back = front + (uint32_t)count;
  for (int i = 0; i < count; i++)
    builder_flat_vertex(builder, float3(outline[i].x, outline[i].y, z1), float3(0, 0, 1));
  for (int i = 0; i < count; i++)
    builder_flat_vertex(builder, float3(outline[i].x, outline[i].y, z0), float3(0, 0, -1));
  int *next = memory_new((size_t)count, sizeof *next);
  for (int i = 0; i < count; i++) next[i] = (i + 1) % count;
  for (int left = count, at = 0, misses = 0; left > 2 && misses < left; at = next[at], misses++) {
    if (!is_ear(outline, next, at)) continue;
    uint32_t a = (uint32_t)at, b = (uint32_t)next[at], c = (uint32_t)next[b];
    builder_triangle(builder, front + a, front + b, front + c);
    builder_triangle(builder, back + c, back + b, back + a);
    next[at] = (int)c;
    left--;
    misses = -1;
  }
  free(next);
}

// To the right of travel, and as long as the side.
static vec2s side_normal(vec2s from, vec2s to) { return float2(to.y - from.y, from.x - to.x); }

static bool curves_into(vec2s own, vec2s other, float least_cosine) {
  float cosine = glms_vec2_dot(glms_vec2_normalize(own), glms_vec2_normalize(other));
  return cosine > least_cosine && cosine < STRAIGHT_COSINE;
}

// The longer side has more say, so that a jamb stays flat where an arch springs from it.
static vec2s joint_normal(vec2s own, vec2s other, float least_cosine) {
  return curves_into(own, other, least_cosine) ? glms_vec2_add(own, other) : own;
}

static void extrude(Builder builder, const vec2s *outline, int count, int sides, float z0, float z1) {
  float low = fminf(z0, z1), high = fmaxf(z0, z1), run = 0;
  extrude_ends(builder, outline, count, low, high);
  for (int i = 0; i < sides; i++) {
    vec2s ends[2] = {outline[i], outline[(i + 1) % count]};
    vec2s own = side_normal(ends[0], ends[1]);
    vec2s beside[2] = {side_normal(outline[(i + count - 1) % count], ends[0]),
                       side_normal(ends[1], outline[(i + 2) % count])};
    float length = glms_vec2_norm(own);
    if (length == 0) continue;
    bool curved = curves_into(own, beside[0], EXTRUDE_SMOOTH_COSINE) ||
                  curves_into(own, beside[1], EXTRUDE_SMOOTH_COSINE);
    uint32_t first = next_vertex(builder);
    for (int corner = 0; corner < 4; corner++) {
      int end = corner == 1 || corner == 2;
      vec2s facing = joint_normal(own, beside[end], EXTRUDE_SMOOTH_COSINE);
      vec3s position = float3(ends[end].x, ends[end].y, corner < 2 ? low : high),
            normal = float3(facing.x, facing.y, 0);
      if (curved)
        builder_vertex(builder, position, normal, float2(position.z, end ? run + length : run));
      else
        builder_flat_vertex(builder, position, normal);
    }
    fill_fan(builder, first, 4);
    run += length;
  }
}

void shape_extrude(Builder builder, const vec2s *outline, int count, float z0, float z1) {
  extrude(builder, outline, count, count, z0, z1);
}

void shape_open_extrude(Builder builder, const vec2s *outline, int count, float z0, float z1) {
  extrude(builder, outline, count, count - 1, z0, z1);
}

static float turn_of(int side, int sides) { return 2 * GLM_PIf * (float)side / (float)sides; }

static void lathe_ring(Builder builder, vec2s point, vec2s normal, float run, float girth, int sides) {
  for (int side = 0; side <= sides; side++) {
    float angle = turn_of(side % sides, sides), x = sinf(angle), z = cosf(angle);
    builder_vertex(builder, float3(point.x * x, point.y, point.x * z),
                   float3(normal.x * x, normal.y, normal.x * z), float2(run, girth * turn_of(side, sides)));
  }
}

void shape_lathe(Builder builder, const vec2s *profile, int count, int sides) {
  float girth = 0, run = 0;
  for (int i = 0; i < count; i++) girth = fmaxf(girth, profile[i].x);
  bool joined = false; // the last ring made also starts this band
  for (int i = 0; i + 1 < count; i++) {
    vec2s own = side_normal(profile[i], profile[i + 1]);
    vec2s after = i + 2 < count ? side_normal(profile[i + 1], profile[i + 2]) : glms_vec2_zero();
    if (glms_vec2_norm2(own) == 0) continue;
    if (!joined) lathe_ring(builder, profile[i], own, run, girth, sides);
    uint32_t first = next_vertex(builder) - (uint32_t)sides - 1;
    run += glms_vec2_norm(own);
    lathe_ring(builder, profile[i + 1], joint_normal(own, after, LATHE_SMOOTH_COSINE), run, girth, sides);
    fill_rings(builder, first, 2, sides);
    joined = curves_into(own, after, LATHE_SMOOTH_COSINE);
  }
}

static void sweep_end(Builder builder, vec3s centre, vec3s outward, vec3s spoke, float radius, int sides) {
  uint32_t first = next_vertex(builder);
  for (int side = 0; side < sides; side++)
    builder_flat_vertex(
        builder, glms_vec3_muladds(glms_vec3_rotate(spoke, turn_of(side, sides), outward), radius, centre),
        outward);
  fill_fan(builder, first, sides);
}

void shape_sweep(Builder builder, const vec3s *path, int count, float radius, int sides) {
  vec3s heading = glms_vec3_normalize(glms_vec3_sub(path[1], path[0]));
  vec3s spoke = glms_vec3_normalize(glms_vec3_ortho(heading));
  sweep_end(builder, path[0], glms_vec3_negate(heading), spoke, radius, sides);
  uint32_t first = next_vertex(builder);
  float run = 0;
  for (int i = 0; i < count; i++) {
    vec3s onward = i + 1 < count ? glms_vec3_normalize(glms_vec3_sub(path[i + 1], path[i])) : heading;
    vec3s mitre = glms_vec3_normalize(glms_vec3_add(heading, onward)),
          other = glms_vec3_cross(heading, spoke);
    float squareness = fmaxf(glms_vec3_dot(heading, mitre), 0.3F);
    for (int side = 0; side <= sides; side++) {
      float angle = turn_of(side % sides, sides);
      vec3s out = glms_vec3_muladds(other, sinf(angle), glms_vec3_scale(spoke, cosf(angle)));
      out = glms_vec3_muladds(heading, -glms_vec3_dot(out, mitre) / squareness, out);
      builder_vertex(builder, glms_vec3_muladds(out, radius, path[i]), out,
                     float2(radius * turn_of(side, sides), run));
    }
    // A reflection in the mitre carries the spoke onward without a twist.
    spoke = glms_vec3_muladds(mitre, -2 * glms_vec3_dot(spoke, mitre), spoke);
    heading = onward;
    if (i + 1 < count) run += glms_vec3_distance(path[i], path[i + 1]);
  }
  fill_rings(builder, first, count, sides);
  sweep_end(builder, path[count - 1], heading, spoke, radius, sides);
}

static float mean_girth(const vec3s *points, int rings, int sides) {
  float sum = 0;
  for (int ring = 0; ring < rings; ring++, points += sides)
    for (int side = 0; side < sides; side++)
      sum += glms_vec3_distance(points[side], points[(side + 1) % sides]);
  return sum / (float)rings;
}

void shape_loft(Builder builder, const vec3s *points, const vec3s *rest, int rings, int sides) {
  if (sides < 1) return;
  if (!rest) rest = points;
  float girth = mean_girth(rest, rings, sides), run = 0;
  uint32_t first = next_vertex(builder);
  for (int ring = 0; ring < rings; ring++) {
    int here = ring * sides, below = int_max(ring - 1, 0) * sides,
        above = int_min(ring + 1, rings - 1) * sides;
    for (int side = 0; side < sides; side++)
      run += glms_vec3_distance(rest[here + side], rest[below + side]) / (float)sides;
    for (int side = 0; side <= sides; side++) {
      int at = side % sides, left = (side + sides - 1) % sides, right = (side + 1) % sides;
      vec3s round = glms_vec3_sub(points[here + right], points[here + left]);
      if (glms_vec3_norm2(round) < 1e-12F) { // a pole takes its direction from the ring beside it
        int near = ring ? below : above;
        round = glms_vec3_sub(points[near + right], points[near + left]);
      }
      vec3s normal = glms_vec3_cross(round, glms_vec3_sub(points[above + at], points[below + at]));
      builder_vertex(builder, points[here + at], normal, float2(run, girth * (float)side / (float)sides));
    }
  }
  fill_rings(builder, first, rings, sides);
}
