// Perspective, and the parallel projections that can be measured like a plan.
#pragma once

#include "scene/pose.h"
#include "scene/view.h"

typedef enum {
  PROJECTION_PERSPECTIVE,
  PROJECTION_ORTHOGRAPHIC,
  PROJECTION_ISOMETRIC,
  PROJECTION_CAVALIER,
  PROJECTION_CABINET,
  PROJECTION_MILITARY,
} ProjectionKind;

typedef struct {
  ProjectionKind kind;
  double angle;    // degrees: of the receding axis on the paper or, in military, of the plan
  double ratio;    // the receding axis's length on the paper, against the other two
  double shift[2]; // of the view's axis from the picture's centre, in picture widths and heights
} Projection;

static inline bool projection_is_oblique(const Projection *projection) {
  return projection->kind >= PROJECTION_CAVALIER;
}

// The pose that the projection allows and that is nearest to `pose`, whose upright is `up`. What lay
// `distance` ahead stays in the middle of the picture.
Pose projection_align(const Projection *projection, Pose pose, Double3 up, double distance);

// `zoom` is the vertical field of view in degrees or, in parallel, the view's height in metres.
View projection_view(const Projection *projection, Pose pose, double zoom, double aspect);

// How long a metre along a measurable axis is drawn, against a metre that lies in the picture's plane.
double projection_axis_scale(const Projection *projection);
