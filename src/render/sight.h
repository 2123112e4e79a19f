// Finds the halls that a camera can see, so that hidden ones are never built.
#pragma once

#include "render/halls.h"
#include "render/viewer.h"

typedef struct {
  Hall *hall;
  Window window; // all that shows of it lies within
  Body *body;    // the one of its two that suits its size on the sheet
} Sighting;

typedef ARRAY(Sighting) Sightings;

// Replaces `sightings`, closest first. Each hall in them is ready to draw.
void sight_halls(Sightings *sightings, Halls *halls, const Viewer *viewer);
