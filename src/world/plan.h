// A hall's plan: its walls, features and voxels. It is whole numbers only, and a pure function of the world's
// settings and the hall's position, so any thread may make any plan at any time.
#pragma once

#include "world/element.h"
#include "world/people/role.h"
#include "world/places.h"
#include "world/voxels.h"
#include "world/walls.h"

// What a hall is mostly given over to.
typedef enum {
  CHARACTER_STAIR_HALL,
  CHARACTER_CLOISTER,
  CHARACTER_GARDEN_COURT,
  CHARACTER_TOWERS,
  CHARACTER_VAULTS,
  CHARACTER_VOID,
  CHARACTER_COUNT,
} Character;

extern const char *const CHARACTER_NAMES[CHARACTER_COUNT];

typedef struct {
  Kind kind;
  Orientation orientation;
  Box box; // round all of it but a deck's railings and cornice
} Feature;

typedef struct {
  Int3 at;
  Character character;
  Wall walls[DIRECTION_COUNT];
  Voxels stone; // what is mass, and so darkens the corners beside it
  Voxels
      solid; // all that is drawn, rails and foliage too; only mouldings stand out from it, by 0.1 m at most
  ARRAY(Feature) features; // in the order placed, which gives their ids
  ARRAY(Element) elements;
  ARRAY(VoxelClaim) claims;
  ARRAY(Flight) flights;
  ARRAY(Spot) spots; // no two overlap, and none is on a flight
  ARRAY(Role) roles; // people placed by hand; where there are any, there are no others
} Plan;

// A hall outside the world's extent is empty.
Plan *plan_create(const World *world, Int3 at);
void plan_destroy(Plan *plan);

// Omitting a feature takes it out of the voxels but leaves it in the lists, so that nothing else moves.
static inline bool plan_omits(const World *world, const Plan *plan, int feature) {
  return world_omits(world, (Id){.hall = plan->at, .index = feature});
}

// The feature whose body fills a voxel, or NO_FEATURE.
int plan_owner(const Plan *plan, Int3 voxel);

enum { PLAN_PORTAL_LIMIT = WALL_MAX_OPENINGS };

// The lowest and highest corner of each opening in a wall, in metres, on the hall's boundary. Gives their
// number.
int plan_portals(const Plan *plan, Direction side, vec3s boxes[PLAN_PORTAL_LIMIT][2]);

// Of the walls, features and voxels: what a saved camera depends on.
uint64_t plan_hash(const Plan *plan);
