// The value of --halls.
#pragma once

#include "base/vector.h"
#include "cli/option.h"

typedef struct {
  bool given;
  Int3 first, last; // both included; first is the lower along every axis
} HallBox;

OptionReader option_halls; // HallBox, from X,Y,Z or from two opposite corners, X,Y,Z:X,Y,Z

// Not limited to an int, so that it can be checked against a limit.
double hall_box_count(HallBox box);
// Counting along X first, then Y, then Z.
Int3 hall_box_at(HallBox box, int index);
