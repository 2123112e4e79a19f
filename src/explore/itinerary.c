#include "explore/itinerary.h"

#include "explore/gaze.h"
#include "explore/measure.h"

enum { STARTS_TRIED = 60, RAYS = 32, LOOKS_A_LEG = 3, HALLS_REMEMBERED = 400 }; // the last in stations
#define SIGHTS_REACH_M 18.0
#define DETOUR 1.35        // a way's length against the straight line
#define HEADING_M 5.0      // over which a heading is measured
#define GRAVITY_KEPT_M 7.0 // on foot, the least between two changes
#define FASTEST 2.5        // against the speed wished for

static const double LEG_M[] = {[TRAVEL_FLY] = 17, [TRAVEL_WALK] = 19};

typedef struct {
  const Terrain *terrain;
  const TourWish *wish;
  const Moment *lens;
  double length_m;
  Sights sights;   // round the leg that is being chosen
  Double3 heading; // that the route has at the leg's start, or zero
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
  double merit = 0, climbed = 0, changed_m = -GRAVITY_KEPT_M / 2;
  for (int i = 1; i < route->count && route->items[i].length_m < planner->length_m - GRAVITY_KEPT_M / 2;
       i++) {
    const Station *station = &route->items[i];
    int vertical = direction_axis(station->footing.up);
    if (station[0].footing.up == station[-1].footing.up) {
      if (i > first) climbed += fabs(station[0].eye.raw[vertical] - station[-1].eye.raw[vertical]);
      continue;
    }
    double kept_m = station->length_m - changed_m;
    if (i > first) merit += kept_m < GRAVITY_KEPT_M ? -12 : changed_m < 0 ? 8 : 4 * ramp(kept_m, 10, 25) - 1;
    changed_m = station->length_m;
  }
  return merit + 7 * ramp(climbed, 0.5, 4);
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

// A good view, somewhere near the hall at the origin.
static Pose choose_start(Planner *planner, Dice *dice) {
  Atlas *atlas = planner->terrain->atlas;
  Double3 centre = world_clamp(atlas_world(atlas),
                               double3_add(world_hall_centre(int3(0, 0, 0)), dice_offset(dice, HALL_M)));
  centre = world_hall_centre(world_hall_at(centre));
  look_round(planner, centre, SIGHTS_REACH_M + HALL_M / 2.0, 0);
  Pose best = pose_facing(centre, double3(0, 0, -1), double3(0, 1, 0));
  double best_merit = -INFINITY;
  for (int i = 0; i < STARTS_TRIED; i++) {
    Double3 eye = double3_add(centre, dice_offset(dice, HALL_M / 2.0 - 1)), forward = dice_offset(dice, 1);
    forward.y *= 0.3;
    if (atlas_nearest_solid(atlas, eye, 1).distance < 1 ||
        atlas_nearest_person(atlas, eye, 0, 2).distance < 2)
      continue;
    double merit = view_merit(planner, eye, double3_unit(forward));
    if (merit > best_merit) best_merit = merit, best = pose_facing(eye, forward, double3(0, 1, 0));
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
    }
    if (left_m < fmin(planner->wish->loop ? leg_m / 2 : 1, planner->length_m)) return true;
    leg_m = planner->wish->loop ? fmin(leg_m, left_m) : left_m / ceil(left_m / leg_m);
    if (route->count > 1) planner->heading = heading_from(route, route->count - 1, -1);
    look_round(planner, here.eye, SIGHTS_REACH_M + leg_m / 2, here.length_m / terrain->speed);
    if (!route_wander(terrain, route, leg_m, dice, judge_leg, planner))
      return refuse_place(error, "found no way on from", here.eye);
  }
}

static bool travel(Itinerary *itinerary, Planner *planner, Dice *dice, Error *error) {
  const TourWish *wish = planner->wish;
  const Terrain *terrain = planner->terrain;
  const Stop *first = wish->start ? wish->start : wish->stop_count ? wish->stops : NULL;
  Pose start = first ? first->pose : choose_start(planner, dice);
  Station home;
  if (!find_station(terrain, start, &home, error)) return false;
  bool pinned = wish->start || (first && terrain->travel == TRAVEL_FLY);
  if (pinned) home.length_m = double3_distance(start.eye, home.eye);
  array_push(&itinerary->route, home);
  if (pinned) add_pin(itinerary, first, start.eye);
  if (!first || first->faces) planner->heading = start.forward;

  for (int i = !wish->start; i < wish->stop_count; i++)
    if (!visit(itinerary, terrain, &wish->stops[i], error)) return false;
  if (!wander(planner, &itinerary->route, dice, error)) return false;
  if (!wish->loop) return true;
  if (!route_reach(terrain, &itinerary->route, home))
    return refuse_place(error, "found no way back to", home.eye);
  add_pin(itinerary, pinned ? first : NULL, pinned ? start.eye : home.eye);
  return true;
}

bool itinerary_plan(Itinerary *itinerary, const Terrain *terrain, const TourWish *wish, const Moment *lens,
                    Dice dice, Error *error) {
  *itinerary = (Itinerary){0};
  Planner planner = {terrain, wish, lens, .length_m = wish->seconds * terrain->speed};
  bool ok = travel(itinerary, &planner, &dice, error);
  array_free(&planner.sights);
  double length_m = ok ? last_station(&itinerary->route)->length_m : 0;
  if (length_m <= FASTEST * planner.length_m + 1) return ok;
  return error_set(
      error, ERROR_INPUT,
      "the way is %.0f m long, which is too far for %g s; try --seconds %.0f, or a higher --speed", length_m,
      wish->seconds, ceil(length_m / terrain->speed));
}

void itinerary_destroy(Itinerary *itinerary) {
  array_free(&itinerary->route);
  array_free(&itinerary->pins);
  array_free(&itinerary->stops);
}
