// Follows a scene's real, interpolated path and measures it.
#pragma once

#include "explore/probe.h"

#define AUDIT_TOUCH_M 0.06 // nearer than this, stone is cut open by the lens
#define AUDIT_REACH_M 1.0  // distances are measured up to this

// A run of frames in which the camera meets stone.
typedef struct {
  int first, last;
  Double3 position; // where it first does
} Collision;

typedef ARRAY(Collision) Collisions;

typedef struct {
  Collisions collisions;
  double nearest_stone_m, nearest_person_m;
  double length_m;
  double fastest_turn; // degrees a second
  int halls;
  unsigned gravities; // a bit for each Direction that is upright in the picture for some time
} Audit;

// Looks between frames too. A collision is a distance of less than `clearance_m`. Free the collisions.
Audit audit_path(Probe *probe, const Scene *scene, double clearance_m);

// Looks at those frames alone, which must rise, and only for stone. Free the result.
Collisions audit_frames(Probe *probe, const Scene *scene, const int *frames, int count);

// Names the frames and the nearest free spot. The caller frees it.
char *audit_describe(Probe *probe, const Collision *collision, double clearance_m);
