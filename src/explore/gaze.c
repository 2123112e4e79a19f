#include "explore/gaze.h"

#include "explore/measure.h"

enum { DIRECTIONS = 160, RAYS = 32, SMOOTHING_ROUNDS = 3 };
#define AIM_EVERY_S 1.0
#define TURN_COSINE 0.85   // of the most that the aim turns from one to the next
#define STEEPEST_SINE 0.66 // of the aim above or below the horizon
#define LOOK_AHEAD_S 2.5
#define SIGHTS_REACH_M 20.0
#define FLYING_GRAVITY_S 12.0 // for which one lasts
#define FLYING_SHIFT_S 5.5
#define WALKING_SHIFT_S 4.5
#define BEARING_BLEND_S 2.5
#define BARRED (-1e4) // a merit that is taken only when there is nothing else
#define LOOKING_BACK (-15.0)
#define PINNED 1e3 // one that outweighs taste

// For looking the way that it goes.
static const double ONWARD_MERIT[] = {[TRAVEL_FLY] = 8, [TRAVEL_WALK] = 10};

// Picks one of `choices` at each of `steps`, for the most merit in all (Viterbi's algorithm).
typedef struct {
  int steps, choices;
  double *merits; // [step][choice]
  double *moves;  // [to][from]
  bool loop;      // the last choice repeats the first
} Trellis;

static Trellis trellis_create(int steps, int choices, bool loop) {
  return (Trellis){steps, choices, memory_new((size_t)steps * (size_t)choices, sizeof(double)),
                   memory_new((size_t)choices * (size_t)choices, sizeof(double)), loop};
}

static int best_of(const double *values, const double *more, int count) {
  int best = 0;
  for (int i = 1; i < count; i++)
    if (values[i] + (more ? more[i] : 0) > values[best] + (more ? more[best] : 0)) best = i;
  return best;
}

static double *trellis_step(const Trellis *trellis, int step) {
  return trellis->merits + (ptrdiff_t)step * trellis->choices;
}

// Gives the choices, which the caller frees, and releases the trellis.
static int *trellis_solve(Trellis *trellis) {
  int count = trellis->choices, last = trellis->steps - 1;
  int *path = memory_new((size_t)trellis->steps, sizeof *path);
  if (trellis->loop) {
    int seam = best_of(trellis->merits, trellis_step(trellis, last), count);
    trellis->merits[seam] = trellis_step(trellis, last)[seam] = -BARRED * trellis->steps * 2;
  }
  for (int step = 1; step <= last; step++)
    for (int to = 0; to < count; to++) {
      const double *before = trellis_step(trellis, step - 1), *moves = trellis->moves + (ptrdiff_t)to * count;
      int from = best_of(before, moves, count);
      trellis_step(trellis, step)[to] += before[from] + moves[from];
    }
  for (int step = last; step >= 0; step--)
    path[step] = best_of(trellis_step(trellis, step),
                         step < last ? trellis->moves + (ptrdiff_t)path[step + 1] * count : NULL, count);
  free(trellis->merits);
  free(trellis->moves);
  return path;
}

static Double3 travel_at(const Gaze *gaze, double from_s, double to_s) {
  Double3 travel = double3_sub(track_at(gaze->track, to_s).eye, track_at(gaze->track, from_s).eye);
  return double3_scale(travel, 1 / fmax(double3_length(travel), 1e-9));
}

// A flight is cut into spells, each with the gravity under which it is most level. A loop's first and last
// are halves of one.
static void plan_flying_gravities(Gaze *gaze) {
  bool loop = gaze->track->loop;
  int spells = int_max((int)lround(gaze->track->seconds / FLYING_GRAVITY_S),
                       gaze->track->seconds > 2 * FLYING_SHIFT_S * (1 + loop * 0.5) ? 2 : 1);
  double spell_s = gaze->track->seconds / spells, lead_s = loop ? spell_s / 2 : 0;
  Trellis trellis = trellis_create(spells + loop, DIRECTION_COUNT, loop);
  for (int up = 0; up < DIRECTION_COUNT; up++) {
    for (int from = 0; from < DIRECTION_COUNT; from++)
      trellis.moves[up * DIRECTION_COUNT + from] = from == up ? -PINNED / 4 : from / 2 == up / 2 ? BARRED : 0;
    for (int second = 0; second < gaze->track->seconds; second++) {
      double climb = travel_at(gaze, second, second + 1).raw[up / 2];
      trellis_step(&trellis, (int)((second + lead_s) / spell_s))[up] +=
          0.05 * (up == PLUS_Y) - 0.1 * (up == MINUS_Y) - climb * climb;
    }
  }
  trellis.merits[PLUS_Y] += 1; // start the usual way up
  array_each (bearing, &gaze->bearings)
    trellis_step(&trellis, int_min((int)((bearing->time_s + lead_s) / spell_s),
                                   trellis.steps - 1))[direction_nearest(bearing->pose.up)] += PINNED;
  int *ups = trellis_solve(&trellis);
  gaze->first_up = (Direction)ups[0];
  for (int i = 1; i < trellis.steps; i++)
    if (ups[i] != ups[i - 1])
      array_push(&gaze->shifts, {i * spell_s - lead_s, (Direction)ups[i - 1], (Direction)ups[i]});
  free(ups);
}

static void plan_walking_gravities(Gaze *gaze) {
  const TrackPoint *points = gaze->track->points.items;
  gaze->first_up = points->up;
  for (int i = 1; i < gaze->track->points.count && points[i].time_s <= gaze->track->seconds; i++) {
    double time_s =
        fmin(fmax(points[i].time_s, WALKING_SHIFT_S / 2), gaze->track->seconds - WALKING_SHIFT_S / 2);
    if (points[i].up != points[i - 1].up) array_push(&gaze->shifts, {time_s, points[i - 1].up, points[i].up});
  }
}

static Double3 gravity_at(const Gaze *gaze, double time_s) {
  Pose frame = {.up = direction_vector(gaze->first_up)};
  array_each (shift, &gaze->shifts) {
    double share = smooth_ramp(time_s, shift->time_s - gaze->shift_s / 2, shift->time_s + gaze->shift_s / 2);
    Double3 from = direction_vector(shift->from), to = direction_vector(shift->to);
    bool reverses = shift->to == direction_opposite(shift->from);
    Double3 axis = reverses ? double3(from.y, from.z, from.x) : double3_cross(from, to);
    if (share > 0) frame = pose_turned(frame, axis, share * (reverses ? M_PI : M_PI / 2));
  }
  return frame.up;
}

// Evenly spread over the sphere, on a golden spiral.
static Double3 direction_numbered(int index) {
  double height = 1 - (2 * index + 1.0) / DIRECTIONS, angle = index * M_PI * (3 - sqrt(5)),
         radius = sqrt(1 - height * height);
  return double3(radius * cos(angle), height, radius * sin(angle));
}

static void judge_aims(const Gaze *gaze, const Terrain *terrain, const Moment *lens, double time_s,
                       const Double3 *directions, double *merits) {
  Double3 eye = track_at(gaze->track, time_s).eye, up = gravity_at(gaze, time_s);
  Double3 ahead = travel_at(gaze, time_s - 0.5, time_s + LOOK_AHEAD_S);
  Sights sights = {0};
  sights_gather(&sights, terrain->atlas, eye, SIGHTS_REACH_M, time_s, NO_SUBJECT);
#pragma omp parallel for schedule(dynamic, 8)
  for (int i = 0; i < DIRECTIONS; i++) {
    double rise = double3_dot(directions[i], up), onward = double3_dot(directions[i], ahead);
    merits[i] = fabs(rise) > STEEPEST_SINE ? BARRED * fabs(rise) : LOOKING_BACK + onward;
    if (fabs(rise) > STEEPEST_SINE || onward < -0.3) continue;
    Moment moment = moment_from(lens, pose_facing(eye, directions[i], up));
    Glimpse glimpse = glimpse_take(terrain->atlas, &moment, &sights, RAYS);
    merits[i] = glimpse_merit(&glimpse) + ONWARD_MERIT[terrain->travel] * onward -
                8 * (rise - 0.15) * (rise - 0.15) - 60 * ramp(glimpse_dullness(&glimpse), 0.45, 1);
  }
  array_free(&sights);
}

static void smooth_aims(Gaze *gaze) {
  Double3 *aims = gaze->aims.items;
  int last = gaze->aims.count - 1;
  bool loop = gaze->track->loop;
  for (int round = 0; round < SMOOTHING_ROUNDS; round++) {
    Double3 before = aims[loop ? last - 1 : 0];
    for (int i = 0; i <= last - loop; i++) {
      Double3 here = aims[i];
      aims[i] = double3_unit(double3_mix(here, double3_mix(before, aims[int_min(i + 1, last)], 0.5), 0.45));
      before = here;
    }
    if (loop) aims[last] = aims[0];
  }
}

static void plan_aims(Gaze *gaze, const Terrain *terrain, const Moment *lens) {
  int spans = int_max((int)(gaze->track->seconds / AIM_EVERY_S), 1);
  Trellis trellis = trellis_create(spans + 1, DIRECTIONS, gaze->track->loop);
  Double3 directions[DIRECTIONS];
  for (int i = 0; i < DIRECTIONS; i++) directions[i] = direction_numbered(i);
  for (int i = 0; i < DIRECTIONS * DIRECTIONS; i++) {
    double cosine = double3_dot(directions[i / DIRECTIONS], directions[i % DIRECTIONS]);
    trellis.moves[i] = cosine < TURN_COSINE ? BARRED * (2 - cosine) : 30 * (cosine - 1);
  }
  for (int step = 0; step <= spans; step++)
    judge_aims(gaze, terrain, lens, gaze->track->seconds * step / spans, directions,
               trellis_step(&trellis, step));
  array_each (bearing, &gaze->bearings)
    for (int i = 0; i < DIRECTIONS; i++)
      trellis_step(&trellis, (int)lround(bearing->time_s / gaze->track->seconds * spans))[i] +=
          PINNED * double3_dot(directions[i], bearing->pose.forward);
  int *chosen = trellis_solve(&trellis);
  for (int step = 0; step <= spans; step++) array_push(&gaze->aims, directions[chosen[step]]);
  free(chosen);
  smooth_aims(gaze);
}

void gaze_plan(Gaze *gaze, const Terrain *terrain, const Moment *lens) {
  gaze->shift_s = terrain->travel == TRAVEL_FLY ? FLYING_SHIFT_S : WALKING_SHIFT_S;
  (terrain->travel == TRAVEL_FLY ? plan_flying_gravities : plan_walking_gravities)(gaze);
  plan_aims(gaze, terrain, lens);
}

void gaze_destroy(Gaze *gaze) {
  array_free(&gaze->bearings);
  array_free(&gaze->shifts);
  array_free(&gaze->aims);
}

// On a quadratic B-spline through the aims, before any bearing is met.
static Pose planned_pose(const Gaze *gaze, double time_s) {
  int spans = gaze->aims.count - 1;
  double place = time_s / gaze->track->seconds * spans, share = place - round(place) + 0.5;
  Double3 near[3];
  for (int i = 0; i < 3; i++) {
    int index = (int)lround(place) - 1 + i;
    near[i] = gaze->aims.items[gaze->track->loop ? (index + spans) % spans : int_clamp(index, 0, spans)];
  }
  Double3 aim = double3_mix(double3_mix(near[0], near[1], (1 + share) / 2),
                            double3_mix(near[1], near[2], share / 2), share);
  return pose_facing(track_at(gaze->track, time_s).eye, aim, gravity_at(gaze, time_s));
}

Pose gaze_at(const Gaze *gaze, double time_s, Double3 *up) {
  Pose pose = planned_pose(gaze, time_s);
  *up = gravity_at(gaze, time_s);
  for (int i = 0; i < gaze->bearings.count; i++) {
    const Bearing *bearing = &gaze->bearings.items[i];
    int neighbour = i + (time_s < bearing->time_s ? -1 : 1);
    double blend_s =
        neighbour < 0 || neighbour == gaze->bearings.count
            ? BEARING_BLEND_S
            : fmin(BEARING_BLEND_S, fabs(gaze->bearings.items[neighbour].time_s - bearing->time_s));
    double share = smooth_ramp(fabs(time_s - bearing->time_s), blend_s, 0);
    Double3 turn =
        turn_between(pose_rotation(planned_pose(gaze, bearing->time_s)), pose_rotation(bearing->pose));
    if (share == 0 || double3_length(turn) == 0) continue;
    pose = pose_turned(pose, double3_unit(turn), share * double3_length(turn));
  }
  if (fabs(double3_dot(*up, pose.right)) > 1e-4) *up = pose.up;
  return pose;
}
