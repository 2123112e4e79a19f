// A route made smooth: the line that the eye follows.
#pragma once

#include "explore/route.h"

// A point that the track must pass through, on its way to or from one station of the route.
typedef struct {
  int station;
  Double3 eye;
  double time_s; // when it does; filled by track_create()
} Pin;

typedef struct {
  Double3 eye;
  int station;  // of the route, nearby
  Direction up; // on foot
  double time_s;
} TrackPoint;

typedef struct {
  ARRAY(TrackPoint) points; // the last of a loop repeats the first
  bool loop;
  double seconds; // its points may go on for longer
} Track;

// It is followed at one speed: the terrain's, unless another is needed to last `seconds` and pass every pin.
// The pins are in order. Free the points.
Track track_create(const Terrain *terrain, const Route *route, Pin *pins, int pin_count, bool loop,
                   double seconds);

// Beyond its ends a loop goes round again, and any other track stands still.
TrackPoint track_at(const Track *track, double time_s);
