// Plans a camera path through the halls.
#pragma once

#include "explore/route.h"
#include "scene/scene.h"

enum { TOUR_LONGEST_S = 600 };

// A place to pass through.
typedef struct {
  Pose pose;
  bool faces; // the camera turns to the pose there; otherwise only its eye counts
} Stop;

typedef struct {
  Travel travel;
  double seconds;
  double speed; // metres a second, or 0 for the usual
  bool loop;
  const Stop *start; // or NULL to choose one
  const Stop *stops;
  int stop_count;
} TourWish;

// Gives a copy of the scene's source with the new path, or NULL. When no path had every virtue, the best is
// given, and `*flaw` is a phrase that says what it lacks; otherwise that is NULL. It never meets stone.
cJSON *tour_plan(const Scene *scene, TourWish wish, const char **flaw, Error *error);
