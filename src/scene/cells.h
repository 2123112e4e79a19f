// Cubism's cells: space broken into pieces fixed to the world, each seen by a camera of its own.
#pragma once

#include "mesh/cut.h"
#include "scene/scene.h"

// The cells that may meet a box of the world: both corners of a block of them.
void cells_meeting(const Cubism *cubism, Double3 low, Double3 high, Int3 corners[2]);

// The cell's borders, in metres from `origin`.
Region cell_region(const Cubism *cubism, Int3 cell, Double3 origin);

View cell_view(const Cubism *cubism, Int3 cell, const View *main_view, double strength);

// The most by which a cell's camera moves something `distance` from the eye, in metres.
double cells_slack(const Cubism *cubism, double strength, double distance);

// How a cell's drawing differs from the plain one.
typedef struct {
  float tone;    // added
  float spacing; // a factor
  int ruling[2]; // its lines' direction, as a mixture of a surface's two hatch coordinates
  vec3s tint;    // a factor on the wash
} CellManner;

CellManner cell_manner(const Cubism *cubism, Int3 cell, double strength);
