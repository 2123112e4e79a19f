// What one person does and where: all that is needed to pose them at any time. Lengths are the hall's metres.
#pragma once

#include "base/cube.h"

typedef enum {
  ACTIVITY_STAND,
  ACTIVITY_WALK,
  ACTIVITY_CLIMB,
  ACTIVITY_DESCEND,
  ACTIVITY_STROLL, // as one of a couple
  ACTIVITY_SIT,
  ACTIVITY_READ,
  ACTIVITY_LEAN,
  ACTIVITY_DINE,
  ACTIVITY_COUNT,
} Activity;

typedef enum { LOAD_NONE, LOAD_SACK, LOAD_BASKET, LOAD_TRAY, LOAD_COUNT } Load;

// As scenes and `inspect` spell them, then NULL.
extern const char *const ACTIVITY_NAMES[ACTIVITY_COUNT + 1];
extern const char *const LOAD_NAMES[LOAD_COUNT + 1];

#define PERSON_HEIGHT_M 1.75F // the usual one
#define COUPLE_APART_M 0.46F  // between two strollers of the usual height
#define TABLE_M 0.74F         // from the ground to the top of a table
#define TABLE_AHEAD_M 0.24F   // from a diner's place to its edge

// The steps under someone who climbs or descends.
typedef struct {
  vec3s foot; // any point on the lowest riser's lower edge
  int count;
  float tread_m, riser_m;
} Steps;

typedef struct {
  Activity activity;
  Load load; // only those who stand, walk, climb or descend carry one
  bool gown; // down to the calves, in place of the short tunic
  float height_m;
  float shade; // added to their tone, from -0.5 to 0.5

  // Where they are at start_s: on the ground below the hips. On steps, only its place in plan matters.
  vec3s at;
  Direction up;
  vec3s facing; // unit length and at right angles to up; on steps, straight up or down them

  // Walkers go to and fro over the ground this far ahead of `at` and behind it, measured on the level.
  // With no room to walk they stay in mid-stride.
  float ahead_m, behind_m;
  Steps steps;

  // A stroller's partner is this far to their left, or to their right if negative. The two roles are alike
  // in start_s, ahead_m and behind_m, and wheel about the point between them.
  float partner_m;

  // A walker runs a free hand along a rail this far to the left of `at`, or to the right if negative.
  float rail_m;

  // The height of the seat or the rail, or 0 for SEAT_M or RAIL_M. A leaner's rail is 0.4 m ahead of `at`,
  // and one beside steps is measured from the middles of the treads.
  float support_m;

  bool waits; // holds still until start_s
  double start_s;
  unsigned manner; // any number: it picks among stances, and which foot leads
} Role;
