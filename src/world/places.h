// Where a plan lets people be. Points are whole numbers of steps from the hall's lowest corner.
#pragma once

#include "base/cube.h"
#include "world/world.h"

// Every straight stair's tread and riser, and the unit of the points below.
#define STEP_M 0.25F
enum { STEPS_PER_VOXEL = 2 };

enum { HEADROOM = 4 }; // voxels

#define RAIL_M 1.0F       // from the ground to the top of a handrail
#define STAIR_RAIL_M 0.9F // the same from the middle of a tread
#define RAIL_INSET_M 0.1F // from an edge to the middle of its railing
#define SEAT_M 0.45F      // from the ground to the top of a bench or chair

enum { NO_FEATURE = -1 }; // of what belongs to a wall

static inline vec3s steps_to_metres(Int3 steps) { return glms_vec3_scale(int3_to_float(steps), STEP_M); }

// One stepped face of a straight stair; a stepped underside is a second flight. With `up` as up it rises
// towards `ahead`: riser k, from 0, stands k steps ahead of the foot, and tread k lies k + 1 steps up. The
// other people, whose up is the opposite of `ahead`, climb the same steps from the far end. Both have a metre
// of ground before the first riser and after the last, and 2 m of headroom throughout.
typedef struct {
  Int3 foot; // the middle of the first riser's lower edge
  Direction up, ahead;
  int steps;
  int width; // in steps; a rail may take the outer 0.15 m of either side
  int feature;
} Flight;

// The same flight as its other people know it.
static inline Flight flight_other_way(Flight flight) {
  Int3 slope = int3_add(direction_step(flight.up), direction_step(flight.ahead));
  return (Flight){.foot = int3_add(flight.foot, int3_scale(slope, flight.steps)),
                  .up = direction_opposite(flight.ahead),
                  .ahead = direction_opposite(flight.up),
                  .steps = flight.steps,
                  .width = flight.width,
                  .feature = flight.feature};
}

typedef enum {
  SPOT_STAND, // on a metre square of ground, with 2 m of headroom
  SPOT_WALK,  // the start of a straight walk, `length` steps towards `facing`, in a lane 1.5 m wide
  SPOT_LEAN,  // standing, with a handrail 0.4 m ahead
  SPOT_SEAT,  // on the ground under the middle of one person's seat on a bench
  SPOT_TABLE, // on the ground under the middle of a table with chairs, whose +Z is `facing`
} SpotKind;

typedef struct {
  SpotKind kind;
  Int3 at; // on the ground
  Direction up, facing;
  int length;
  int feature; // that it needs, or NO_FEATURE
} Spot;
