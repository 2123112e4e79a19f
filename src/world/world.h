// The settings that, with a hall's position, decide all that is in it.
#pragma once

#include <stdint.h>

#include "base/memory.h"
#include "base/vector.h"

enum { HALL_VOXELS = 40, HALL_M = 20 };
#define VOXEL_M 0.5F

typedef enum { EXTENT_ENDLESS, EXTENT_BOX, EXTENT_NONE } ExtentKind;

// The kinds of feature.
typedef enum {
  KIND_TERRACE,
  KIND_VAULT,
  KIND_CLOISTER,
  KIND_TOWER,
  KIND_BRIDGE,
  KIND_GALLERY,
  KIND_CORNER_STAIR,
  KIND_FLYING_STAIR,
  KIND_ARCH_STAIR,
  KIND_LANDING_STAIR,
  KIND_SPIRAL_STAIR,
  KIND_BALCONY,
  KIND_COLUMN,
  KIND_GARDEN,
  KIND_DOOR,
  KIND_WINDOW,
  KIND_TABLE,
  KIND_BENCH,
  KIND_STATUE,
  KIND_URN,
  KIND_COUNT,
} Kind;

// As scenes and `inspect` spell them, then NULL.
extern const char *const KIND_NAMES[KIND_COUNT + 1];

// Names one feature or person: "2,0,-1:f7" is the eighth feature placed in hall (2, 0, -1), and ":p7" its
// eighth person.
typedef struct {
  Int3 hall;
  bool person;
  int index;
} Id;

typedef struct {
  char text[56];
} IdText;

IdText id_text(Id id);
bool id_parse(const char *text, Id *id);

enum { WORLD_MAX_DENSITY = 4, WORLD_MAX_WEIGHT = 10 };

typedef ARRAY(struct HandHall) HandHalls; // see handbuilt/hall.h

typedef struct {
  uint64_t seed;
  double density;             // of features, from 0 to WORLD_MAX_DENSITY; 1 is usual
  double weights[KIND_COUNT]; // each scales the number of its kind, from 0 to WORLD_MAX_WEIGHT; 1 is usual
  double inhabitants;         // their density; 1 is usual
  ARRAY(Id) omit;             // taken out after placement; whoever fills this frees it
  HandHalls handbuilt;        // likewise
  ExtentKind extent;
  Int3 first_hall, last_hall; // of EXTENT_BOX, both included
} World;

// The usual, endless world.
World world_default(uint64_t seed);

bool world_omits(const World *world, Id id);

static inline Int3 world_hall_at(Double3 point) {
  return int3((int)floor(point.x / HALL_M), (int)floor(point.y / HALL_M), (int)floor(point.z / HALL_M));
}

static inline Double3 world_hall_origin(Int3 hall) {
  return double3((double)hall.x * HALL_M, (double)hall.y * HALL_M, (double)hall.z * HALL_M);
}

static inline bool world_has_hall(const World *world, Int3 hall) {
  for (int axis = 0; axis < 3 && world->extent == EXTENT_BOX; axis++)
    if (hall.raw[axis] < world->first_hall.raw[axis] || hall.raw[axis] > world->last_hall.raw[axis])
      return false;
  return world->extent != EXTENT_NONE;
}
