// A hall that a scene describes piece by piece, in place of a generated one. Lengths are metres from its
// lowest corner. Its pieces and people take the ids of features and people, in the order given.
#pragma once

#include "world/handbuilt/pieces.h"
#include "world/people/role.h"
#include "world/plan.h"
#include "world/walls.h"

enum { WALL_AS_GENERATED = WALL_STYLE_COUNT };
enum { HAND_HALLS_LIMIT = 256, HAND_HALL_MAX_PIECES = 5000, HAND_HALL_MAX_PEOPLE = 200 };

// A way through one of the six walls.
typedef struct {
  Direction wall, up;
  Double3 from, to; // opposite corners; the coordinate across the wall is not used
  double rise;      // NAN for a round head
} Gateway;

typedef struct {
  const char *name; // may be NULL
  Activity activity;
  Load load;
  bool gown;
  double height, tone;
  Double3 at;
  Direction up;
  Double3 facing;     // NAN on a flight, which decides it
  const char *flight; // the name of the piece whose steps they use, or NULL
  double ahead, behind, partner, rail, support;
  double start; // NAN for someone who never waits
  int manner;
} HandPerson;

typedef struct HandHall {
  const char *name; // may be NULL
  Int3 at;
  int walls[DIRECTION_COUNT]; // a WallStyle, or WALL_AS_GENERATED
  ARRAY(Gateway) gateways;
  ARRAY(HandPiece) pieces;
  ARRAY(HandPerson) people;
} HandHall;

// Errors name the piece, gateway or person at fault.
bool hand_hall_check(const HandHall *hall, Error *error);

// Gives NULL for a generated hall.
const HandHall *hand_hall_find(const World *world, Int3 at);

// The style that a hand-built hall on either side gives a wall, or WALL_AS_GENERATED.
int hand_wall_style(const World *world, Int3 hall, Direction side);
// Adds the gateways that such a hall cuts in it.
void hand_wall_pierce(const World *world, Int3 hall, Direction side, Wall *wall);

// Adds the voxels and the roles.
void hand_hall_plan(const World *world, const HandHall *hall, Plan *plan);
void hand_hall_dress(const World *world, const HandHall *hall, Builder builder);
