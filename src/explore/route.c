#include "explore/route.h"

#include "explore/measure.h"

enum { MOST_VISITS = 400000, WAYS_JUDGED = 40, AIR_STEP_VOXELS = 2, TRAIL_STRIDE = 3, TRAIL_REMEMBERED = 90 };
#define GRAVITY_CHANGE_M 1.0 // of travel that it counts as
#define GRAVITY_CHANGE_COST 14.0
#define STAIR_DISCOUNT 0.35
#define TIME_DOUBT_S 2.5 // in when the camera will come to a place
#define CORNER_ROOM_M 0.6
#define GREED 1.6 // over 1, a search for a goal gives up the very cheapest way for speed

// Nearer to stone than `least` is closed, and nearer than `liked` costs more.
static const struct {
  double least, liked, trail;
} ROOM_M[] = {[TRAVEL_FLY] = {0.7, 2.0, 7.0}, [TRAVEL_WALK] = {0.6, 1.3, 4.0}};

typedef struct {
  Station station;
  double toll; // for each metre here; INFINITY where it is closed
  double cost; // of the cheapest way here yet
  int before;  // on that way, or -1
  bool settled;
} Visit;

typedef struct {
  double priority;
  int visit;
} Waiting;

// Dijkstra's search, or with a goal A*.
typedef struct {
  const Terrain *terrain;
  const Route *route;
  const Station *goal;
  ARRAY(Visit) visits;
  ARRAY(Waiting) heap;
  int *slots; // an open hash table of visits, counted from 1
  int slot_count;
} Flood;

static const Plan *plan_within(void *atlas, Int3 at) {
  return world_has_hall(atlas_world(atlas), at) ? atlas_hall(atlas, at)->plan : NULL;
}

static PlanSource plans_of(const Terrain *terrain) { return (PlanSource){plan_within, terrain->atlas}; }

static Station station_at(const Terrain *terrain, Footing footing) {
  Double3 corner = double3_scale(double3(footing.voxel.x, footing.voxel.y, footing.voxel.z), VOXEL_M);
  return (Station){footing, .eye = terrain->travel == TRAVEL_FLY
                                       ? corner
                                       : double3_along(walking_ground(footing), direction_vector(footing.up),
                                                       EYE_HEIGHT_M)};
}

static bool same_footing(Footing a, Footing b) { return int3_equal(a.voxel, b.voxel) && a.up == b.up; }

static double stone_toll(const Terrain *terrain, Double3 eye) {
  if (!world_has_hall(atlas_world(terrain->atlas), world_hall_at(eye))) return INFINITY;
  double least = ROOM_M[terrain->travel].least, liked = ROOM_M[terrain->travel].liked;
  Nearest stone = atlas_nearest_solid(terrain->atlas, eye, liked);
  double tightness = ramp(stone.distance, liked, least);
  for (int lean = 0; lean < 3 && stone.distance < least; lean++) { // it will do if leaning away gives room
    eye = double3_along(eye, stone.away, least - stone.distance + 0.02);
    stone = atlas_nearest_solid(terrain->atlas, eye, least);
  }
  return stone.distance < least ? INFINITY : 1 + 4 * tightness * tightness;
}

// Going back over its own trail would make the camera turn about.
static double trail_toll(const Flood *flood, Double3 eye) {
  const Route *route = flood->route;
  double nearest = INFINITY, reach = ROOM_M[flood->terrain->travel].trail;
  for (int i = route->count - 1; i >= int_max(route->count - TRAIL_REMEMBERED, 0); i -= TRAIL_STRIDE)
    nearest = fmin(nearest, double3_distance(route->items[i].eye, eye));
  return 3 * ramp(nearest, reach, 0);
}

// For each side on which the ground falls away: a smoothed track would hang over the drop.
static double brink_toll(const Terrain *terrain, Station station) {
  const double BESIDE_M = 0.5, DROP_M = 0.9;
  Double3 down = direction_vector(direction_opposite(station.footing.up));
  double toll = 0;
  for (Direction side = 0; side < DIRECTION_COUNT; side++)
    if (direction_axis(side) != direction_axis(station.footing.up))
      toll +=
          2.5 * isinf(atlas_cast(terrain->atlas, double3_along(station.eye, direction_vector(side), BESIDE_M),
                                 down, EYE_HEIGHT_M + DROP_M, false)
                          .distance);
  return toll;
}

static double toll_at(const Flood *flood, Station station) {
  const Terrain *terrain = flood->terrain;
  double toll = stone_toll(terrain, station.eye);
  if (isinf(toll)) return toll;
  if (terrain->travel == TRAVEL_WALK) toll += brink_toll(terrain, station);
  int doubts = terrain->travel == TRAVEL_WALK; // in the air, the track can swerve instead
  for (int doubt = -doubts; doubt <= doubts; doubt++) {
    double time_s = station.length_m / terrain->pace + doubt * TIME_DOUBT_S;
    toll += 25 * ramp(atlas_nearest_person(terrain->atlas, station.eye, time_s, 1).distance, 1, 0.3);
  }
  array_each (place, &terrain->shunned) toll += 30 * ramp(double3_distance(*place, station.eye), 2.5, 1);
  return toll + trail_toll(flood, station.eye);
}

static int *slot_for(const Flood *flood, Footing footing) {
  for (uint64_t place = hash_int3(footing.up, footing.voxel);; place++) {
    int *slot = &flood->slots[place & (uint64_t)(flood->slot_count - 1)];
    if (!*slot || same_footing(flood->visits.items[*slot - 1].station.footing, footing)) return slot;
  }
}

static void make_room(Flood *flood) {
  if (flood->visits.count * 2 < flood->slot_count) return;
  free(flood->slots);
  flood->slot_count = int_max(flood->slot_count * 4, 1 << 12);
  flood->slots = memory_new((size_t)flood->slot_count, sizeof *flood->slots);
  for (int i = 0; i < flood->visits.count; i++)
    *slot_for(flood, flood->visits.items[i].station.footing) = i + 1;
}

static void heap_push(Flood *flood, Waiting waiting) {
  int at = flood->heap.count;
  array_push(&flood->heap, waiting);
  Waiting *heap = flood->heap.items;
  for (; at > 0 && heap[(at - 1) / 2].priority > waiting.priority; at = (at - 1) / 2)
    heap[at] = heap[(at - 1) / 2];
  heap[at] = waiting;
}

static int heap_pop(Flood *flood) {
  Waiting *heap = flood->heap.items, last = heap[--flood->heap.count];
  int first = heap->visit, at = 0;
  for (int child = 1; child < flood->heap.count; at = child, child = 2 * child + 1) {
    child += child + 1 < flood->heap.count && heap[child + 1].priority < heap[child].priority;
    if (heap[child].priority >= last.priority) break;
    heap[at] = heap[child];
  }
  heap[at] = last;
  return first;
}

static double rise_between(const Terrain *terrain, Station from, Station to) {
  if (terrain->travel == TRAVEL_FLY || from.footing.up != to.footing.up) return 0;
  return double3_dot(double3_sub(to.eye, from.eye), direction_vector(to.footing.up));
}

static void offer(Flood *flood, int from, Footing footing) {
  make_room(flood);
  int *slot = slot_for(flood, footing);
  if (*slot && flood->visits.items[*slot - 1].settled) return;
  Visit source = flood->visits.items[from];
  Station station = station_at(flood->terrain, footing);
  bool changes = footing.up != source.station.footing.up;
  double step = changes ? GRAVITY_CHANGE_M : double3_distance(station.eye, source.station.eye);
  double rise = rise_between(flood->terrain, source.station, station);
  bool on_stairs =
      source.before >= 0 &&
      rise * rise_between(flood->terrain, flood->visits.items[source.before].station, source.station) > 0;
  station.length_m = source.station.length_m + step;
  station.climbed_m = source.station.climbed_m + on_stairs * (rise > 0 ? rise : -rise / 2);
  if (!*slot) {
    double toll = toll_at(flood, station);
    array_push(&flood->visits, {station, toll, .cost = INFINITY, .settled = isinf(toll)});
    *slot = flood->visits.count;
  }
  Visit *visit = &flood->visits.items[*slot - 1];
  double cost =
      source.cost + step * visit->toll * (on_stairs ? STAIR_DISCOUNT : 1) + changes * GRAVITY_CHANGE_COST;
  if (cost >= visit->cost) return;
  *visit = (Visit){station, visit->toll, cost, from, false};
  heap_push(flood,
            (Waiting){cost + (flood->goal ? GREED * double3_distance(station.eye, flood->goal->eye) : 0),
                      *slot - 1});
}

// Where gravity changes, the eye passes at its height from both floor and wall.
static bool has_room_to_turn(const Terrain *terrain, Footing footing, Direction new_up) {
  Double3 eye =
      double3_along(station_at(terrain, footing).eye, direction_vector(new_up), EYE_HEIGHT_M - VOXEL_M / 2);
  return atlas_nearest_solid(terrain->atlas, eye, CORNER_ROOM_M).distance >= CORNER_ROOM_M;
}

// On foot, two level moves at right angles are also offered as one, or every way would be a staircase of
// steps.
static void offer_walks(Flood *flood, int from, Footing here) {
  Footing moves[WALKING_MAX_MOVES];
  int count = walking_moves(plans_of(flood->terrain), here, moves), vertical = direction_axis(here.up);
  for (int i = 0; i < count; i++) {
    if (moves[i].up != here.up && !has_room_to_turn(flood->terrain, here, moves[i].up)) continue;
    offer(flood, from, moves[i]);
    for (int j = 0; j < i; j++) {
      Footing across = {int3_sub(int3_add(moves[i].voxel, moves[j].voxel), here.voxel), here.up};
      bool level = moves[i].up == here.up && moves[j].up == here.up &&
                   moves[i].voxel.raw[vertical] == here.voxel.raw[vertical] &&
                   moves[j].voxel.raw[vertical] == here.voxel.raw[vertical];
      if (level && walking_stands(plans_of(flood->terrain), across)) offer(flood, from, across);
    }
  }
}

static void offer_flights(Flood *flood, int from, Footing here) {
  Box around = box_of(-1, -1, -1, 3, 3, 3);
  box_each (step, around)
    if (!step.x || !step.y || !step.z)
      offer(flood, from, (Footing){int3_add(here.voxel, int3_scale(step, AIR_STEP_VOXELS)), here.up});
}

static Flood flood_begin(const Terrain *terrain, const Route *route, const Station *goal) {
  Flood flood = {terrain, route, .goal = goal};
  array_push(&flood.visits, {route->items[route->count - 1], .before = -1});
  make_room(&flood);
  heap_push(&flood, (Waiting){0, 0});
  return flood;
}

// Gives the next visit whose cheapest way is known, or -1. Ways go no farther than `length_m`.
static int flood_next(Flood *flood, double length_m) {
  while (flood->heap.count > 0 && flood->visits.count < MOST_VISITS) {
    int index = heap_pop(flood);
    Visit *visit = &flood->visits.items[index];
    if (visit->settled) continue;
    visit->settled = true;
    if (visit->station.length_m < length_m)
      (flood->terrain->travel == TRAVEL_FLY ? offer_flights : offer_walks)(flood, index,
                                                                           visit->station.footing);
    return index;
  }
  return -1;
}

static void flood_end(Flood *flood) {
  array_free(&flood->visits);
  array_free(&flood->heap);
  free(flood->slots);
}

static void add_way(const Flood *flood, int last, Route *route) {
  int count = 0;
  for (int at = last; at > 0; at = flood->visits.items[at].before) count++;
  Station *way = array_extend(route, count);
  for (int at = last; at > 0; at = flood->visits.items[at].before)
    way[--count] = flood->visits.items[at].station;
}

bool route_reach(const Terrain *terrain, Route *route, Station goal) {
  Flood flood = flood_begin(terrain, route, &goal);
  int at = 0;
  do at = flood_next(&flood, INFINITY);
  while (at >= 0 && !same_footing(flood.visits.items[at].station.footing, goal.footing));
  if (at >= 0) add_way(&flood, at, route);
  flood_end(&flood);
  return at >= 0;
}

typedef ARRAY(int) Ends;

// Of so many drawn, the one whose way has the most stairs.
static int draw_end(const Flood *flood, const Ends *ends, int draws, Dice *dice) {
  int best = -1;
  while (draws-- > 0) {
    int end = ends->items[dice_int(dice, 0, ends->count - 1)];
    if (best < 0 || flood->visits.items[end].station.climbed_m > flood->visits.items[best].station.climbed_m)
      best = end;
  }
  return best;
}

bool route_wander(const Terrain *terrain, Route *route, double length_m, Dice *dice, RouteJudge *judge,
                  void *context) {
  int first = route->count - 1, best = -1;
  double end_m = route->items[first].length_m + length_m, best_merit = -INFINITY;
  Flood flood = flood_begin(terrain, route, NULL);
  Ends ends = {0};
  for (int at = flood_next(&flood, end_m); at >= 0; at = flood_next(&flood, end_m))
    if (flood.visits.items[at].station.length_m >= end_m) array_push(&ends, at);
  for (int i = 0; i < int_min(WAYS_JUDGED, ends.count); i++) {
    int end = draw_end(&flood, &ends, i % 2 ? 1 : 1 + i, dice);
    add_way(&flood, end, route);
    double merit = judge(context, route, first) - flood.visits.items[end].cost / length_m;
    if (merit > best_merit) best_merit = merit, best = end;
    route->count = first + 1;
  }
  if (best >= 0) add_way(&flood, best, route);
  array_free(&ends);
  flood_end(&flood);
  return best >= 0;
}

static bool in_sight(Atlas *atlas, Double3 from, Double3 to) {
  return isinf(atlas_cast(atlas, from, double3_sub(to, from), 1, true).distance);
}

// `reach` is in steps each way.
static bool station_within(const Terrain *terrain, Double3 point, Direction up, int reach, Station *station) {
  const double OTHER_GRAVITY_M = 6;
  bool flies = terrain->travel == TRAVEL_FLY,
       buried = atlas_nearest_solid(terrain->atlas, point, VOXEL_M).distance == 0;
  int stride = flies ? AIR_STEP_VOXELS : 1;
  double unit = stride * (double)VOXEL_M, least = INFINITY;
  Box around = box_of((int)lround(point.x / unit) - reach, (int)lround(point.y / unit) - reach,
                      (int)lround(point.z / unit) - reach, 2 * reach + 1, 2 * reach + 1, 2 * reach + 1);
  box_each (at, around)
    for (Direction way = 0; way < (flies ? 1 : DIRECTION_COUNT); way++) {
      Station here = station_at(terrain, (Footing){int3_scale(at, stride), way});
      double cost = double3_distance(here.eye, point) + (!flies && way != up) * OTHER_GRAVITY_M;
      if (cost >= least || (!flies && !walking_stands(plans_of(terrain), here.footing))) continue;
      cost += stone_toll(terrain, here.eye);
      if (cost < least && (buried || in_sight(terrain->atlas, point, here.eye)))
        least = cost, *station = here;
    }
  return isfinite(least);
}

bool route_station_near(const Terrain *terrain, Double3 point, Direction up, Station *station) {
  enum { NEAR_STEPS = 4, FAR_STEPS = 24 };
  bool flies = terrain->travel == TRAVEL_FLY, found = station_within(terrain, point, up, NEAR_STEPS, station);
  return flies || (found && station->footing.up == up)
             ? found
             : station_within(terrain, point, up, FAR_STEPS, station);
}
