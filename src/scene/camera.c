#include "scene/camera.h"

enum { ARC_STEPS = 128 };
#define EASE_S 2.0            // the longest that a constant speed takes to reach
#define SPOT_M_PER_RADIAN 0.1 // a stretch with less travel than this is a turn on the spot
#define LEVEL_SINE 0.3        // nearer to straight up or down than this, a level horizon means ever less

// The slope at a key: a parabola's through it and its neighbours, held to where a cubic cannot overshoot.
static double slope_between(double before, double before_span, double after, double after_span) {
  before /= before_span;
  after /= after_span;
  if (before * after <= 0) return 0;
  double parabola = (before * after_span + after * before_span) / (before_span + after_span);
  return copysign(fmin(fabs(parabola), 3 * fmin(fabs(before), fabs(after))), after);
}

// A cubic as three steps between its control points, and how much of each has been taken at `u`.
static Double3 step_weights(double u) {
  return double3(1 - (1 - u) * (1 - u) * (1 - u), u * u * (3 - 2 * u), u * u * u);
}

static double cubic(double from, double to, double from_slope, double to_slope, double span,
                    Double3 weights) {
  double first = from_slope * span / 3, last = to_slope * span / 3;
  return from + double3_dot(weights, double3(first, to - from - first - last, last));
}

// Here and below, a stretch runs from `key` to the key after it.
static double channel_at(const CameraKey *key, int channel, Double3 weights) {
  return cubic(key[0].value.raw[channel], key[1].value.raw[channel], key[0].slope.raw[channel],
               key[1].slope.raw[channel], key[1].knot - key[0].knot, weights);
}

static Double3 position_at(const CameraKey *key, double u) {
  Double3 weights = step_weights(u);
  return double3(channel_at(key, 0, weights), channel_at(key, 1, weights), channel_at(key, 2, weights));
}

static versors rotation_at(const CameraKey *key, double u) {
  double third = (key[1].knot - key[0].knot) / 3;
  Double3 first = double3_scale(key[0].spin, third), last = double3_scale(key[1].spin, third);
  Double3 middle =
      turn_between(turn_apply(first, key[0].rotation), turn_apply(double3_scale(last, -1), key[1].rotation));
  Double3 weights = step_weights(u);
  versors rotation = turn_apply(double3_scale(first, weights.x), key[0].rotation);
  return turn_apply(double3_scale(last, weights.z), turn_apply(double3_scale(middle, weights.y), rotation));
}

static void fit_slopes(CameraKey *key, const CameraKey *before, const CameraKey *after) {
  double before_span = before[1].knot - before[0].knot, after_span = after[1].knot - after[0].knot;
  for (int i = 0; i < CHANNEL_COUNT; i++)
    key->slope.raw[i] = slope_between(before[1].value.raw[i] - before[0].value.raw[i], before_span,
                                      after[1].value.raw[i] - after[0].value.raw[i], after_span);
  Double3 turn_before = turn_between(before[0].rotation, before[1].rotation);
  Double3 turn_after = turn_between(after[0].rotation, after[1].rotation);
  for (int axis = 0; axis < 3; axis++)
    key->spin.raw[axis] = slope_between(turn_before.raw[axis], before_span, turn_after.raw[axis], after_span);
}

static void fit_curves(Camera *camera) {
  CameraKey *keys = camera->path.items;
  int last = camera->path.count - 1;
  for (int i = 0; i <= last; i++) {
    int before = i > 0 ? i - 1 : camera->loop ? last - 1 : 0;
    int after = i < last ? i : camera->loop ? 0 : last - 1;
    bool rests = (i == 0 && camera->ease & EASE_IN) || (i == last && camera->ease & EASE_OUT);
    if (!rests || camera->speed == SPEED_CONSTANT) fit_slopes(&keys[i], &keys[before], &keys[after]);
  }
}

static double chord_length(const CameraKey *key) {
  return double3_length(double3_sub(key[1].value.position, key[0].value.position));
}

static bool on_the_spot(const CameraKey *key) {
  return chord_length(key) <=
         1e-6 + SPOT_M_PER_RADIAN * double3_length(turn_between(key[0].rotation, key[1].rotation));
}

static double measure_arc(const CameraKey *key, double lengths[ARC_STEPS + 1]) {
  Double3 from = key->value.position;
  lengths[0] = 0;
  for (int step = 1; step <= ARC_STEPS; step++) {
    Double3 to = position_at(key, (double)step / ARC_STEPS);
    lengths[step] = lengths[step - 1] + double3_length(double3_sub(to, from));
    from = to;
  }
  return lengths[ARC_STEPS];
}

static double arc_length(const CameraKey *key) { return measure_arc(key, (double[ARC_STEPS + 1]){0}); }

// The parameter at which `share` of the stretch's length lies behind.
static double arc_parameter(const CameraKey *key, double share) {
  double lengths[ARC_STEPS + 1], wanted = share * measure_arc(key, lengths);
  int step = 0;
  while (step < ARC_STEPS - 1 && lengths[step + 1] < wanted) step++;
  double span = lengths[step + 1] - lengths[step];
  return (step + (span > 0 ? (wanted - lengths[step]) / span : 0)) / ARC_STEPS;
}

// Pauses and turns on the spot keep their time; the other stretches share the rest by length.
static void share_time(Camera *camera, double (*length_of)(const CameraKey *)) {
  CameraKey *keys = camera->path.items;
  int stretches = camera->path.count - 1;
  double *lengths = memory_new((size_t)stretches, sizeof *lengths), total_m = 0, total_s = 0;
  for (int i = 0; i < stretches; i++) {
    if (on_the_spot(&keys[i])) continue;
    total_m += lengths[i] = length_of(&keys[i]);
    total_s += keys[i + 1].time - keys[i].time;
  }
  for (int i = 0; i < stretches; i++) {
    double span = lengths[i] > 0 ? total_s * lengths[i] / total_m : keys[i + 1].time - keys[i].time;
    keys[i + 1].arrival = fmax(keys[i].arrival + span, keys[i].arrival + 1e-6);
  }
  free(lengths);
}

void camera_prepare(Camera *camera) {
  array_each (key, &camera->path) key->arrival = key->time;
  if (camera->path.count < 2) return;
  if (camera->speed == SPEED_CONSTANT) share_time(camera, chord_length);
  array_each (key, &camera->path) key->knot = key->arrival;
  fit_curves(camera);
  if (camera->speed == SPEED_CONSTANT) share_time(camera, arc_length);
}

double camera_start(const Camera *camera) {
  return camera->retime.count ? camera->retime.items[0].film_s : camera->path.items[0].time;
}

double camera_end(const Camera *camera) {
  return camera->retime.count ? camera->retime.items[camera->retime.count - 1].film_s
                              : camera->path.items[camera->path.count - 1].time;
}

// The last stretch that starts no later than `time`, where `count` rising times lie `stride` bytes apart.
static int find_stretch(const double *times, size_t stride, int count, double time) {
  int low = 0, high = count - 1;
  while (high - low > 1) {
    int middle = (low + high) / 2;
    *(*(const double *)((const char *)times + (size_t)middle * stride) <= time ? &low : &high) = middle;
  }
  return low;
}

static double retime_slope(const Camera *camera, int index) {
  int last = camera->retime.count - 1;
  const Retiming *before = &camera->retime.items[index > 0 ? index - 1 : camera->loop ? last - 1 : 0];
  const Retiming *after = &camera->retime.items[index < last ? index : camera->loop ? 0 : last - 1];
  return slope_between(before[1].path_s - before[0].path_s, before[1].film_s - before[0].film_s,
                       after[1].path_s - after[0].path_s, after[1].film_s - after[0].film_s);
}

static double retimed(const Camera *camera, double film_s) {
  if (camera->retime.count == 0) return film_s;
  int index = find_stretch(&camera->retime.items->film_s, sizeof(Retiming), camera->retime.count, film_s);
  const Retiming *pair = &camera->retime.items[index];
  double span = pair[1].film_s - pair[0].film_s;
  return cubic(pair[0].path_s, pair[1].path_s, retime_slope(camera, index), retime_slope(camera, index + 1),
               span, step_weights((film_s - pair[0].film_s) / span));
}

// The time lost after `elapsed` seconds, when speed rises smoothly over `ramp`.
static double lost_to_ramp(double elapsed, double ramp) {
  if (elapsed >= ramp) return ramp / 2;
  double u = elapsed / ramp;
  return elapsed - ramp * u * u * u * (1 - u / 2);
}

// A keyed path eases by its slopes, which keeps each key at its time. At constant speed the clock must do it.
static double eased(const Camera *camera, double time) {
  double start = camera->path.items[0].time, length = camera->path.items[camera->path.count - 1].time - start;
  double ramp = fmin(EASE_S, length / 2), elapsed = fmin(fmax(time - start, 0), length);
  double in = camera->ease & EASE_IN ? ramp : 0, out = camera->ease & EASE_OUT ? ramp : 0;
  double covered = elapsed - lost_to_ramp(elapsed, in) - (out / 2 - lost_to_ramp(length - elapsed, out));
  return start + covered * length / (length - in / 2 - out / 2);
}

static bool same_vector(Double3 a, Double3 b) { return a.x == b.x && a.y == b.y && a.z == b.z; }

// Between keys that look at one point the camera stays on it, and between keys with one `up` it stays level.
static Pose steadied(Pose pose, const CameraKey *key) {
  if (same_vector(key[0].look_at, key[1].look_at)) {
    Double3 aim = double3_sub(key->look_at, pose.eye), axis = double3_cross(pose.forward, aim);
    double sine = double3_length(axis);
    if (sine > 1e-9)
      pose = pose_turned(pose, double3_unit(axis), atan2(sine, double3_dot(pose.forward, aim)));
  }
  if (same_vector(key[0].up, key[1].up)) {
    double across = double3_dot(key->up, pose.right), upward = double3_dot(key->up, pose.up);
    double share = step_weights(fmin(fmax(upward / LEVEL_SINE, 0), 1)).y;
    pose = pose_turned(pose, pose.forward, share * atan2(across, upward));
  }
  return pose;
}

Pose camera_at(const Camera *camera, double film_s, Channels *channels) {
  const CameraKey *key = camera->path.items;
  *channels = key->value;
  if (camera->path.count == 1) return pose_from_rotation(channels->position, key->rotation);

  double start = camera_start(camera), length = camera_end(camera) - start;
  if (camera->loop) film_s -= floor((film_s - start) / length + 1e-12) * length;
  double time = retimed(camera, fmin(fmax(film_s, start), start + length));
  if (camera->speed == SPEED_CONSTANT) time = eased(camera, time);

  key += find_stretch(&key->arrival, sizeof *key, camera->path.count, time);
  double u = fmin(fmax((time - key[0].arrival) / (key[1].arrival - key[0].arrival), 0), 1);
  for (int i = 0; i < CHANNEL_COUNT; i++) channels->raw[i] = channel_at(key, i, step_weights(u));
  if (camera->speed == SPEED_CONSTANT && !on_the_spot(key))
    channels->position = position_at(key, arc_parameter(key, u));
  Pose pose = pose_from_rotation(channels->position, rotation_at(key, u));
  return projection_is_oblique(&camera->projection) ? pose : steadied(pose, key);
}
