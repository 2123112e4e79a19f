// Ways through the halls, in the air or on foot.
#pragma once

#include "base/hash.h"
#include "explore/atlas.h"
#include "scene/pose.h"
#include "world/walking.h"

typedef enum { TRAVEL_FLY, TRAVEL_WALK } Travel;

#define EYE_HEIGHT_M 1.5 // leaves half a metre under the lowest headroom

// One place on a route. In the air its footing is a voxel's lowest corner, and has no meaningful up.
typedef struct {
  Footing footing;
  Double3 eye;
  double length_m, climbed_m; // from the route's start; stairs going down count half
} Station;

typedef ARRAY(Station) Route;
typedef ARRAY(Double3) Places;

// What a search needs to know.
typedef struct {
  Atlas *atlas;
  Travel travel;
  double speed;   // metres a second, along the smooth track
  double pace;    // and along the route, which is longer
  Places shunned; // kept away from, if there is another way
} Terrain;

// The station nearest to a point that can be seen from it. On foot, one with that `up` is preferred.
bool route_station_near(const Terrain *terrain, Double3 point, Direction up, Station *station);

// Adds the cheapest way from the route's end to `goal`. It is false when there is none within reason.
bool route_reach(const Terrain *terrain, Route *route, Station goal);

// How good a route would be that has just been lengthened from station `first` on.
typedef double RouteJudge(void *context, const Route *route, int first);

// Adds whichever way of about `length_m` the judge likes best, among some drawn by the dice.
bool route_wander(const Terrain *terrain, Route *route, double length_m, Dice *dice, RouteJudge *judge,
                  void *context);
