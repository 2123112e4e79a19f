#include "scene/cells.h"

#include "base/hash.h"

typedef enum { STREAM_CENTRE, STREAM_VIEW, STREAM_MANNER } Stream;

// Keeps a grid's borders off the faces of the masonry, which lie at round numbers.
static const double GRID_OFFSET_M = 0.137;

static Dice cell_dice(const Cubism *cubism, Int3 cell, Stream stream) {
  return (Dice){.key = hash_int3(hash_add(cubism->seed, stream), cell)};
}

static Double3 dice_in_cube(Dice *dice) {
  Double3 point;
  for (int axis = 0; axis < 3; axis++) point.raw[axis] = dice_float(dice, -1, 1);
  return point;
}

static Double3 cell_centre(const Cubism *cubism, Int3 cell) {
  Dice dice = cell_dice(cubism, cell, STREAM_CENTRE);
  double middle = 0.5 + GRID_OFFSET_M / cubism->size,
         stray = cubism->cells == CELLS_VORONOI ? cubism->jitter / 2 : 0;
  return double3_scale(
      double3_along(double3(cell.x + middle, cell.y + middle, cell.z + middle), dice_in_cube(&dice), stray),
      cubism->size);
}

void cells_meeting(const Cubism *cubism, Double3 low, Double3 high, Int3 corners[2]) {
  for (int axis = 0; axis < 3; axis++) {
    corners[0].raw[axis] = (int)floor(low.raw[axis] / cubism->size) - 1;
    corners[1].raw[axis] = (int)floor(high.raw[axis] / cubism->size) + 1;
  }
}

Region cell_region(const Cubism *cubism, Int3 cell, Double3 origin) {
  Region region = {0};
  Double3 centre = cell_centre(cubism, cell);
  for (int i = 0; i < 27; i++) {
    Int3 step = int3(i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1);
    int away = abs(step.x) + abs(step.y) + abs(step.z);
    if (away == 0 || (away > 1 && cubism->cells == CELLS_GRID)) continue;
    Double3 inward = double3_sub(centre, cell_centre(cubism, int3_add(cell, step)));
    Double3 border = double3_sub(double3_along(centre, inward, -0.5), origin);
    region.planes[region.count++] = glms_vec4(double3_to_float(inward), (float)-double3_dot(inward, border));
  }
  return region;
}

View cell_view(const Cubism *cubism, Int3 cell, const View *main_view, double strength) {
  Dice dice = cell_dice(cubism, cell, STREAM_VIEW);
  Double3 nudge = dice_in_cube(&dice);
  nudge = double3_scale(nudge, cubism->displacement * strength / fmax(double3_length(nudge), 1));
  double lens = pow(1 + cubism->lens * dice_float(&dice, -1, 1), strength);
  View view = *main_view;
  view.eye = double3_add(view.eye, nudge);
  view.lens[0] *= lens;
  view.lens[1] *= lens;

  // Near and behind the eye, the point to be faced would swing the camera right round.
  double depth = double3_dot(double3_sub(cell_centre(cubism, cell), main_view->eye), view.forward);
  float turn = (float)cubism->rotation *
               glm_smoothstep(0, 1, (float)(depth / (cubism->size / 2 + 2 * double3_length(nudge))));
  Double3 to_target = double3_sub(double3_scale(view.forward, depth), nudge),
          axis = double3_cross(view.forward, to_target);
  float angle = turn * (float)atan2(double3_length(axis), double3_dot(view.forward, to_target));
  if (angle == 0 || double3_length(axis) == 0) return view;
  Double3 *axes[] = {&view.right, &view.up, &view.forward};
  for (int i = 0; i < 3; i++)
    *axes[i] =
        double3_from_float(glms_vec3_rotate(double3_to_float(*axes[i]), angle, double3_to_float(axis)));
  return view;
}

double cells_slack(const Cubism *cubism, double strength, double distance) {
  return strength * cubism->displacement * (1 + 2 * cubism->rotation) +
         distance * (1 - pow(1 - cubism->lens, strength));
}

CellManner cell_manner(const Cubism *cubism, Int3 cell, double strength) {
  // Only whole-number mixtures keep lines fixed to the world. These are about 15 degrees apart.
  static const int RULINGS[][2] = {{1, 0}, {4, 1}, {2, 1}, {1, 1}, {1, 2}, {1, 4}, {0, 1}};
  static const vec3s PALETTE[] = {{{0.86F, 0.66F, 0.34F}}, {{0.76F, 0.46F, 0.32F}}, {{0.52F, 0.62F, 0.68F}},
                                  {{0.62F, 0.64F, 0.44F}}, {{0.72F, 0.62F, 0.50F}}, {{1, 1, 1}}};
  Dice dice = cell_dice(cubism, cell, STREAM_MANNER);
  Double3 chances = double3_scale(dice_in_cube(&dice), strength);
  const int *ruling =
      RULINGS[int_min((int)lround(fabs(chances.z) * cubism->hatch_angle / 15), COUNT_OF(RULINGS) - 1)];
  return (CellManner){
      .tone = (float)(chances.x * cubism->tone),
      .spacing = (float)pow(1 + cubism->spacing, chances.y),
      .ruling = {ruling[0], chances.z < 0 ? -ruling[1] : ruling[1]},
      .tint = glms_vec3_lerpc(glms_vec3_one(), PALETTE[dice_int(&dice, 0, COUNT_OF(PALETTE) - 1)],
                              (float)(cubism->tint * strength)),
  };
}
