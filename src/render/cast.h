// What one tile shows, in the order in which it is drawn: halls, props and people, culled and sorted.
#pragma once

#include "render/sight.h"
#include "scene/props.h"

typedef struct {
  int piece;
  bool fine;
  float distance;
  vec3s box[2]; // in the viewer's metres
} Shown;

// Some pieces of one model in one place.
typedef struct {
  Model *model;
  mat4s to_place;   // into the viewer's metres
  int first, count; // of Cast.shown
} Batch;

typedef struct {
  const Props *props;
  Model *prop_models; // one for each of the props' meshes
  Mesh people;        // made anew for each tile
  Model people_model;
  Sightings sightings;
  ARRAY(Shown) shown;
  ARRAY(Batch) batches;
  long triangles;
} Cast;

Cast cast_create(const Props *props);
void cast_destroy(Cast *cast);

// `detail` scales every size on the sheet when levels of detail are chosen.
void cast_gather(Cast *cast, Halls *halls, const Viewer *viewer, double time_s, float detail);
