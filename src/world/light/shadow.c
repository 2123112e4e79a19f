#include "world/light/shadow.h"

#include <string.h>

#include "base/vectorised.h"

enum { BLOCK = 8 };                  // samples that are cast together
static const float USUAL_SIDE = 256; // of a page; detail under two of its samples casts no shadow

ShadowLattice shadow_lattice(Double3 towards_sun, double cube_m) {
  // Texel rows lie along the shadows of upright edges, which then have no steps.
  Double3 down = double3_scale(towards_sun, -1);
  Double3 across =
      double3_unit(double3_cross(fabs(down.y) < 0.99 ? double3(0, 1, 0) : double3(1, 0, 0), down));
  ShadowLattice lattice = {{across, double3_cross(down, across), down}};
  for (int axis = 0; axis < 3; axis++) lattice.axes[axis] = double3_scale(lattice.axes[axis], 1 / cube_m);
  return lattice;
}

Double3 shadow_place(const ShadowLattice *lattice, Double3 point) {
  return double3(double3_dot(lattice->axes[0], point), double3_dot(lattice->axes[1], point),
                 double3_dot(lattice->axes[2], point));
}

mat4s shadow_transform(const ShadowLattice *lattice, Int3 cube, mat3s basis, Double3 origin) {
  mat4s transform;
  for (int axis = 0; axis < 3; axis++)
    transform.col[axis] =
        glms_vec4(double3_to_float(shadow_place(lattice, double3_from_float(basis.col[axis]))), 0);
  transform.col[3] = glms_vec4(
      double3_to_float(double3_sub(shadow_place(lattice, origin), double3(cube.x, cube.y, cube.z))), 1);
  return transform;
}

static void order_by_y(vec3s *upper, vec3s *lower) {
  if (upper->y <= lower->y) return;
  vec3s swapped = *upper;
  *upper = *lower;
  *lower = swapped;
}

static void add_faces(Caster *caster, const Mesh *mesh, const Piece *piece, const vec3s *places, bool fine) {
  struct ShadowRun run = {{glms_vec3_broadcast(INFINITY), glms_vec3_broadcast(-INFINITY)}, 0};
  for (uint32_t i = piece->starts[!fine]; i < piece->starts[DETAIL_COUNT - fine]; i += 3) {
    const uint32_t *at = &mesh->indices.items[i];
    vec3s a = places[at[0]], b = places[at[1]], c = places[at[2]];
    bool turned_away = (b.x - a.x) * (c.y - a.y) > (b.y - a.y) * (c.x - a.x);
    if (!turned_away || mesh->vertices.items[at[0]].material >= MATERIAL_SWATCH) continue;
    order_by_y(&a, &b);
    order_by_y(&b, &c);
    order_by_y(&a, &b);
    memcpy(array_extend(&caster->corners, 3), (vec3s[]){a, b, c}, 3 * sizeof a);
    run.bounds[0] = glms_vec3_minv(glms_vec3_minv(run.bounds[0], a), glms_vec3_minv(b, c));
    run.bounds[1] = glms_vec3_maxv(glms_vec3_maxv(run.bounds[1], a), glms_vec3_maxv(b, c));
  }
  run.end = caster->corners.count;
  array_push(&caster->runs, run);
}

Caster caster_create(const ShadowLattice *lattice, const Mesh *mesh, mat3s basis, Double3 origin) {
  Caster caster = {.cube = double3_floor(shadow_place(lattice, origin))};
  mat4s to_cubes = shadow_transform(lattice, caster.cube, basis, origin);
  vec3s *places = memory_resize(NULL, (size_t)mesh->vertices.count, sizeof *places);
  mat3s turn = glms_mat4_pick3(to_cubes);
  for (int i = 0; i < mesh->vertices.count; i++)
    places[i] =
        glms_vec3_add(glms_mat3_mulv(turn, mesh->vertices.items[i].position), glms_vec3(to_cubes.col[3]));
  float samples_per_m = USUAL_SIDE * glms_vec4_norm(to_cubes.col[0]);
  array_each (piece, &mesh->pieces)
    add_faces(&caster, mesh, piece, places, piece->detail_m * samples_per_m >= 2);
  free(places);
  return caster;
}

void caster_destroy(Caster *caster) {
  array_free(&caster->corners);
  array_free(&caster->runs);
}

ShadowPage shadow_page_begin(Int3 cube, int side) {
  size_t samples = (size_t)(side + 1) * (size_t)(side + 1) + BLOCK;
  ShadowPage page = {cube, side, memory_resize(NULL, samples, sizeof(int16_t)),
                     memory_new(samples, sizeof(int16_t))};
  for (size_t i = 0; i < samples; i++) page.first[i] = SHADOW_DEPTHS;
  return page;
}

// The first whole number from `value` up, kept within the page.
static int sample_from(float value, int side) {
  float end = (float)side + 1;
  return side + 1 - (int)(end - glm_clamp(value, 0, end));
}

// Whole blocks at a time, which is quick for the short spans that most are. A page has room for the overrun.
static inline void cast_span(ShadowPage *page, int y, int from, int to, float depth_at_0, float slope) {
  size_t row = (size_t)y * (size_t)(page->side + 1);
  for (int start = from; start < to; start += BLOCK) {
    int16_t *restrict first = page->first + row + start, *restrict covered = page->covered + row + start;
#pragma omp simd
    for (int i = 0; i < BLOCK; i++) {
      // Counted from far above, so that the conversion rounds down.
      int16_t depth = (int16_t)((int)(depth_at_0 + slope * (float)(start + i) + 0x1p14F) - (1 << 14));
      // Masks, since gcc will not vectorise a choice that could skip the conversion.
      int16_t inside = (int16_t)(i < to - start), above = (int16_t)(depth < 0);
      int16_t own = (int16_t)((depth | (inside - 1) | -above) & INT16_MAX);
      first[i] = own < first[i] ? own : first[i];
      covered[i] |= (int16_t)(inside & above & (depth >= -SHADOW_DEPTHS));
    }
  }
}

// x and y are in samples, z is in SHADOW_DEPTHS, and the corners are in order of y.
VECTORISED static void cast_triangle(ShadowPage *page, vec3s a, vec3s b, vec3s c) {
  int row = sample_from(a.y, page->side), end = sample_from(c.y, page->side);
  if (row == end) return;
  vec3s low = glms_vec3_minv(a, glms_vec3_minv(b, c)), high = glms_vec3_maxv(a, glms_vec3_maxv(b, c));
  if (sample_from(low.x, page->side) == sample_from(high.x, page->side) || low.z > SHADOW_DEPTHS ||
      high.z < -SHADOW_DEPTHS)
    return;
  vec3s normal = glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a));
  if (fabsf(normal.z) < 1e-3F * (fabsf(normal.x) + fabsf(normal.y)) || normal.z == 0) return; // edge on
  float slope_x = -normal.x / normal.z, slope_y = -normal.y / normal.z;
  float long_side = (c.x - a.x) / (c.y - a.y), upper = (b.x - a.x) / (b.y - a.y + 1e-9F),
        lower = (c.x - b.x) / (c.y - b.y + 1e-9F);
  for (; row < end; row++) {
    float y = (float)row, one = a.x + (y - a.y) * long_side,
          other = b.x + (y - b.y) * (y < b.y ? upper : lower);
    cast_span(page, row, sample_from(glm_min(one, other), page->side),
              sample_from(glm_max(one, other), page->side), a.z + slope_y * (y - a.y) - slope_x * a.x,
              slope_x);
  }
}

void shadow_page_cast(ShadowPage *page, const Caster *caster) {
  vec3s corner = int3_to_float(int3_sub(page->cube, caster->cube)),
        scale = float3((float)page->side, (float)page->side, SHADOW_DEPTHS);
  vec3s reach[2] = {glms_vec3_add(corner, float3(0, 0, -1)), glms_vec3_adds(corner, 1)};
  for (int run = 0; run < caster->runs.count; run++) {
    if (!glms_aabb_aabb(caster->runs.items[run].bounds, reach)) continue;
    for (int i = run ? caster->runs.items[run - 1].end : 0; i < caster->runs.items[run].end; i += 3) {
      vec3s at[3];
      for (int k = 0; k < 3; k++)
        at[k] = glms_vec3_mul(glms_vec3_sub(caster->corners.items[i + k], corner), scale);
      cast_triangle(page, at[0], at[1], at[2]);
    }
  }
}

static uint32_t pack_row(const int16_t *samples) {
  return (uint32_t)(samples[0] | samples[1] << 10 | samples[2] << 20);
}

void shadow_page_end(ShadowPage *page, ShadowPair *pairs) {
  int stride = page->side + 1;
  int16_t *samples = page->covered;
  for (int i = 0; i < stride * stride; i++) samples[i] |= (int16_t)(page->first[i] * 2);
  for (int y = 0; y < page->side; y++)
    for (int at = y * stride; at < y * stride + page->side; at += 2)
      *pairs++ = (ShadowPair){{pack_row(samples + at), pack_row(samples + at + stride)}};
  free(page->first);
  free(page->covered);
}
