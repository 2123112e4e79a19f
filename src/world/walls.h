// The wall between two halls: a pure function of the seed and the wall's place, so both halls agree on it.
#pragma once

#include "world/box.h"
#include "world/world.h"

typedef enum {
  WALL_NONE,
  WALL_SOLID, // only hand-built halls have these
  WALL_ARCADE,
  WALL_GRAND_ARCH,
  WALL_FRAME,
  WALL_PORTALS, // a few arches, each for another gravity
  WALL_STYLE_COUNT,
} WallStyle;

// As scenes and `inspect` spell them, then NULL.
extern const char *const WALL_STYLE_NAMES[WALL_STYLE_COUNT + 1];

typedef struct {
  Box box;      // the voxels that bound it, in the hall's own layer of the wall
  Direction up; // from its sill to its head
  int rise;     // of its head, in voxels: half its width for a round one, 0 for a lintel
  bool oculus;  // its foot is curved like its head
} WallOpening;

enum { WALL_MAX_OPENINGS = 16 };

// A wall that is absent has one opening, as large as itself.
typedef struct {
  WallStyle style;
  int opening_count;
  WallOpening openings[WALL_MAX_OPENINGS];
} Wall;

// A hall's layer of the wall on one of its sides.
static inline Box wall_layer(Direction side) {
  return box_grown(box_of(0, 0, 0, HALL_VOXELS, HALL_VOXELS, HALL_VOXELS), direction_opposite(side),
                   1 - HALL_VOXELS);
}

static inline Wall wall_absent(Direction side) {
  WallOpening whole = {.box = wall_layer(side), .up = direction_of((direction_axis(side) + 1) % 3, 1)};
  return (Wall){.style = WALL_NONE, .opening_count = 1, .openings = {whole}};
}

WallStyle wall_style(const World *world, Int3 hall, Direction side);
Wall wall_design(const World *world, Int3 hall, Direction side);
