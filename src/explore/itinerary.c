#include "explore/itinerary.h"

#include <limits.h>

#include "explore/gaze.h"
#include "explore/measure.h"

enum {
  OPENINGS_TRIED = 400,
  OPENINGS_JUDGED = 24,
  RAYS = 32,
  LOOKS_A_LEG = 3,
  HALLS_REMEMBERED = 400
}; // the last in stations
#define SIGHTS_REACH_M 18.0
#define DETOUR 1.35        // a way's length against the straight line
#define HEADING_M 5.0      // over which a heading is measured
#define GRAVITY_KEPT_M 9.0 // on foot, the least between two changes
#define SPARE_M 4.0        // planned past the end, so that the last frames have somewhere to look
#define FASTEST 2.5        // against the speed wished for

static const double LEG_M[] = {[TRAVEL_FLY] = 17, [TRAVEL_WALK] = 19};

typedef struct {
  const Terrain *terrain;
  const TourWish *wish;
  const Moment *lens;
  double length_m;
  const Places *openings; // that were tried before
  Sights sights;          // round the leg that is being chosen
  Double3 heading;        // that the route has at the leg's start, or zero
} Planner;

static Double3 way_between(Double3 from, Double3 to) {
  Double3 way = double3_sub(to, from);
  return double3_scale(way, 1 / fmax(double3_length(way), 1e-9));
}

// From a station to one some metres later, or earlier.
static Double3 heading_from(const Route *route, int index, int step) {
  int other = index;
  while (other + step >= 0 && other + step < route->count &&
         fabs(route->items[other].length_m - route->items[index].length_m) < HEADING_M)
    other += step;
  return double3_scale(way_between(route->items[index].eye, route->items[other].eye), step);
}

static double view_merit(const Planner *planner, Double3 eye, Double3 forward) {
  if (double3_length(forward) == 0) return 0;
  Double3 up = fabs(forward.y) < 0.7 ? double3(0, 1, 0) : double3(1, 0, 0);
  Moment moment = moment_from(planner->lens, pose_facing(eye, forward, up));
  Glimpse glimpse = glimpse_take(planner->terrain->atlas, &moment, &planner->sights, RAYS);
  return glimpse_merit(&glimpse);
}

static bool hall_is_new(const Route *route, int index) {
  Int3 hall = world_hall_at(route->items[index].eye);
  for (int i = index - 1; i >= int_max(index - HALLS_REMEMBERED, 0); i--)
    if (int3_equal(world_hall_at(route->items[i].eye), hall)) return false;
  return true;
}

// A hall is entered for good when the route is well inside it. An arch is a better way in than an open side.
static double halls_merit(const Planner *planner, const Route *route, int first) {
  double merit = 0, left_m = fmin(route->items[route->count - 1].length_m, planner->length_m);
  for (int i = first + 1; i < route->count; i++) {
    if (route->items[i].length_m > left_m - 2 || !hall_is_new(route, i)) continue;
    Int3 hall = world_hall_at(route->items[i].eye),
         step = int3_sub(hall, world_hall_at(route->items[i - 1].eye));
    Direction side = direction_nearest(double3(-step.x, -step.y, -step.z));
    merit =
        fmax(merit, atlas_hall(planner->terrain->atlas, hall)->plan->walls[side].style == WALL_NONE ? 6 : 8);
  }
  return merit;
}

// Stairs are good, and so is a change of gravity now and then: the first most of all.
static double walking_merit(const Planner *planner, const Route *route, int first) {
  double merit = 0, changed_m = -GRAVITY_KEPT_M / 2;
  for (int i = 1; i < route->count && route->items[i].length_m < planner->length_m - GRAVITY_KEPT_M / 2;
       i++) {
    const Station *station = &route->items[i];
    if (station[0].footing.up == station[-1].footing.up) continue;
    double kept_m = station->length_m - changed_m;
    if (i > first)
      merit += kept_m < GRAVITY_KEPT_M ? -12 : changed_m < 0 ? 8 : 9 * ramp(kept_m, GRAVITY_KEPT_M, 30) - 6;
    changed_m = station->length_m;
  }
  return merit + 9 * ramp(route->items[route->count - 1].climbed_m - route->items[first].climbed_m, 1, 4);
}

static double judge_leg(void *context, const Route *route, int first) {
  const Planner *planner = context;
  int last = route->count - 1;
  double merit =
      halls_merit(planner, route, first) + 5 * double3_dot(planner->heading, heading_from(route, first, 1));
  for (int look = 1; look <= LOOKS_A_LEG; look++) {
    int at = first + (last - first) * look / LOOKS_A_LEG;
    merit += view_merit(planner, route->items[at].eye, heading_from(route, at, -1)) / LOOKS_A_LEG;
  }
  if (planner->terrain->travel == TRAVEL_WALK) merit += walking_merit(planner, route, first);
  if (!planner->wish->loop) return merit;
  // A loop keeps to a circle's distance from its start.
  double gone = route->items[last].length_m / planner->length_m,
         wanted_m = planner->length_m / DETOUR * fmin(4 * gone * (1 - gone) / 2.6, 1 - gone);
  return merit - 0.8 * fabs(double3_distance(route->items[last].eye, route->items->eye) - wanted_m);
}

static void look_round(Planner *planner, Double3 centre, double reach, double time_s) {
  planner->sights.count = 0;
  sights_gather(&planner->sights, planner->terrain->atlas, centre, reach, time_s, NO_SUBJECT);
}

// How a tour begins when nothing is asked for.
typedef struct {
  Pose start;
  Stop then; // on foot, the head of the flight that it starts before
  bool climbs;
} Opening;

static Opening open_anywhere(Int3 hall, Dice *dice) {
  Double3 eye = double3_add(world_hall_centre(hall), dice_offset(dice, HALL_M / 2.0 - 1)),
          forward = dice_offset(dice, 1);
  forward.y *= 0.3;
  return (Opening){.start = pose_facing(eye, forward, double3(0, 1, 0))};
}

static Opening open_at_a_flight(const Plan *plan, Dice *dice) {
  const double APPROACH_M = 0.3;
  Flight flight = plan->flights.items[dice_int(dice, 0, plan->flights.count - 1)];
  if (dice_percent(dice, 50)) flight = flight_other_way(flight);
  Double3 up = direction_vector(flight.up), ahead = direction_vector(flight.ahead);
  Double3 foot = double3_add(world_hall_origin(plan->at), double3_from_float(steps_to_metres(flight.foot)));
  foot = double3_along(foot, up, EYE_HEIGHT_M);
  Double3 head = double3_along(foot, double3_add(up, ahead), flight.steps * (double)STEP_M);
  return (Opening){pose_facing(double3_along(foot, ahead, -APPROACH_M), ahead, up),
                   {.pose = pose_facing(head, ahead, up)},
                   true};
}

static bool opening_is_clear(const Planner *planner, const Opening *opening) {
  const Terrain *terrain = planner->terrain;
  Double3 from = opening->start.eye, to = opening->climbs ? opening->then.pose.eye : from;
  array_each (place, planner->openings)
    if (double3_distance(*place, from) < 1) return false;
  int metres = (int)double3_distance(from, to);
  for (int i = 0; i <= metres; i++)
    if (atlas_nearest_person(terrain->atlas, double3_mix(from, to, ramp(i, 0, metres + 0.5)),
                             i / terrain->speed, 1)
            .distance < 1)
      return false;
  return atlas_nearest_solid(terrain->atlas, from, 1).distance >= 0.65 && metres < planner->length_m / 3;
}

// A good view, somewhere near the hall at the origin.
static Opening choose_opening(Planner *planner, Dice *dice) {
  Atlas *atlas = planner->terrain->atlas;
  Opening best = {0};
  double best_merit = -INFINITY;
  for (int tried = 0, judged = 0; tried < OPENINGS_TRIED && judged < OPENINGS_JUDGED; tried++) {
    Double3 near = double3_add(world_hall_centre(int3(0, 0, 0)), dice_offset(dice, HALL_M));
    const Plan *plan = atlas_hall(atlas, world_hall_at(world_clamp(atlas_world(atlas), near)))->plan;
    bool stairs = planner->terrain->travel == TRAVEL_WALK && plan->flights.count > 0 &&
                  tried < OPENINGS_TRIED / 2 && planner->openings->count < OPENINGS_JUDGED;
    Opening opening = stairs ? open_at_a_flight(plan, dice) : open_anywhere(plan->at, dice);
    if (tried == 0) best = opening;
    if (!opening_is_clear(planner, &opening)) continue;
    judged++;
    look_round(planner, opening.start.eye, SIGHTS_REACH_M, 0);
    double merit = view_merit(planner, opening.start.eye, opening.start.forward) + opening.start.up.y +
                   20 * opening.climbs;
    if (merit > best_merit) best_merit = merit, best = opening;
  }
  return best;
}

static bool refuse_place(Error *error, const char *trouble, Double3 at) {
  return error_set(error, ERROR_INPUT, "%s [%.2f, %.2f, %.2f]", trouble, at.x, at.y, at.z);
}

static bool find_station(const Terrain *terrain, Pose pose, Station *station, Error *error) {
  return route_station_near(terrain, pose.eye, direction_nearest(pose.up), station) ||
         refuse_place(error,
                      terrain->travel == TRAVEL_FLY ? "there is no room to fly in a hall near"
                                                    : "there is no ground in sight of",
                      pose.eye);
}

static void add_pin(Itinerary *itinerary, const Stop *stop, Double3 eye) {
  array_push(&itinerary->pins, {itinerary->route.count - 1, .eye = eye});
  array_push(&itinerary->stops, stop);
}

// A walker passes a stop on the nearest ground.
static bool visit(Itinerary *itinerary, const Terrain *terrain, const Stop *stop, Error *error) {
  Station station;
  if (!find_station(terrain, stop->pose, &station, error)) return false;
  if (!route_reach(terrain, &itinerary->route, station))
    return refuse_place(error, "found no way to", stop->pose.eye);
  if (terrain->travel == TRAVEL_FLY) add_pin(itinerary, stop, stop->pose.eye);
  return true;
}

static const Station *last_station(const Route *route) { return &route->items[route->count - 1]; }

static bool wander(Planner *planner, Route *route, Dice *dice, Error *error) {
  const Terrain *terrain = planner->terrain;
  for (;;) {
    Station here = *last_station(route);
    double left_m = planner->length_m - here.length_m, leg_m = LEG_M[terrain->travel];
    if (planner->wish->loop) {
      left_m -= DETOUR * double3_distance(here.eye, route->items->eye);
      leg_m = fmin(leg_m, planner->length_m / 3);
    } else {
      left_m += SPARE_M;
    }
    if (left_m < (planner->wish->loop ? leg_m / 2 : 1)) return true;
    leg_m = planner->wish->loop ? fmin(leg_m, left_m) : left_m / ceil(left_m / leg_m);
    if (route->count > 1) planner->heading = heading_from(route, route->count - 1, -1);
    look_round(planner, here.eye, SIGHTS_REACH_M + leg_m / 2, here.length_m / terrain->pace);
    if (!route_wander(terrain, route, leg_m, dice, judge_leg, planner))
      return refuse_place(error, "found no way on from", here.eye);
  }
}

static bool fits_the_time(const Planner *planner, double length_m, Error *error) {
  double seconds = length_m / planner->terrain->pace;
  return seconds <= FASTEST * planner->wish->seconds || planner->wish->stop_count == 0 ||
         error_set(error, ERROR_INPUT,
                   "the stops are too far for %g s: the way takes about %.0f s at this speed",
                   planner->wish->seconds, ceil(seconds));
}

static bool set_out(Itinerary *itinerary, Planner *planner, Dice *dice, Error *error) {
  const TourWish *wish = planner->wish;
  const Terrain *terrain = planner->terrain;
  const Stop *first = wish->start ? wish->start : wish->stop_count ? wish->stops : NULL;
  Opening opening = first ? (Opening){.start = first->pose} : choose_opening(planner, dice);
  Pose start = opening.start;
  array_push(&itinerary->openings, start.eye);
  Station home;
  if (!find_station(terrain, start, &home, error)) return false;
  bool pinned = wish->start || (first && terrain->travel == TRAVEL_FLY);
  if (pinned) home.length_m = double3_distance(start.eye, home.eye);
  array_push(&itinerary->route, home);
  if (pinned) add_pin(itinerary, first, start.eye);
  if (!first || first->faces) planner->heading = start.forward;
  itinerary->fixed = INT_MAX;
  if (opening.climbs && !visit(itinerary, terrain, &opening.then, error)) return false;
  if (opening.climbs && last_station(&itinerary->route)->climbed_m < 1)
    return refuse_place(error, "found no way up the stairs at", start.eye);
  for (int i = !wish->start; i < wish->stop_count; i++) {
    const Station *here = last_station(&itinerary->route);
    double least_m = here->length_m + double3_distance(here->eye, wish->stops[i].pose.eye);
    if (!fits_the_time(planner, least_m, error) || !visit(itinerary, terrain, &wish->stops[i], error))
      return false;
  }
  itinerary->fixed = itinerary->route.count;
  return true;
}

static bool come_home(Itinerary *itinerary, const Terrain *terrain, Error *error) {
  Station home = itinerary->route.items[0];
  bool pinned = itinerary->pins.count > 0 && itinerary->pins.items[0].station == 0;
  if (!route_reach(terrain, &itinerary->route, home))
    return refuse_place(error, "found no way back to", home.eye);
  add_pin(itinerary, pinned ? itinerary->stops.items[0] : NULL,
          pinned ? itinerary->pins.items[0].eye : home.eye);
  return true;
}

bool itinerary_complete(Itinerary *itinerary, const Terrain *terrain, const TourWish *wish,
                        const Moment *lens, Dice dice, Error *error) {
  Planner planner = {terrain, wish, lens, .openings = &itinerary->openings,
                     .length_m = wish->seconds * terrain->pace};
  bool ok = (itinerary->route.count > 0 || set_out(itinerary, &planner, &dice, error)) &&
            wander(&planner, &itinerary->route, &dice, error) &&
            (!wish->loop || come_home(itinerary, terrain, error)) &&
            fits_the_time(&planner, last_station(&itinerary->route)->length_m, error);
  array_free(&planner.sights);
  return ok;
}

void itinerary_cut(Itinerary *itinerary, int station) {
  itinerary->route.count = station < itinerary->fixed ? 0 : int_min(station + 1, itinerary->route.count - 1);
  while (itinerary->pins.count > 0 &&
         itinerary->pins.items[itinerary->pins.count - 1].station >= itinerary->route.count)
    itinerary->stops.count = --itinerary->pins.count;
}

void itinerary_destroy(Itinerary *itinerary) {
  array_free(&itinerary->route);
  array_free(&itinerary->pins);
  array_free(&itinerary->stops);
  array_free(&itinerary->openings);
}
