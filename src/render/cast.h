// What one tile shows, in the order in which it is drawn: halls, props and people, culled and sorted.
#pragma once

#include "render/facets.h"
#include "render/sight.h"
#include "scene/props.h"

typedef struct {
  int piece;
  bool fine;
  float distance;
  vec3s box[2]; // in the viewer's metres
} Shown;

// Some pieces of one model, in one place, seen by one camera.
typedef struct {
  Model *model;
  mat4s to_place; // into the viewer's metres
  int facet;
  int first, count; // of Cast.shown
  float distance;
} Batch;

typedef struct {
  const Scene *scene;
  const Props *props;
  float detail_mm; // the least that is drawn

  ARRAY(Body) prop_bodies; // one for each mesh or, under cubism, each placement
  Body people;             // made anew for each tile
  Facets facets;
  Sightings sightings;
  ARRAY(Shown) shown;
  ARRAY(Batch) batches;
  long triangles; // in all tiles so far
} Cast;

Cast cast_create(const Scene *scene, const Props *props, bool draft);
void cast_destroy(Cast *cast);

void cast_gather(Cast *cast, Halls *halls, const Moment *moment, const Sheet *sheet, Rect area);

static inline const Viewer *cast_viewer(const Cast *cast) { return &cast->facets.list.items[0].viewer; }
