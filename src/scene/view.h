// A camera at one instant: where it is, and how it projects.
#pragma once

#include "base/vector.h"

// With (x, y, z) a point's distances from the eye along right, up and forward, its place in the picture,
// which runs from -1 to 1 rightwards and upwards, is
//   in perspective  lens * (x, y) / z + shift
//   in parallel     lens * ((x, y) + shear * z) + shift
typedef struct {
  Double3 eye;
  Double3 right, up, forward; // unit length, at right angles
  bool parallel;
  double lens[2], shift[2], shear[2];
} View;

typedef struct {
  Double3 origin;
  Double3 direction; // advances one metre along View.forward
} Ray;

// The ray through a place in the picture.
Ray view_ray(const View *view, double x, double y);

// A point's place in the picture, with its distance along View.forward as z.
Double3 view_project(const View *view, Double3 point);
