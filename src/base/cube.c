#include "base/cube.h"

const char *const DIRECTION_NAMES[DIRECTION_COUNT + 1] = {"-x", "+x", "-y", "+y", "-z", "+z", NULL};

// Where +X, +Y and +Z go: four turns about each up.
static const Direction IMAGES[ORIENTATION_COUNT][3] = {
    {PLUS_X, PLUS_Y, PLUS_Z},   {MINUS_Z, PLUS_Y, PLUS_X},   {MINUS_X, PLUS_Y, MINUS_Z},
    {PLUS_Z, PLUS_Y, MINUS_X},  {MINUS_X, MINUS_Y, PLUS_Z},  {MINUS_Z, MINUS_Y, MINUS_X},
    {PLUS_X, MINUS_Y, MINUS_Z}, {PLUS_Z, MINUS_Y, PLUS_X},   {MINUS_Y, PLUS_X, PLUS_Z},
    {MINUS_Z, PLUS_X, MINUS_Y}, {PLUS_Y, PLUS_X, MINUS_Z},   {PLUS_Z, PLUS_X, PLUS_Y},
    {PLUS_Y, MINUS_X, PLUS_Z},  {MINUS_Z, MINUS_X, PLUS_Y},  {MINUS_Y, MINUS_X, MINUS_Z},
    {PLUS_Z, MINUS_X, MINUS_Y}, {MINUS_X, PLUS_Z, PLUS_Y},   {MINUS_Y, PLUS_Z, MINUS_X},
    {PLUS_X, PLUS_Z, MINUS_Y},  {PLUS_Y, PLUS_Z, PLUS_X},    {PLUS_X, MINUS_Z, PLUS_Y},
    {MINUS_Y, MINUS_Z, PLUS_X}, {MINUS_X, MINUS_Z, MINUS_Y}, {PLUS_Y, MINUS_Z, MINUS_X},
};

Direction orientation_direction(Orientation orientation, Direction direction) {
  Direction image = IMAGES[orientation][direction_axis(direction)];
  return direction_sign(direction) > 0 ? image : direction_opposite(image);
}

Int3 orientation_turn(Orientation orientation, Int3 vector) {
  Int3 turned = {0};
  for (int axis = 0; axis < 3; axis++) {
    Direction image = IMAGES[orientation][axis];
    turned.raw[direction_axis(image)] = direction_sign(image) * vector.raw[axis];
  }
  return turned;
}

mat3s orientation_matrix(Orientation orientation) {
  mat3s matrix;
  for (int axis = 0; axis < 3; axis++)
    matrix.col[axis] = int3_to_float(direction_step(IMAGES[orientation][axis]));
  return matrix;
}

Orientation orientation_from(Direction up, Direction front) {
  Orientation found = 0;
  while (found < ORIENTATION_COUNT - 1 && (IMAGES[found][1] != up || IMAGES[found][2] != front)) found++;
  return found;
}
