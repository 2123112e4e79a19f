#include "world/people/route.h"

// At the usual height.
static const float PACE_M = 0.6F, STROLLING_PACE_M = 0.44F;
static const float HALF_TRACK_M = 0.078F; // from the line of march to the middle of a foot
static const float RISER_GAP_M = 0.04F;   // that a foot leaves before the step above it

static const double HURRY = 0.85, DAWDLE = 1.15; // how far a loop may usually stretch a step's time

// The line walked, with a numbered station wherever a foot falls. They are counted uphill.
typedef struct {
  float scale;  // of the walker
  float uphill; // along Z: 1 or -1
  float pace_m;
  Steps steps; // in the route's frame
} Way;

static Way way_of(const Role *role) {
  float scale = role->height_m / PERSON_HEIGHT_M;

  Way way = {.scale = scale,
             .uphill = role->activity == ACTIVITY_DESCEND ? -1 : 1,
             .pace_m = role->activity == ACTIVITY_STROLL ? STROLLING_PACE_M : PACE_M * scale};
  if (role->steps.count > 0) {
    vec3s foot = glms_vec3_sub(role->steps.foot, role->at);
    way.steps = role->steps;
    way.steps.foot = float3(0, glms_vec3_dot(foot, int3_to_float(direction_step(role->up))),
                            glms_vec3_dot(foot, role->facing));
    way.pace_m *= 0.75F;
  }
  return way;
}

// Station k is on tread k. Those beyond the steps are a pace apart.
static vec3s way_station(const Way *way, int station) {
  Steps steps = way->steps;
  int tread = int_clamp(station, -1, steps.count - 1);
  float first_m = steps.count ? steps.tread_m / 2 : way->pace_m / 2;
  float along = (float)(tread + 1) * steps.tread_m - first_m + (float)(station - tread) * way->pace_m;
  return float3(0, steps.foot.y + (float)(tread + 1) * steps.riser_m, steps.foot.z + way->uphill * along);
}

// The last station at or behind z, as the walker sets out.
static int way_station_behind(const Way *way, float z) {
  int forward = (int)way->uphill, station = 0;
  while (way_station(way, station).z > z) station -= forward;
  while (way_station(way, station + forward).z <= z) station += forward;
  return station;
}

// A foot is about as long as a tread is deep, so it is drawn back from the riser and overhangs the edge.
static vec3s clear_of_riser(const Way *way, int station, Footprint print) {
  if (station < -1 || station >= way->steps.count - 1) return print.ground;
  float reach = (TOE_Z - HEEL_Z) / 2 * fabsf(cosf(print.yaw)) + FOOT_HALF_WIDTH * fabsf(sinf(print.yaw));
  float along = way->uphill * (print.ground.z - way->steps.foot.z) + (reach + RISER_GAP_M) * way->scale;
  float excess = fmaxf(along - (float)(station + 1) * way->steps.tread_m, 0);
  return float3_along(print.ground, AXIS_Z, -way->uphill * excess);
}

static void add_print(Route *route, const Role *role, const Way *way, int station, float yaw) {
  vec3s left = float3_aim(yaw + TURN / 4, 0);
  Footprint print = {
      .body = float3_along(way_station(way, station), glms_vec3_sub(AXIS_X, left), role->partner_m / 2),
      .yaw = yaw};
  float track = side_sign(route_foot(route, route->prints.count)) * HALF_TRACK_M * way->scale;
  print.ground = float3_along(print.body, left, track);
  print.ground = clear_of_riser(way, station, print);
  array_push(&route->prints, print);
}

// Odd, so that the foot that opens a turn also ends it.
static int turning_steps(const Role *role) { return role->activity == ACTIVITY_STROLL ? 5 : 3; }

// From one station to another, and then about on the spot, towards the side of the foot that moves first.
static void add_leg(Route *route, const Role *role, const Way *way, int from, int to, float yaw) {
  for (int station = from; station != to;) {
    station += to > from ? 1 : -1;
    add_print(route, role, way, station, yaw);
  }
  float half_turn = side_sign(route_foot(route, route->prints.count)) * GLM_PIf;
  for (int i = 1, steps = turning_steps(role); i <= steps; i++)
    add_print(route, role, way, to,
              yaw + half_turn * ((float)i + 0.4F * (float)(i % 2)) / (float)(steps + 1));
}

static double usual_step_s(const Role *role) {
  double step_s = role->activity == ACTIVITY_WALK ? 0.6 : 0.74;
  return role->activity == ACTIVITY_STROLL ? step_s : step_s + 0.02 * (role->manner / 2 % 5);
}

// The stations that a walker has behind and ahead of the two that it starts between.
typedef struct {
  int behind, ahead;
} Range;

static int round_steps(const Role *role, Range range) {
  return 2 * (range.behind + 1 + range.ahead + turning_steps(role));
}

// Shortens the range until whole rounds fill `lap_s` at about the usual pace. Gives the steps a second.
static double fit_to_lap(const Role *role, Range *range, double lap_s) {
  double steps = lap_s / usual_step_s(role);
  double rounds = fmin(ceil(steps / (DAWDLE * round_steps(role, *range))),
                       floor(steps / (HURRY * round_steps(role, (Range){0, 1}))));
  if (rounds < 1) return 0;
  while (rounds * round_steps(role, *range) * HURRY > steps) {
    if (range->behind >= range->ahead)
      range->behind--;
    else
      range->ahead--;
  }
  return rounds * round_steps(role, *range) / lap_s;
}

Route route_create(const Role *role, double lap_s) {
  const float slack_m = 0.001F;
  Way way = way_of(role);
  int forward = (int)way.uphill, start = way_station_behind(&way, 0);
  Range range = {int_max(forward * (start - way_station_behind(&way, -role->behind_m - slack_m)) - 1, 0),
                 int_max(forward * (way_station_behind(&way, role->ahead_m + slack_m) - start) - 1, 0)};
  Route route = {.steps = way.steps,
                 .uphill = way.uphill,
                 .first_foot = role->activity == ACTIVITY_STROLL || role->manner % 2 ? LEFT : RIGHT};
  if (range.behind + range.ahead > 0)
    route.steps_per_s = lap_s > 0 ? fit_to_lap(role, &range, lap_s) : 1 / usual_step_s(role);

  // One who cannot move is caught with both feet down, well away from any turn.
  float from_z = way_station(&way, start).z, to_z = way_station(&way, start + forward).z;
  double onward = route.steps_per_s > 0 ? from_z / (from_z - to_z) - 0.5 : 0;
  if (route.steps_per_s == 0) range = (Range){2, 2};
  route.start_phase = range.behind + BOTH_DOWN / 2.0 + onward;
  if (range.behind % 2) route.first_foot = side_other(route.first_foot);

  int first = start - forward * range.behind, last = start + forward * (range.ahead + 1);
  add_leg(&route, role, &way, first, last, 0);
  add_leg(&route, role, &way, last, first, GLM_PIf);
  return route;
}

float route_height(const Route *route, float z) {
  Steps steps = route->steps;
  if (steps.count == 0) return 0;
  float treads = route->uphill * (z - steps.foot.z) / steps.tread_m + 0.5F;
  return steps.foot.y + steps.riser_m * glm_clamp(treads, 0, (float)steps.count);
}

void route_destroy(Route *route) { array_free(&route->prints); }
