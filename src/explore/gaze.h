// Which way the camera faces along a track, and which way is up.
#pragma once

#include "explore/glimpse.h"
#include "explore/track.h"

// A moment at which the camera must face a given way.
typedef struct {
  double time_s;
  Pose pose;
} Bearing;

// The roll from one gravity into the next.
typedef struct {
  double time_s; // of its middle
  Direction from, to;
} Shift;

typedef struct {
  const Track *track;

  ARRAY(Bearing) bearings; // in order; gaze_destroy() frees them

  // Filled by gaze_plan().
  Direction first_up;
  ARRAY(Shift) shifts;
  double shift_s; // how long each takes
  Places aims;    // directions, evenly spaced from the track's start to its end
} Gaze;

// `lens` gives the projection and the fog that the views are judged with.
void gaze_plan(Gaze *gaze, const Terrain *terrain, const Moment *lens);
void gaze_destroy(Gaze *gaze);

// Also gives the `up` with which pose_facing() makes that pose.
Pose gaze_at(const Gaze *gaze, double time_s, Double3 *up);

// The lens, moved to a pose.
static inline Moment moment_from(const Moment *lens, Pose pose) {
  Moment moment = *lens;
  moment.view.eye = pose.eye, moment.view.right = pose.right, moment.view.up = pose.up,
  moment.view.forward = pose.forward;
  return moment;
}
