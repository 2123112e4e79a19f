#include "mesh/sculpt.h"

#include "mesh/facets.h"

const char *const STITCHING_NAMES[STITCHING_COUNT + 1] = {"sphere", "torus", "cylinder", "plane", NULL};

enum { VIEWER_MOST_QUADS = 1024, VIEWER_FEWEST_QUADS_A_SIDE = 4, VIEWER_PIXELS_PER_QUAD = 4 };

// A triangle has one wash, so under a texture its sides are cut into up to this many lengths.
enum { MOST_TEXTURE_CUTS = 6, MOST_TEXTURED_QUADS = 1 << 16 };

// Wide enough that the steps of eight-bit coordinates do not break a curve into facets.
static const float CREASE_DEGREES = 50;

typedef struct {
  int column, row;
} GridPoint;

typedef struct {
  const Image *map;
  Sculpt sculpt;
  int columns, rows;    // of quads
  float *across, *down; // the mean distance over the surface to each column and each row of vertices
  Facets facets;
  ARRAY(GridPoint) grid_points; // of each corner of each facet
} Surface;

static void count_quads(Surface *surface) {
  int width = surface->map->width, height = surface->map->height;
  if (surface->sculpt.sampling == SAMPLING_PIXEL) {
    surface->columns = width - (surface->sculpt.stitching == STITCHING_PLANE);
    surface->rows = height - (surface->sculpt.stitching != STITCHING_TORUS);
    return;
  }
  int quads = int_min(VIEWER_MOST_QUADS, width * height / VIEWER_PIXELS_PER_QUAD);
  int rows = int_max(VIEWER_FEWEST_QUADS_A_SIDE, (int)sqrt((double)quads * height / width));
  surface->columns = int_max(VIEWER_FEWEST_QUADS_A_SIDE, quads / rows);
  surface->rows = quads / surface->columns;
}

// In steps from the low corner of the box.
static Double3 steps_at(const Surface *surface, GridPoint at) {
  int width = surface->map->width, height = surface->map->height;
  Stitching stitching = surface->sculpt.stitching;
  bool by_pixel = surface->sculpt.sampling == SAMPLING_PIXEL;
  int x = by_pixel ? at.column : (int)((int64_t)at.column * width / surface->columns);
  int y = by_pixel ? at.row : (int)((int64_t)at.row * height / surface->rows);
  if (x == width) x = stitching == STITCHING_PLANE ? width - 1 : 0;
  if (y == height) y = stitching == STITCHING_TORUS ? 0 : height - 1;
  if (stitching == STITCHING_SPHERE && (at.row == 0 || at.row == surface->rows)) x = width / 2;
  Color color = image_color(surface->map, x, height - 1 - y);
  return double3(color_byte(color.r), color_byte(color.b), SCULPT_STEPS - color_byte(color.g));
}

static vec3s position_at(const Surface *surface, GridPoint at) {
  vec3s share = glms_vec3_divs(double3_to_float(steps_at(surface, at)), SCULPT_STEPS);
  return glms_vec3_mul(glms_vec3_subs(share, 0.5F), surface->sculpt.size);
}

// Whole numbers decide exactly whether a triangle has collapsed.
static void gather_triangle(Surface *surface, GridPoint a, GridPoint b, GridPoint c) {
  Double3 first = steps_at(surface, a);
  if (double3_length(double3_cross(double3_sub(steps_at(surface, b), first),
                                   double3_sub(steps_at(surface, c), first))) == 0)
    return;
  GridPoint corners[3] = {a, surface->sculpt.invert ? c : b, surface->sculpt.invert ? b : c};
  Facet facet = {0};
  for (int i = 0; i < 3; i++) {
    facet.corners[i] = position_at(surface, corners[i]);
    array_push(&surface->grid_points, corners[i]);
  }
  array_push(&surface->facets, facet);
}

static void gather(Surface *surface) {
  surface->across = memory_new((size_t)surface->columns + 1, sizeof(float));
  surface->down = memory_new((size_t)surface->rows + 1, sizeof(float));
  for (int row = 0; row < surface->rows; row++)
    for (int column = 0; column < surface->columns; column++) {
      GridPoint here = {column, row}, right = {column + 1, row}, up = {column, row + 1},
                far = {column + 1, row + 1};
      gather_triangle(surface, here, right, far);
      gather_triangle(surface, here, far, up);
      vec3s position = position_at(surface, here);
      surface->across[column + 1] +=
          glms_vec3_distance(position, position_at(surface, right)) / (float)surface->rows;
      surface->down[row + 1] +=
          glms_vec3_distance(position, position_at(surface, up)) / (float)surface->columns;
    }
  for (int column = 0; column < surface->columns; column++)
    surface->across[column + 1] += surface->across[column];
  for (int row = 0; row < surface->rows; row++) surface->down[row + 1] += surface->down[row];
}

static Builder textured_at(Builder builder, const Surface *surface, const GridPoint *corners, vec3s weights) {
  const Image *texture = surface->sculpt.texture;
  if (!texture) return builder;
  float u = 0, v = 0;
  for (int i = 0; i < 3; i++) {
    u += weights.raw[i] * (float)corners[i].column / (float)surface->columns;
    v += weights.raw[i] * (float)corners[i].row / (float)surface->rows;
  }
  Color color =
      color_on_white(image_color(texture, int_clamp((int)(u * (float)texture->width), 0, texture->width - 1),
                                 int_clamp((int)((1 - v) * (float)texture->height), 0, texture->height - 1)));
  for (int c = 0; c < 3; c++) builder.wash[c] = color_byte(color.raw[c]);
  return builder;
}

// A triangle within a facet, whose corners are weights of the facet's own. Lines run along the map's rows.
static void add_triangle(Builder builder, const Surface *surface, int index, const vec3s weights[3]) {
  const Facet *facet = &surface->facets.items[index];
  const GridPoint *grid = &surface->grid_points.items[3 * (size_t)index];
  vec3s middle = glms_vec3_divs(glms_vec3_add(weights[0], glms_vec3_add(weights[1], weights[2])), 3);
  builder = textured_at(builder, surface, grid, middle);
  uint32_t vertices[3];
  for (int corner = 0; corner < 3; corner++) {
    vec3s position = glms_vec3_zero(), normal = glms_vec3_zero();
    vec2s hatch = glms_vec2_zero();
    for (int i = 0; i < 3; i++) {
      float weight = weights[corner].raw[i];
      position = glms_vec3_muladds(facet->corners[i], weight, position);
      normal = glms_vec3_muladds(facet->normals[i], weight, normal);
      hatch = glms_vec2_muladds(float2(surface->down[grid[i].row], surface->across[grid[i].column]), weight,
                                hatch);
    }
    vertices[corner] = facet->flat ? builder_flat_vertex(builder, position, normal)
                                   : builder_vertex(builder, position, normal, hatch);
  }
  builder_triangle(builder, vertices[0], vertices[1], vertices[2]);
}

static vec3s weights_at(int i, int j, int cuts) {
  return glms_vec3_divs(int3_to_float(int3(cuts - i - j, i, j)), (float)cuts);
}

static void add_facet(Builder builder, const Surface *surface, int index, int cuts) {
  for (int j = 0; j < cuts; j++)
    for (int i = 0; i + j < cuts; i++) {
      vec3s right = weights_at(i + 1, j, cuts), up = weights_at(i, j + 1, cuts);
      add_triangle(builder, surface, index, (vec3s[]){weights_at(i, j, cuts), right, up});
      if (i + j + 1 < cuts)
        add_triangle(builder, surface, index, (vec3s[]){right, weights_at(i + 1, j + 1, cuts), up});
    }
}

static int texture_cuts(const Surface *surface) {
  const Image *texture = surface->sculpt.texture;
  if (!texture || !surface->facets.count) return 1;
  int texels = int_max(texture->width / surface->columns, texture->height / surface->rows);
  int affordable = (int)sqrt((double)MOST_TEXTURED_QUADS / (surface->columns * surface->rows));
  return int_clamp(int_min(texels, affordable), 1, MOST_TEXTURE_CUTS);
}

void sculpt_build(Builder builder, const Image *map, Sculpt sculpt) {
  Surface surface = {.map = map, .sculpt = sculpt};
  count_quads(&surface);
  gather(&surface);
  int object_count = facets_survey(&surface.facets, CREASE_DEGREES), cuts = texture_cuts(&surface);
  uint16_t *parts = memory_new((size_t)object_count, sizeof *parts);
  for (int i = 0; i < object_count; i++) parts[i] = builder_new_part(builder).part;

  if (sculpt.mirror) builder = builder_mirrored(builder, 0);
  builder_piece(builder, 0, glms_vec3_max(sculpt.size) / sqrtf(VIEWER_MOST_QUADS) / 2);
  for (int i = 0; i < surface.facets.count; i++) {
    builder.part = parts[surface.facets.items[i].object];
    if (cuts > 1) add_facet(builder_for(builder, DETAIL_FINE), &surface, i, cuts);
    add_facet(builder_for(builder, cuts > 1 ? DETAIL_COARSE : DETAIL_BOTH), &surface, i, 1);
  }
  free(parts);
  free(surface.across);
  free(surface.down);
  array_free(&surface.facets);
  array_free(&surface.grid_points);
}
