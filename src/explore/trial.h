// Tests a planned tour, as it will be rendered.
#pragma once

#include "explore/itinerary.h"

#define TOUCHING_M 0.2 // from the solid voxels, which mouldings overhang by 0.1 m

// From the least grave to the most.
typedef enum {
  FLAW_NONE,
  FLAW_SAME,
  FLAW_DULL,
  FLAW_TURN,
  FLAW_PERSON,
  FLAW_TIGHT,
  FLAW_STONE,
  FLAW_COUNT
} Flaw;

// What a path with that flaw does, or NULL.
extern const char *const FLAW_PHRASES[FLAW_COUNT];

typedef struct {
  Flaw flaw;     // the gravest
  int count;     // of tests that failed at some place
  double time_s; // of the first of them
} Verdict;

// What can be told before the camera has a gaze, which is costly to plan.
Verdict trial_of_track(const Terrain *terrain, const Itinerary *itinerary, const Track *track);

Verdict trial_of_scene(const Terrain *terrain, const Itinerary *itinerary, const Track *track,
                       const Scene *scene);
