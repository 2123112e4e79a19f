// A prop as its scene describes it. PROP_KEYS has the units and the defaults.
#pragma once

#include <cjson/cJSON.h>

#include "base/memory.h"
#include "base/vector.h"

enum { PLACEMENT_LIMIT = 100000 };

typedef enum { PROP_RELIEF, PROP_SCULPT, PROP_TERRAIN } PropType;
typedef enum { MOUNT_WALL, MOUNT_FREE, MOUNT_CAMERA } Mount;

// What is not given is NAN.
typedef struct {
  Double3 position, gravity, facing;
  double rotation[4]; // three angles, or a quaternion
  double scale;
} PropPlace;

typedef struct {
  int count;
  Double3 step;
} PropRepeat;

typedef ARRAY(int) PropRow;

typedef struct {
  const cJSON *source;
  PropType type;
  const char *file;
  double size[3]; // when it is one number, the others are NAN
  int material;
  double shade;
  uint8_t wash[3];
  PropPlace place;
  ARRAY(PropPlace) instances;
  ARRAY(PropRepeat) repeat;

  ARRAY(PropRow) rows;     // of a relief
  int maxval, levels;      // 0 when not given
  ARRAY(uint8_t) colormap; // three bytes to an item
  double depth, hotspot[3];
  bool smooth;
  Mount mount;

  int stitching, sampling; // of a sculpt
  bool mirror, invert;
  const char *texture;

  double height, base, water; // of a terrain
  int resolution;
} Prop;

typedef ARRAY(Prop) PropList;

// Not limited to an int, so that it can be checked against PLACEMENT_LIMIT.
double prop_placement_count(const Prop *prop);

// The instance with whatever it does not give taken from the prop.
PropPlace prop_instance(const Prop *prop, int index);

// The rotation and scale of a place that prop_instance() gave.
mat3s prop_basis(PropPlace place);
