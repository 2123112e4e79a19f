#include "scene/prop_mesh.h"

#include <string.h>

#include "base/given.h"
#include "base/hash.h"
#include "mesh/relief.h"
#include "mesh/sculpt.h"
#include "mesh/terrain.h"

// As shares of the longer side.
static const double USUAL_DEPTH = 0.1, USUAL_HEIGHT = 0.2, USUAL_BASE = 0.05;

int prop_pixel_limit(const Prop *prop) {
  if (prop->type == PROP_SCULPT)
    return prop->sampling == SAMPLING_PIXEL ? SCULPT_VERTEX_LIMIT : SCULPT_PIXEL_LIMIT;
  return prop->type == PROP_RELIEF ? SPRITE_PIXEL_LIMIT : TERRAIN_PIXEL_LIMIT;
}

// `usual` is the size that it has when given as the one number 1.
static vec3s size_of(const Prop *prop, Double3 usual) {
  const double *size = prop->size;
  return double3_to_float(isnan(size[1]) ? double3_scale(usual, size[0])
                                         : double3(size[0], size[1], size[2]));
}

static Sprite sprite_from_rows(const Prop *prop) {
  Sprite sprite = sprite_create(prop->rows.items[0].count, prop->rows.count, 1);
  SpritePixel *pixel = sprite.pixels;
  array_each (row, &prop->rows)
    array_each (value, row) pixel++->value = (uint16_t)*value;
  sprite.maxval = int_max(sprite_largest(&sprite), 1);
  return sprite;
}

static bool prepare_sprite(const Prop *prop, Sprite *sprite, Error *error) {
  int largest = sprite_largest(sprite);
  if (!largest)
    return error_set(error, ERROR_INPUT,
                     "every pixel is 0 (black) or transparent; a relief is light where it stands out");
  if (prop->maxval && largest > prop->maxval)
    return error_set(error, ERROR_INPUT, "a pixel is %d, which is above the \"maxval\" of %d", largest,
                     prop->maxval);
  if (prop->maxval) sprite->maxval = prop->maxval;
  if (prop->levels) sprite_set_levels(sprite, prop->levels);
  if (prop->colormap.count)
    sprite_set_colormap(sprite, prop->colormap.items, prop->colormap.count,
                        prop->levels ? prop->levels : largest);
  return true;
}

static Relief relief_of(const Prop *prop, const Sprite *sprite) {
  double width = sprite->width, height = sprite->height, longer = fmax(width, height);
  vec3s size = size_of(
      prop, double3(width / longer, height / longer, given_or(prop->depth / prop->size[0], USUAL_DEPTH)));
  const double *hotspot = prop->hotspot;
  return (Relief){
      .unit = glms_vec3_div(size, int3_to_float(int3(sprite->width, sprite->height, sprite->maxval))),
      .hotspot = double3_to_float(double3(
          given_or(hotspot[0], width / 2),
          given_or(hotspot[1], prop->mount == MOUNT_WALL ? height / 2 : height), given_or(hotspot[2], 0))),
      .smooth = prop->smooth,
      .two_sided = prop->mount == MOUNT_FREE,
  };
}

static bool build_relief(Builder builder, const Prop *prop, const Image *picture, Error *error) {
  Sprite sprite = prop->file ? sprite_from_image(picture) : sprite_from_rows(prop);
  bool ok = prepare_sprite(prop, &sprite, error);
  if (ok) relief_build(builder, &sprite, relief_of(prop, &sprite));
  sprite_destroy(&sprite);
  return ok;
}

static Sculpt sculpt_of(const Prop *prop, const Image *texture) {
  return (Sculpt){.size = size_of(prop, double3(1, 1, 1)),
                  .stitching = (Stitching)prop->stitching,
                  .sampling = (Sampling)prop->sampling,
                  .mirror = prop->mirror,
                  .invert = prop->invert,
                  .texture = texture};
}

static Terrain terrain_of(const Prop *prop, const Image *map) {
  double longer = int_max(map->width, map->height);
  vec3s size =
      size_of(prop, double3(map->width / longer, given_or(prop->height / prop->size[0], USUAL_HEIGHT),
                            map->height / longer));
  return (Terrain){.size = size,
                   .base = (float)given_or(prop->base, USUAL_BASE * glm_max(size.x, size.z)),
                   .water = (float)prop->water,
                   .side = prop->resolution};
}

bool prop_mesh_build(const Prop *prop, int number, const Image *picture, const Image *texture, Mesh *mesh,
                     Error *error) {
  MeshDraft draft;
  Builder builder = builder_in(builder_begin(&draft, mesh), (Material)prop->material);
  draft.last_part = (uint16_t)hash_add(0, (uint64_t)number);
  builder = builder_new_part(builder);
  builder.shade = (float)prop->shade;
  bool ok = true;
  switch (prop->type) {
  case PROP_RELIEF:
    ok = build_relief(builder, prop, picture, error);
    break;
  case PROP_SCULPT:
    sculpt_build(builder, picture, sculpt_of(prop, texture));
    break;
  case PROP_TERRAIN:
    terrain_build(builder, picture, terrain_of(prop, picture));
    break;
  }
  builder_end(builder);
  array_each (vertex, &mesh->vertices)
    if (!vertex_has_wash(vertex) && vertex->material == prop->material)
      memcpy(vertex->wash, prop->wash, sizeof prop->wash);
  return ok && (mesh->indices.count > 0 ||
                error_set(error, ERROR_INPUT,
                          "every face collapses to a line or a point; a sculpt map's colours must vary"));
}
