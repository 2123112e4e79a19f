// A sprite as a carved surface: its depths blended, and cut out along a blend of its outline.
#include <string.h>

#include "mesh/field.h"
#include "mesh/relief.h"
#include "mesh/shapes.h"

// The share of solid pixels at which the outline lies. Below a half, pixels that touch at corners stay
// joined.
static const float OUTLINE_COVER = 0.45F;
static const float SLOPE_SPAN = 0.25F; // pixels either way, over which a slope is measured

enum { MARGIN = 2 }; // transparent pixels round the fields, as far as their blend reaches

typedef struct {
  vec2s place;  // in pixels
  float inside; // positive within the outline
  vec3s position;
  uint32_t vertex; // once inside
} Node;

typedef struct {
  Builder builder;
  const Sprite *sprite;
  vec3s unit;
  Field depths, cover;
  bool backed;
} Carving;

static float sample(const Field *field, vec2s place) {
  return field_at(field, place.x + MARGIN, place.y + MARGIN, 1);
}

static vec2s gradient(const Carving *carving, const Field *field, vec2s place) {
  vec2s across = float2(SLOPE_SPAN, 0), down = float2(0, SLOPE_SPAN);
  float rightwards =
      sample(field, glms_vec2_add(place, across)) - sample(field, glms_vec2_sub(place, across));
  float upwards = sample(field, glms_vec2_sub(place, down)) - sample(field, glms_vec2_add(place, down));
  return glms_vec2_divs(float2(rightwards / carving->unit.x, upwards / carving->unit.y), 2 * SLOPE_SPAN);
}

// Gives the builder the wash of the nearest pixel that is not transparent.
static Builder washed_at(const Carving *carving, vec2s place) {
  Builder builder = carving->builder;
  float nearest = INFINITY;
  for (int i = 0; i < 9; i++) {
    int x = (int)floorf(place.x) + i % 3 - 1, y = (int)floorf(place.y) + i / 3 - 1;
    SpritePixel pixel = sprite_at(carving->sprite, x, y);
    float distance = glms_vec2_distance2(place, float2((float)x + 0.5F, (float)y + 0.5F));
    if (!pixel.value || distance >= nearest) continue;
    nearest = distance;
    memcpy(builder.wash, pixel.wash, sizeof builder.wash);
  }
  return builder;
}

static Node make_node(const Carving *carving, vec2s place, float inside) {
  Node node = {.place = place, .inside = inside};
  if (inside < 0) return node;
  node.position = glms_vec3_mul(float3(place.x, -place.y, sample(&carving->depths, place)), carving->unit);
  vec2s slope = glms_vec2_scale(gradient(carving, &carving->depths, place), carving->unit.z);
  // Level lines that swerve with the depth, as a medal-ruling machine engraves them.
  vec2s hatch = float2(node.position.y - node.position.z, node.position.x);
  node.vertex =
      builder_vertex(washed_at(carving, place), node.position, float3(-slope.x, -slope.y, 1), hatch);
  return node;
}

static vec3s on_back(vec3s position) { return float3(position.x, position.y, 0); }

// The edge of the slab, under a stretch of the outline that has the carving on its left.
static void add_rim(const Carving *carving, const Node *from, const Node *to) {
  uint32_t corners[4];
  for (int i = 0; i < 4; i++) {
    const Node *node = i < 2 ? from : to;
    vec3s position = i == 1 || i == 2 ? on_back(node->position) : node->position;
    vec2s inwards = gradient(carving, &carving->cover, node->place);
    corners[i] = builder_vertex(washed_at(carving, node->place), position, float3(-inwards.x, -inwards.y, 0),
                                float2(position.z, position.x + position.y));
  }
  builder_quad(carving->builder, corners[0], corners[1], corners[2], corners[3]);
}

static void add_back(const Carving *carving, const Node *corners, int count) {
  if (!carving->backed) return;
  uint32_t vertices[4];
  for (int i = 0; i < count; i++)
    vertices[i] = builder_flat_vertex(carving->builder, on_back(corners[i].position), float3(0, 0, -1));
  for (int i = 2; i < count; i++)
    builder_triangle(carving->builder, vertices[0], vertices[i], vertices[i - 1]);
}

// The part of an anticlockwise triangle that lies within the outline.
static void add_clipped(const Carving *carving, const Node triangle[3]) {
  Node kept[4];
  int count = 0, leaving = -1;
  for (int i = 0; i < 3; i++) {
    const Node *here = &triangle[i], *next = &triangle[(i + 1) % 3];
    if (here->inside >= 0) kept[count++] = *here;
    if ((here->inside >= 0) == (next->inside >= 0)) continue;
    if (here->inside >= 0) leaving = count;
    // Always from the inner end, so that the triangle across this edge finds the very same point.
    const Node *in = here->inside >= 0 ? here : next, *out = in == here ? next : here;
    kept[count++] =
        make_node(carving, glms_vec2_lerp(in->place, out->place, in->inside / (in->inside - out->inside)), 0);
  }
  for (int i = 2; i < count; i++)
    builder_triangle(carving->builder, kept[0].vertex, kept[i - 1].vertex, kept[i].vertex);
  if (leaving >= 0) add_rim(carving, &kept[leaving], &kept[(leaving + 1) % count]);
  add_back(carving, kept, count);
}

static void add_strip(const Carving *carving, const Node *upper, const Node *lower, int count) {
  for (int x = 0, run = 0; x + 1 < count; x++) {
    if (upper[x].inside >= 0 && upper[x + 1].inside >= 0 && lower[x].inside >= 0 &&
        lower[x + 1].inside >= 0) {
      builder_quad(carving->builder, upper[x].vertex, lower[x].vertex, lower[x + 1].vertex,
                   upper[x + 1].vertex);
      run++;
      continue;
    }
    if (run) add_back(carving, (Node[]){upper[x - run], lower[x - run], lower[x], upper[x]}, 4);
    run = 0;
    add_clipped(carving, (Node[]){upper[x], lower[x], lower[x + 1]});
    add_clipped(carving, (Node[]){upper[x], lower[x + 1], upper[x + 1]});
  }
}

static Field make_field(const Sprite *sprite, int most) {
  Field field = {sprite->width + 2 * MARGIN, sprite->height + 2 * MARGIN, NULL};
  field.values = memory_new((size_t)field.width * (size_t)field.height, sizeof(float));
  for (int i = 0; i < field.width * field.height; i++)
    field.values[i] =
        (float)int_min(sprite_at(sprite, i % field.width - MARGIN, i / field.width - MARGIN).value, most);
  return field;
}

void relief_add_carving(Builder builder, const Sprite *sprite, vec3s unit, float step, bool backed) {
  Carving carving = {builder, sprite, unit, make_field(sprite, sprite->maxval), make_field(sprite, 1),
                     backed};
  // From the middle of the pixel before the first to that of the one after the last, which are outside.
  int columns = (int)roundf((float)(sprite->width + 1) / step) + 1;
  int rows = (int)roundf((float)(sprite->height + 1) / step) + 1;
  Node *strips[2] = {memory_new((size_t)columns, sizeof(Node)), memory_new((size_t)columns, sizeof(Node))};
  for (int y = 0; y < rows; y++) {
    for (int x = 0; x < columns; x++) {
      vec2s place = float2((float)x * step - 0.5F, (float)y * step - 0.5F);
      strips[y % 2][x] = make_node(&carving, place, sample(&carving.cover, place) - OUTLINE_COVER);
    }
    if (y) add_strip(&carving, strips[(y - 1) % 2], strips[y % 2], columns);
  }
  for (int i = 0; i < 2; i++) free(strips[i]);
  free(carving.depths.values);
  free(carving.cover.values);
}
