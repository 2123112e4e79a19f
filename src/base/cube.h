// The cube's six directions and 24 rotations.
#pragma once

#include "base/vector.h"

typedef enum { MINUS_X, PLUS_X, MINUS_Y, PLUS_Y, MINUS_Z, PLUS_Z, DIRECTION_COUNT } Direction;

// "-x" to "+z", then NULL.
extern const char *const DIRECTION_NAMES[DIRECTION_COUNT + 1];

static inline int direction_axis(Direction direction) { return (int)direction / 2; }
static inline int direction_sign(Direction direction) { return direction % 2 ? 1 : -1; }
static inline Direction direction_opposite(Direction direction) { return direction ^ 1U; }
static inline Direction direction_of(int axis, int sign) { return (Direction)(2 * axis + (sign > 0)); }
static inline Int3 direction_step(Direction direction) {
  Int3 step = {0};
  step.raw[direction_axis(direction)] = direction_sign(direction);
  return step;
}

// 0 to 23; 0 turns nothing.
typedef int Orientation;
enum { ORIENTATION_COUNT = 24 };

Direction orientation_direction(Orientation orientation, Direction direction);
Int3 orientation_turn(Orientation orientation, Int3 vector);
mat3s orientation_matrix(Orientation orientation);

// The rotation that takes +Y to `up` and +Z to `front`, which must be at right angles.
Orientation orientation_from(Direction up, Direction front);
