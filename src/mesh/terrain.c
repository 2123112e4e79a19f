#include "mesh/terrain.h"

#include "mesh/field.h"
#include "mesh/shapes.h"

enum { FEWEST_VERTICES = 128 }; // along the longer side: a small map is rounded off, and not faceted
enum { ROWS_PER_PIECE = 32 };

// Water at just the level of a plain is lifted by this share of the block's height, so that it covers it.
static const float WATER_LIFT = 1e-3F;

typedef struct {
  Field heights; // of the vertices, in metres
  vec3s size;
  float water; // metres; 0 when there is none to see
} Ground;

static int vertex_count(int pixels, int longer, int most) {
  int along_longer = int_min(int_max(longer, FEWEST_VERTICES), most);
  return int_max(2, (int)((int64_t)pixels * along_longer / longer));
}

static Field resample(const Image *map, int most) {
  Field values = {map->width, map->height,
                  memory_new((size_t)map->width * (size_t)map->height, sizeof(float))};
#pragma omp parallel for
  for (int i = 0; i < map->width * map->height; i++)
    values.values[i] = (float)image_value(map, i % map->width, i / map->width);

  int longer = int_max(map->width, map->height);
  Field grid = {vertex_count(map->width, longer, most), vertex_count(map->height, longer, most), NULL};
  grid.values = memory_new((size_t)grid.width * (size_t)grid.height, sizeof(float));
  vec2s step = float2((float)(map->width - 1) / (float)(grid.width - 1),
                      (float)(map->height - 1) / (float)(grid.height - 1));
  float blur = glm_max(1, glm_min(step.x, step.y));
#pragma omp parallel for
  for (int y = 0; y < grid.height; y++)
    for (int x = 0; x < grid.width; x++)
      grid.values[y * grid.width + x] =
          field_at(&values, 0.5F + (float)x * step.x, 0.5F + (float)y * step.y, blur);
  free(values.values);
  return grid;
}

static Ground survey(const Image *map, Terrain terrain) {
  Ground ground = {.heights = resample(map, terrain.side), .size = terrain.size};
  float *heights = ground.heights.values, lowest = INFINITY, highest = 0;
  int count = ground.heights.width * ground.heights.height;
  for (int i = 0; i < count; i++)
    lowest = glm_min(lowest, heights[i]), highest = glm_max(highest, heights[i]);
  float scale = terrain.size.y / (highest > lowest ? highest - lowest : (float)map->maxval);
  for (int i = 0; i < count; i++) heights[i] = terrain.base + (heights[i] - lowest) * scale;
  if (terrain.water >= lowest)
    ground.water =
        terrain.base + (terrain.water - lowest) * scale + WATER_LIFT * (terrain.base + terrain.size.y);
  return ground;
}

// Beyond an edge, the vertex at that edge.
static vec3s point(const Ground *ground, int x, int y) {
  const Field *heights = &ground->heights;
  x = int_clamp(x, 0, heights->width - 1);
  y = int_clamp(y, 0, heights->height - 1);
  return float3(((float)x / (float)(heights->width - 1) - 0.5F) * ground->size.x,
                heights->values[y * heights->width + x],
                ((float)y / (float)(heights->height - 1) - 0.5F) * ground->size.z);
}

static void add_land(Builder builder, const Ground *ground) {
  int width = ground->heights.width;
  for (int y = 0; y < ground->heights.height; y++) {
    if (y % ROWS_PER_PIECE == 0) builder_piece(builder, 0, 0);
    for (int x = 0; x < width; x++) {
      vec3s here = point(ground, x, y);
      vec3s east = glms_vec3_normalize(glms_vec3_sub(point(ground, x + 1, y), point(ground, x - 1, y)));
      vec3s south = glms_vec3_normalize(glms_vec3_sub(point(ground, x, y + 1), point(ground, x, y - 1)));
      // Lines are profiles from west to east.
      uint32_t vertex = builder_vertex(builder, here, glms_vec3_cross(south, east), float2(here.z, here.x));
      uint32_t north = vertex - (uint32_t)width;
      if (x && y) builder_quad(builder, north - 1, vertex - 1, vertex, north);
    }
  }
}

static vec3s at_height(vec3s point, float height) { return float3(point.x, height, point.z); }

// The section under and over the ground from `left` to `right`, as seen from outside.
static void add_section(Builder stone, Builder water, float level, vec3s left, vec3s right, vec3s normal) {
  vec3s below[4] = {at_height(left, 0), at_height(right, 0), right, left};
  bool wet = left.y < level || right.y < level;
  if (wet && (left.y > level || right.y > level))
    *(left.y > level ? &left : &right) = glms_vec3_lerp(left, right, (level - left.y) / (right.y - left.y));
  vec3s above[4] = {left, right, at_height(right, level), at_height(left, level)};
  for (int layer = 0; layer < 1 + wet; layer++) {
    uint32_t corners[4];
    for (int i = 0; i < 4; i++)
      corners[i] = builder_flat_vertex(layer ? water : stone, layer ? above[i] : below[i], normal);
    builder_quad(stone, corners[0], corners[1], corners[2], corners[3]);
  }
}

static void add_cut_sides(Builder stone, Builder water, const Ground *ground) {
  int last_x = ground->heights.width - 1, last_y = ground->heights.height - 1;
  for (int x = 0; x < last_x; x++) {
    add_section(stone, water, ground->water, point(ground, x, last_y), point(ground, x + 1, last_y),
                float3(0, 0, 1));
    add_section(stone, water, ground->water, point(ground, x + 1, 0), point(ground, x, 0), float3(0, 0, -1));
  }
  for (int y = 0; y < last_y; y++) {
    add_section(stone, water, ground->water, point(ground, 0, y), point(ground, 0, y + 1), float3(-1, 0, 0));
    add_section(stone, water, ground->water, point(ground, last_x, y + 1), point(ground, last_x, y),
                float3(1, 0, 0));
  }
}

void terrain_build(Builder builder, const Image *map, Terrain terrain) {
  Ground ground = survey(map, terrain);
  add_land(builder_new_part(builder), &ground);
  Builder stone = builder_new_part(builder_in(builder, MATERIAL_STONE));
  Builder water = builder_new_part(builder_in(builder, MATERIAL_WATER));
  builder_piece(builder, 0, 0);
  add_cut_sides(stone, water, &ground);
  vec3s low = float3(-terrain.size.x / 2, 0, -terrain.size.z / 2), high = glms_vec3_negate(low);
  shape_open_box(stone, low, at_height(high, terrain.base), ~(1U << MINUS_Y));
  if (ground.water > 0) shape_open_box(water, low, at_height(high, ground.water), ~(1U << PLUS_Y));
  free(ground.heights.values);
}
