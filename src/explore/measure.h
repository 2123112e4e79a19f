// Small sums that the searches share.
#pragma once

#include "base/hash.h"

// 0 at `from` and 1 at `to`, which may be the lower, and level beyond them.
static inline double ramp(double value, double from, double to) {
  return fmin(fmax((value - from) / (to - from), 0), 1);
}

static inline double smooth_ramp(double value, double from, double to) {
  double share = ramp(value, from, to);
  return share * share * (3 - 2 * share);
}

// In the cube that reaches `reach` each way.
static inline Double3 dice_offset(Dice *dice, double reach) {
  Double3 offset;
  for (int axis = 0; axis < 3; axis++) offset.raw[axis] = dice_float(dice, -1, 1) * reach;
  return offset;
}
