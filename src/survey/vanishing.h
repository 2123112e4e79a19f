// Fits three vanishing points at right angles to a picture's straight edges.
#pragma once

#include "base/vector.h"
#include "survey/segments.h"

// A pinhole camera, in pixels. Directions have x right, y down and z forward.
typedef struct {
  double focal;
  double principal[2];
  Double3 axes[3]; // the scene's
} Pinhole;

// What a fit may change, besides the axes.
typedef struct {
  bool focal, principal;
} Freedom;

typedef struct {
  Pinhole camera;
  // Standard errors, were the segments independent: huge for what they leave open.
  double turn_error;      // radians
  double focal_error;     // as a share of the focal length
  double principal_error; // likewise
  // How far each axis's segments outnumber those that would point its way by chance, in standard deviations.
  double support[3];
  double explained; // the share of all length that runs along an axis
} Fit;

// `start` gives what is not free, and its focal length the middle of the range to search. The segments come
// longest first, and there are at least three.
Fit vanishing_fit(const Segments *segments, Pinhole start, Freedom freedom);

// The axis that a segment runs along, or -1.
int vanishing_axis(const Pinhole *camera, const Segment *segment);
