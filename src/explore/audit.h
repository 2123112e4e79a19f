// Follows a scene's real, interpolated path and measures it.
#pragma once

#include "base/index.h"
#include "explore/probe.h"

#define AUDIT_TOUCH_M 0.06 // nearer than this, stone is cut open by the lens
#define AUDIT_REACH_M 1.0  // distances are measured up to this

// The halls that a camera has been in, and for how long it has been level under each gravity.
typedef struct {
  Index halls; // release it with index_destroy()
  double level_s[DIRECTION_COUNT];
} Variety;

void variety_add(Variety *variety, const View *view, double seconds);
// A bit for each Direction that was up for a second or more.
unsigned variety_gravities(const Variety *variety);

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
  unsigned gravities; // see variety_gravities()
} Audit;

// Looks between frames too. A collision is a distance of less than `clearance_m`. Free the collisions.
Audit audit_path(Probe *probe, const Scene *scene, double clearance_m);

// Looks at those frames alone, which must rise, and only for stone. Free the result.
Collisions audit_frames(Probe *probe, const Scene *scene, const int *frames, int count);

// Names the frames and the nearest free spot. The caller frees it.
char *audit_describe(Probe *probe, const Collision *collision, double clearance_m);
