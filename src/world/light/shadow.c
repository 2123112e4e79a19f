#include "world/light/shadow.h"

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

ShadowPage shadow_page_begin(int side) {
  size_t samples = (size_t)(side + 1) * (size_t)(side + 1);
  ShadowPage page = {side, memory_resize(NULL, samples, sizeof(float)), memory_new(samples, sizeof(int))};
  for (size_t i = 0; i < samples; i++) page.first[i] = 1;
  return page;
}

// The first whole number from `value` up, kept within the page.
static int sample_from(float value, int side) {
  return side + 1 - (int)((float)side + 1 - glm_clamp(value, 0, (float)side + 1));
}

static void cast_span(ShadowPage *page, int y, int from, int to, float depth_at_0, float slope) {
  size_t row = (size_t)y * (size_t)(page->side + 1);
  float *restrict first = page->first + row;
  int *restrict covered = page->covered + row;
  for (int x = from; x < to; x++) {
    float depth = depth_at_0 + slope * (float)x, own = depth < 0 ? 1 : depth;
    first[x] = own < first[x] ? own : first[x];
    covered[x] |= (depth < 0) & (depth >= -1);
  }
}

static void order_by_y(vec3s *upper, vec3s *lower) {
  if (upper->y <= lower->y) return;
  vec3s swapped = *upper;
  *upper = *lower;
  *lower = swapped;
}

static float x_at(vec3s from, vec3s to, float y) {
  return from.x + (y - from.y) * (to.x - from.x) / (to.y - from.y);
}

// x and y are in samples. Only faces turned from the sun cast, so that no lit face shades itself.
static void cast_triangle(ShadowPage *page, vec3s a, vec3s b, vec3s c) {
  vec3s normal = glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a));
  if (normal.z < 1e-4F) return;
  order_by_y(&a, &b);
  order_by_y(&b, &c);
  order_by_y(&a, &b);
  float slope_x = -normal.x / normal.z, slope_y = -normal.y / normal.z;
  for (int row = sample_from(a.y, page->side), end = sample_from(c.y, page->side); row < end; row++) {
    float y = (float)row, one = x_at(a, c, y), other = y < b.y ? x_at(a, b, y) : x_at(b, c, y);
    cast_span(page, row, sample_from(glm_min(one, other), page->side),
              sample_from(glm_max(one, other), page->side), a.z + slope_y * (y - a.y) - slope_x * a.x,
              slope_x);
  }
}

void shadow_page_cast(ShadowPage *page, const Mesh *mesh, mat4s to_cube) {
  float side = (float)page->side;
  mat4s to_samples = glms_mat4_mul(glms_scale_make(float3(side, side, 1)), to_cube);
  vec3s reach[2] = {float3(0, 0, -1), float3(side, side, 1)};
  array_each (piece, &mesh->pieces) {
    vec3s bounds[2];
    glms_aabb_transform(piece->bounds, to_samples, bounds);
    if (!glms_aabb_aabb(bounds, reach)) continue;
    for (uint32_t i = piece->starts[DETAIL_FINE]; i < piece->starts[DETAIL_COARSE]; i += 3) {
      if (mesh->vertices.items[mesh->indices.items[i]].material == MATERIAL_SWATCH) continue;
      vec3s corners[3];
      for (uint32_t k = 0; k < 3; k++)
        glm_mat4_mulv3(to_samples.raw, mesh->vertices.items[mesh->indices.items[i + k]].position.raw, 1,
                       corners[k].raw);
      cast_triangle(page, corners[0], corners[1], corners[2]);
    }
  }
}

void shadow_page_end(ShadowPage *page, ShadowCell *cells) {
  int stride = page->side + 1, *samples = page->covered;
  for (int i = 0; i < stride * stride; i++) samples[i] |= (int)(page->first[i] * INT16_MAX) << 1;
  for (int y = 0; y < page->side; y++)
    for (int at = y * stride; at < y * stride + page->side; at++)
      *cells++ = (ShadowCell){{(uint16_t)samples[at], (uint16_t)samples[at + 1],
                               (uint16_t)samples[at + stride], (uint16_t)samples[at + stride + 1]}};
  free(page->first);
  free(page->covered);
}
