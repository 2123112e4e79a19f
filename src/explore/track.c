#include "explore/track.h"

#include "explore/measure.h"

enum { CORNER_STATIONS = 8, ROUNDS = 240, ROUNDS_BETWEEN_LOOKS = 4 };
#define PERSON_ROOM_M 0.9

// The track is a springy rod, which straightens itself while stone and people push it away.
static const struct {
  double spacing_m; // between its points
  double room_m;    // that it keeps from stone where it can
  double tension;   // which shortens it
  double leash_m;   // how far it may stray from the route
  double footing;   // how firmly it keeps to eye height
} ROD[] = {[TRAVEL_FLY] = {0.9, 1.3, 0.03, 3.0, 0}, [TRAVEL_WALK] = {0.5, 0.75, 0.02, 0.4, 0.05}};

typedef struct {
  TrackPoint point;
  Double3 home; // where the route put it
  Double3 push;
  int pin; // or -1
} Bead;

typedef ARRAY(Bead) Beads;

// Where floor meets wall the feet go into the corner, but the eye stays its height from both.
static Double3 eye_clear_of_corners(const Route *route, int index) {
  Station station = route->items[index];
  for (int i = int_max(index - CORNER_STATIONS, 1); i <= int_min(index + CORNER_STATIONS, route->count - 1);
       i++) {
    if (route->items[i].footing.up == route->items[i - 1].footing.up) continue;
    Footing other = route->items[i > index ? i : i - 1].footing;
    if (direction_axis(other.up) == direction_axis(station.footing.up)) continue;
    Double3 up = direction_vector(other.up);
    double height = double3_dot(double3_sub(station.eye, walking_ground(other)), up);
    station.eye = double3_along(station.eye, up,
                                fmax(EYE_HEIGHT_M - height, 0) *
                                    ramp(abs(i - index), CORNER_STATIONS + 1, CORNER_STATIONS / 2.0));
  }
  return station.eye;
}

// Threads beads at even spacing along a line that is given piece by piece.
typedef struct {
  Beads beads;
  double spacing_m, gone_m; // since the last bead
  Double3 at;
} Threader;

static void thread_to(Threader *threader, TrackPoint point, int pin) {
  Double3 to = point.eye;
  if (threader->beads.count == 0) threader->at = to;
  double left = double3_distance(threader->at, to);
  while (threader->gone_m + left >= threader->spacing_m) {
    double step = threader->spacing_m - threader->gone_m;
    threader->at = double3_mix(threader->at, to, step / left);
    array_push(&threader->beads, {{threader->at, point.station, .up = point.up}, threader->at, .pin = -1});
    left -= step;
    threader->gone_m = 0;
  }
  threader->gone_m += left;
  threader->at = to;
  if (pin < 0 && threader->beads.count > 0) return;
  bool crowds = threader->beads.count > 1 && threader->gone_m < threader->spacing_m / 2;
  threader->beads.count -= crowds && threader->beads.items[threader->beads.count - 1].pin < 0;
  array_push(&threader->beads, {point, to, .pin = pin});
  threader->gone_m = 0;
}

static Beads thread_beads(const Terrain *terrain, const Route *route, const Pin *pins, int pin_count) {
  Threader threader = {.spacing_m = ROD[terrain->travel].spacing_m};
  for (int i = 0, pin = 0; i < route->count; i++) {
    Direction up = route->items[i].footing.up;
    if (pin == pin_count || pins[pin].station != i)
      thread_to(&threader, (TrackPoint){eye_clear_of_corners(route, i), i, .up = up}, -1);
    for (; pin < pin_count && pins[pin].station == i; pin++)
      thread_to(&threader, (TrackPoint){pins[pin].eye, i, .up = up}, pin);
  }
  while (threader.beads.count < 2) // a route that goes nowhere
    array_push(&threader.beads, {{threader.at, .up = route->items->footing.up}, threader.at, .pin = -1});
  return threader.beads;
}

static void set_times(const Terrain *terrain, Beads *beads, double seconds) {
  double length = 0, pinned = 0;
  for (int i = 1; i < beads->count; i++)
    beads->items[i].point.time_s = length +=
        fmax(double3_distance(beads->items[i].point.eye, beads->items[i - 1].point.eye), 1e-3);
  array_each (bead, beads) pinned = bead->pin >= 0 ? bead->point.time_s : pinned;
  double covered = fmin(length, fmax(pinned, terrain->speed * seconds));
  array_each (bead, beads) bead->point.time_s = bead->point.time_s / covered * seconds;
}

// Past the ends of an open rod, it carries straight on.
static Double3 bead_eye(const Beads *beads, int index, bool loop) {
  int last = beads->count - 1;
  if (loop) return beads->items[(index % last + last) % last].point.eye;
  int end = int_clamp(index, 0, last);
  return double3_mix(beads->items[int_clamp(2 * end - index, 0, last)].point.eye, beads->items[end].point.eye,
                     2);
}

static Double3 push_on(const Terrain *terrain, TrackPoint point) {
  double room = ROD[terrain->travel].room_m;
  Nearest stone = atlas_nearest_solid(terrain->atlas, point.eye, room);
  Nearest person = atlas_nearest_person(terrain->atlas, point.eye, point.time_s, PERSON_ROOM_M);
  return double3_along(double3_scale(stone.away, 0.15 * (room - stone.distance)), person.away,
                       0.08 * (PERSON_ROOM_M - person.distance));
}

static void relax_bead(const Terrain *terrain, Beads *beads, int index, bool loop) {
  Bead *bead = &beads->items[index];
  Double3 eye = bead->point.eye, up = direction_vector(bead->point.up);
  Double3 near = double3_mix(bead_eye(beads, index - 1, loop), bead_eye(beads, index + 1, loop), 0.5);
  Double3 far = double3_mix(bead_eye(beads, index - 2, loop), bead_eye(beads, index + 2, loop), 0.5);
  Double3 straight = double3_mix(far, near, 4.0 / 3); // on the cubic through its four neighbours
  eye = double3_add(double3_mix(double3_mix(eye, straight, 0.8), near, ROD[terrain->travel].tension),
                    bead->push);
  Double3 strayed = double3_sub(eye, bead->home);
  eye = double3_along(eye, up, -ROD[terrain->travel].footing * double3_dot(strayed, up));
  bead->point.eye =
      double3_along(eye, strayed, -0.1 * ramp(double3_length(strayed) / ROD[terrain->travel].leash_m, 1, 2));
}

static void relax(const Terrain *terrain, Beads *beads, bool loop, double seconds) {
  int last = beads->count - 1;
  for (int round = 0; round < ROUNDS; round++) {
    if (round % ROUNDS_BETWEEN_LOOKS == 0) {
      set_times(terrain, beads, seconds);
#pragma omp parallel for
      for (int i = 0; i <= last; i++) {
        Bead *bead = &beads->items[i];
        bead->push = double3_mix(bead->push, push_on(terrain, bead->point), 0.5);
      }
    }
    for (int i = 0; i <= last - loop; i++)
      if (beads->items[i].pin < 0) relax_bead(terrain, beads, i, loop);
    if (loop) beads->items[last].point.eye = beads->items[0].point.eye;
  }
}

Track track_create(const Terrain *terrain, const Route *route, Pin *pins, int pin_count, bool loop,
                   double seconds) {
  Beads beads = thread_beads(terrain, route, pins, pin_count);
  relax(terrain, &beads, loop, seconds);
  set_times(terrain, &beads, seconds);
  Track track = {.loop = loop, .seconds = seconds};
  array_each (bead, &beads) {
    array_push(&track.points, bead->point);
    if (bead->pin >= 0) pins[bead->pin].time_s = bead->point.time_s;
  }
  array_free(&beads);
  return track;
}

TrackPoint track_at(const Track *track, double time_s) {
  const TrackPoint *points = track->points.items;
  int last = track->points.count - 1;
  double seconds = points[last].time_s;
  time_s = track->loop ? time_s - floor(time_s / seconds) * seconds : fmin(fmax(time_s, 0), seconds);
  int at = int_clamp((int)(time_s / seconds * last), 0, last - 1);
  while (at > 0 && points[at].time_s > time_s) at--;
  while (at < last - 1 && points[at + 1].time_s < time_s) at++;
  double share = ramp(time_s, points[at].time_s, points[at + 1].time_s);
  return (TrackPoint){double3_mix(points[at].eye, points[at + 1].eye, share), points[at].station,
                      points[at].up, time_s};
}
