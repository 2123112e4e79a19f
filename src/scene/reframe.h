// Moves and turns a scene's camera in its own frame.
#pragma once

#include "scene/scene.h"

typedef struct {
  Double3 move; // metres right, up and forward
  Double3 turn; // degrees of yaw to the right, of pitch upward, and of roll clockwise
} Reframing;

// A copy of the scene's source in which each key is moved and then turned. A yaw is about the key's `up`, so
// a level horizon stays level.
cJSON *reframe(const Scene *scene, Reframing change);

// A copy of the source that holds only one frame, as a still.
cJSON *reframe_as_still(const Scene *scene, int frame);
