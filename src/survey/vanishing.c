// Random triples of segments propose cameras, and the best few are polished by reweighted least squares.
#include "survey/vanishing.h"

#include "base/hash.h"

enum { PROPOSALS = 6000, FINALISTS = 24, JURY = 400, MOST_SEGMENTS = 4000, ROUNDS = 8 };
enum { TURN_X, TURN_Y, TURN_Z, FOCAL, PRINCIPAL_X, PRINCIPAL_Y, UNKNOWNS };

#define END_ERROR_PX 0.5 // across a segment, of one end against the other
#define BEND_ERROR 0.004 // radians: neither lenses nor masons are exact
#define OUTLIER 3.0      // standard errors
#define FOCAL_RANGE 4.0  // proposals run from the starting focal length over this to it times this
#define LONGEST_STEP 0.2 // of any unknown in one round
#define DAMPING 1e-3

typedef struct {
  Double3 points[3]; // homogeneous pixels
} Vanishing;

typedef struct {
  Pinhole camera;
  double score;
} Candidate;

// The normal equations, with the right-hand side as the last column.
typedef struct {
  double rows[UNKNOWNS][UNKNOWNS + 1];
} Equations;

static Vanishing vanishing_points(const Pinhole *camera) {
  Vanishing vanishing;
  for (int i = 0; i < 3; i++) {
    Double3 axis = camera->axes[i];
    vanishing.points[i] = double3(camera->focal * axis.x + camera->principal[0] * axis.z,
                                  camera->focal * axis.y + camera->principal[1] * axis.z, axis.z);
  }
  return vanishing;
}

// Of the segment's direction, in radians.
static double standard_error(const Segment *segment) {
  double ends = END_ERROR_PX * segment->grain / segment->length;
  return sqrt(ends * ends + BEND_ERROR * BEND_ERROR);
}

// The sine of the angle by which a segment misses a vanishing point.
static double miss(const Segment *segment, Double3 point) {
  double x = point.x - segment->x * point.z, y = point.y - segment->y * point.z;
  return (x * segment->dy - y * segment->dx) / sqrt(x * x + y * y + 1e-12);
}

// Gives the nearest axis, and in `fit` how well the segment runs along it: 1 for exactly, 0 for an outlier.
static int nearest_axis(const Vanishing *vanishing, const Segment *segment, double slack, double *fit) {
  int nearest = 0;
  double least = INFINITY;
  for (int i = 0; i < 3; i++) {
    double sine = fabs(miss(segment, vanishing->points[i]));
    nearest = sine < least ? i : nearest;
    least = sine < least ? sine : least;
  }
  double share = least / (slack * OUTLIER * standard_error(segment));
  *fit = share < 1 ? 1 - share * share : 0;
  return nearest;
}

int vanishing_axis(const Pinhole *camera, const Segment *segment) {
  Vanishing vanishing = vanishing_points(camera);
  double fit = 0;
  int axis = nearest_axis(&vanishing, segment, 1, &fit);
  return fit > 0 ? axis : -1;
}

// Tukey's biweight, with more for the segments that are less likely to fit by chance.
static double score(const Pinhole *camera, const Segment *segments, int count, double slack) {
  Vanishing vanishing = vanishing_points(camera);
  double sum = 0, fit = 0;
  for (int i = 0; i < count; i++) {
    nearest_axis(&vanishing, &segments[i], slack, &fit);
    if (fit > 0) sum += fit * fit * fit / standard_error(&segments[i]);
  }
  return sum;
}

// The normal of the plane through the eye and a segment.
static Double3 sight_plane(const Pinhole *camera, const Segment *segment) {
  Double3 middle =
      double3(segment->x - camera->principal[0], segment->y - camera->principal[1], camera->focal);
  return double3_cross(middle, double3(segment->dx, segment->dy, 0));
}

// Two segments meet at one vanishing point, and a third fixes the turn about it.
static Pinhole propose(Pinhole camera, const Segment *segments, int count, Freedom freedom, Dice *dice) {
  if (freedom.focal) camera.focal *= pow(FOCAL_RANGE, dice_float(dice, -1, 1));
  Double3 planes[3];
  for (int i = 0; i < 3; i++) {
    double chance = dice_float(dice, 0, 1);
    planes[i] = sight_plane(&camera, &segments[(int)(chance * chance * count)]);
  }
  camera.axes[0] = double3_unit(double3_cross(planes[0], planes[1]));
  camera.axes[1] = double3_unit(double3_cross(camera.axes[0], planes[2]));
  camera.axes[2] = double3_cross(camera.axes[0], camera.axes[1]);
  return camera;
}

static Pinhole moved(Pinhole camera, const double step[UNKNOWNS]) {
  Double3 turn = double3(step[TURN_X], step[TURN_Y], step[TURN_Z]), *axes = camera.axes;
  for (int i = 0; i < 2; i++) axes[i] = double3_add(axes[i], double3_cross(turn, axes[i]));
  axes[0] = double3_unit(axes[0]);
  axes[2] = double3_unit(double3_cross(axes[0], axes[1]));
  axes[1] = double3_cross(axes[2], axes[0]);
  camera.principal[0] += camera.focal * step[PRINCIPAL_X];
  camera.principal[1] += camera.focal * step[PRINCIPAL_Y];
  camera.focal *= exp(step[FOCAL]);
  return camera;
}

// An unknown that is not free has a row of zeros, but for the damping.
static Equations linearise(const Pinhole *camera, const Segment *segments, int count, Freedom freedom,
                           double slack) {
  const double nudge = 1e-6;
  const bool is_free[UNKNOWNS] = {true, true, true, freedom.focal, freedom.principal, freedom.principal};
  Vanishing vanishing = vanishing_points(camera), nudged[UNKNOWNS];
  Equations equations = {0};
  for (int i = 0; i < UNKNOWNS; i++) {
    double step[UNKNOWNS] = {0};
    step[i] = nudge;
    Pinhole other = moved(*camera, step);
    nudged[i] = vanishing_points(&other);
    equations.rows[i][i] = DAMPING;
  }
  for (const Segment *segment = segments; segment < segments + count; segment++) {
    double fit = 0, row[UNKNOWNS + 1];
    int axis = nearest_axis(&vanishing, segment, slack, &fit);
    if (fit == 0) continue;
    double sine = miss(segment, vanishing.points[axis]), weight = pow(fit / standard_error(segment), 2);
    for (int i = 0; i < UNKNOWNS; i++)
      row[i] = is_free[i] ? (miss(segment, nudged[i].points[axis]) - sine) / nudge : 0;
    row[UNKNOWNS] = -sine;
    for (int i = 0; i < UNKNOWNS; i++)
      for (int j = 0; j <= UNKNOWNS; j++) equations.rows[i][j] += weight * row[i] * row[j];
  }
  return equations;
}

// The matrix is positive definite, so it needs no pivoting.
static void solve(Equations equations, double solution[UNKNOWNS]) {
  for (int pivot = 0; pivot < UNKNOWNS; pivot++)
    for (int i = 0; i < UNKNOWNS; i++) {
      double factor = i == pivot ? 0 : equations.rows[i][pivot] / equations.rows[pivot][pivot];
      for (int j = 0; j <= UNKNOWNS; j++) equations.rows[i][j] -= factor * equations.rows[pivot][j];
    }
  for (int i = 0; i < UNKNOWNS; i++) solution[i] = equations.rows[i][UNKNOWNS] / equations.rows[i][i];
}

// `slack` widens every segment's error.
static Pinhole polish(Pinhole camera, const Segment *segments, int count, Freedom freedom, double slack) {
  for (int round = 0; round < ROUNDS; round++) {
    double step[UNKNOWNS], longest = LONGEST_STEP;
    solve(linearise(&camera, segments, count, freedom, slack), step);
    for (int i = 0; i < UNKNOWNS; i++) longest = fmax(longest, fabs(step[i]));
    for (int i = 0; i < UNKNOWNS; i++) step[i] *= LONGEST_STEP / longest;
    camera = moved(camera, step);
  }
  return camera;
}

// The log likelihood, but for a constant, if half the segments follow an axis and half run at random.
static double likelihood(const Pinhole *camera, const Segment *segments, int count, double slack) {
  const double biweight_area = 32.0 / 35;
  Vanishing vanishing = vanishing_points(camera);
  double sum = 0, fit = 0;
  for (int i = 0; i < count; i++) {
    nearest_axis(&vanishing, &segments[i], slack, &fit);
    sum +=
        log1p(fit * fit * fit / (biweight_area * slack * OUTLIER * standard_error(&segments[i])) * M_PI / 3);
  }
  return sum;
}

// A rendering is exact and a drawing is not, so the slack is fitted too.
static Pinhole settle(Pinhole camera, const Segment *segments, int count, Freedom freedom) {
  static const double slacks[] = {3, 2, 1.4, 1, 0.7, 0.5, 0.35};
  Candidate best = {camera, 0};
  for (int i = 0; i < COUNT_OF(slacks); i++) {
    camera = polish(camera, segments, count, freedom, slacks[i]);
    double likely = likelihood(&camera, segments, count, slacks[i]);
    if (likely > best.score) best = (Candidate){camera, likely};
  }
  return best.camera;
}

// Of the unknowns from `first` to `last` together.
static double joint_error(Equations equations, int first, int last) {
  double variance = 0, column[UNKNOWNS];
  for (int unknown = first; unknown <= last; unknown++) {
    for (int i = 0; i < UNKNOWNS; i++) equations.rows[i][UNKNOWNS] = i == unknown;
    solve(equations, column);
    variance += column[unknown];
  }
  return sqrt(variance);
}

static Fit assess(Pinhole camera, const Segment *segments, int count, Freedom freedom) {
  Equations equations = linearise(&camera, segments, count, freedom, 1);
  Fit fit = {.camera = camera,
             .turn_error = joint_error(equations, TURN_X, TURN_Z),
             .focal_error = freedom.focal ? joint_error(equations, FOCAL, FOCAL) : 0,
             .principal_error = freedom.principal ? joint_error(equations, PRINCIPAL_X, PRINCIPAL_Y) : 0};
  double by_chance = 0, length = 0;
  for (int i = 0; i < count; i++) {
    int axis = vanishing_axis(&camera, &segments[i]);
    if (axis >= 0) fit.support[axis]++;
    length += segments[i].length;
    fit.explained += axis >= 0 ? segments[i].length : 0;
    by_chance += 2 * OUTLIER * standard_error(&segments[i]) / M_PI;
  }
  fit.explained /= length;
  for (int axis = 0; axis < 3; axis++) fit.support[axis] = (fit.support[axis] - by_chance) / sqrt(by_chance);
  return fit;
}

Fit vanishing_fit(const Segments *segments, Pinhole start, Freedom freedom) {
  const double rough = 3;
  const Segment *all = segments->items;
  int count = int_min(segments->count, MOST_SEGMENTS), jury = int_min(count, JURY);
  Candidate finalists[FINALISTS];
  // Each finalist wins a heat of its own, which keeps them from all being the same camera.
#pragma omp parallel for schedule(dynamic)
  for (int heat = 0; heat < FINALISTS; heat++) {
    Dice dice = {.key = (uint64_t)heat};
    Candidate best = {start, 0};
    for (int i = 0; i < PROPOSALS / FINALISTS; i++) {
      Pinhole camera = propose(start, all, jury, freedom, &dice);
      double points = score(&camera, all, jury, rough);
      if (points > best.score) best = (Candidate){camera, points};
    }
    best.camera = polish(best.camera, all, jury, freedom, rough);
    best.camera = polish(best.camera, all, count, freedom, 1);
    finalists[heat] = (Candidate){best.camera, score(&best.camera, all, count, 1)};
  }
  Candidate winner = finalists[0];
  for (int heat = 1; heat < FINALISTS; heat++)
    if (finalists[heat].score > winner.score) winner = finalists[heat];
  return assess(settle(winner.camera, all, count, freedom), all, count, freedom);
}
