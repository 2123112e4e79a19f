// Plans a tour, tests it as it will be rendered, and tries again away from whatever spoilt it.
#include "explore/tour.h"

#include "base/index.h"
#include "base/json.h"
#include "explore/audit.h"
#include "explore/gaze.h"
#include "explore/itinerary.h"
#include "scene/source.h"

enum { ATTEMPTS = 40, TESTS_A_SECOND = 24, TESTS_A_LOOK = 4, RAYS = 96, TIME_PLACES = 4 };
#define STONE_ROOM_M 0.5 // from the voxels, which mouldings overhang by 0.1 m
#define PERSON_ROOM_M 0.42
#define TOUCHING_M 0.2
#define FASTEST_TURN (57 * RADIANS_PER_DEGREE)
#define DULLEST 0.75
#define VARIED_AFTER_S 25.0 // a tour this long must show several halls and gravities
#define PIN_GRACE_M 2.0     // round a place that the user chose, it may be as tight as they made it

static const struct {
  double speed, key_every_s;
  int halls;
} MANNER[] = {[TRAVEL_FLY] = {2.4, 0.5, 3}, [TRAVEL_WALK] = {1.45, 0.5, 2}};

// From the least grave to the most.
typedef enum {
  FLAW_NONE,
  FLAW_SAME,
  FLAW_DULL,
  FLAW_TURN,
  FLAW_PERSON,
  FLAW_TIGHT,
  FLAW_STONE,
  FLAW_COUNT
} Flaw;

static const char *const FLAW_PHRASES[FLAW_COUNT] = {
    [FLAW_SAME] = "sees few halls or gravities",
    [FLAW_DULL] = "has frames that are mostly one wall, or blank",
    [FLAW_TURN] = "turns faster than 60 degrees a second in places",
    [FLAW_PERSON] = "comes within 0.4 m of someone",
    [FLAW_TIGHT] = "comes within 0.4 m of stone",
};

typedef struct {
  Flaw flaw;     // the gravest
  int count;     // of tests that found any
  Double3 place; // of the first
  double time_s;
} Verdict;

static void find_fault(Verdict *verdict, Flaw flaw, const Moment *moment) {
  if (verdict->count++ == 0) verdict->place = moment->view.eye, verdict->time_s = moment->time_s;
  if (flaw > verdict->flaw) verdict->flaw = flaw;
}

static bool near_a_pin(const Itinerary *itinerary, Double3 eye) {
  for (int i = 0; i < itinerary->pins.count; i++)
    if (itinerary->stops.items[i] && double3_distance(itinerary->pins.items[i].eye, eye) < PIN_GRACE_M)
      return true;
  return false;
}

static Flaw test_moment(Atlas *atlas, const Moment *moment, bool chosen, bool look) {
  double stone = atlas_nearest_solid(atlas, moment->view.eye, STONE_ROOM_M).distance;
  if (stone < TOUCHING_M) return FLAW_STONE;
  if (chosen) return FLAW_NONE;
  if (stone < STONE_ROOM_M) return FLAW_TIGHT;
  if (atlas_nearest_person(atlas, moment->view.eye, moment->time_s, PERSON_ROOM_M).distance < PERSON_ROOM_M)
    return FLAW_PERSON;
  if (!look) return FLAW_NONE;
  Moment unlit = *moment;
  unlit.light = double3(0, 0, 0);
  Glimpse glimpse = glimpse_take(atlas, &unlit, &(Sights){0}, RAYS);
  return glimpse_dullness(&glimpse) > DULLEST ? FLAW_DULL : FLAW_NONE;
}

static Verdict test_tour(const Scene *scene, const Terrain *terrain, const Itinerary *itinerary) {
  Verdict verdict = {0};
  Variety variety = {0};
  double seconds = scene->frame_count / scene->fps;
  int tests = (int)ceil(seconds * TESTS_A_SECOND);
  Moment before = scene_moment(scene, 0);
  for (int i = 0; i < tests; i++) {
    Moment moment = scene_moment(scene, (double)i * scene->frame_count / tests);
    Flaw flaw =
        test_moment(terrain->atlas, &moment, near_a_pin(itinerary, moment.view.eye), i % TESTS_A_LOOK == 0);
    if (flaw) find_fault(&verdict, flaw, &moment);
    if (pose_angle(pose_of(&before.view), pose_of(&moment.view)) > FASTEST_TURN * seconds / tests)
      find_fault(&verdict, FLAW_TURN, &moment);
    variety_add(&variety, &moment.view, seconds / tests / 1.5);
    before = moment;
  }
  bool varied = variety.halls.count >= MANNER[terrain->travel].halls &&
                __builtin_popcount(variety_gravities(&variety)) >= 2;
  bool could_vary = seconds >= VARIED_AFTER_S && scene->world.extent == EXTENT_ENDLESS &&
                    terrain->speed >= MANNER[terrain->travel].speed;
  if (could_vary && !varied && !verdict.flaw) verdict.flaw = FLAW_SAME;
  index_destroy(&variety.halls);
  return verdict;
}

// Evenly spaced, but for one at each pin.
static cJSON *write_path(const Gaze *gaze, const Itinerary *itinerary, double every_s) {
  cJSON *path = cJSON_CreateArray();
  double from_s = 0;
  for (int pin = 0; pin <= itinerary->pins.count; pin++) {
    bool ends = pin == itinerary->pins.count;
    double to_s = ends ? gaze->seconds : itinerary->pins.items[pin].time_s;
    int spans = to_s - from_s < 1e-3 ? 0 : int_max((int)lround((to_s - from_s) / every_s), 1);
    for (int i = 0; i < spans + ends; i++) {
      double time_s = i == spans ? to_s : from_s + (to_s - from_s) * i / spans;
      Double3 up;
      Pose pose = gaze_at(gaze, i == spans && gaze->track->loop ? 0 : time_s, &up);
      cJSON *key = source_key(pose, up);
      json_put(key, "time", i == spans ? cJSON_CreateNumber(time_s) : json_rounded(time_s, TIME_PLACES));
      cJSON_AddItemToArray(path, key);
    }
    if (spans > 0) from_s = to_s;
  }
  return path;
}

static cJSON *plan_path(const Terrain *terrain, const TourWish *wish, const Moment *lens,
                        Itinerary *itinerary) {
  Track track = track_create(terrain, &itinerary->route, itinerary->pins.items, itinerary->pins.count,
                             wish->loop, wish->seconds);
  ARRAY(Bearing) bearings = {0};
  for (int i = 0; i < itinerary->pins.count; i++) {
    const Stop *stop = itinerary->stops.items[i];
    if (stop && stop->faces) array_push(&bearings, {itinerary->pins.items[i].time_s, stop->pose});
  }
  Gaze gaze = {&track, wish->seconds, bearings.items, .bearing_count = bearings.count};
  gaze_plan(&gaze, terrain, lens);
  cJSON *path = write_path(&gaze, itinerary, MANNER[terrain->travel].key_every_s);
  gaze_destroy(&gaze);
  array_free(&bearings);
  array_free(&track.points);
  return path;
}

// Gives a checked scene, or false when there was no way to go.
static bool attempt(const Scene *base, const Terrain *terrain, const TourWish *wish, Dice dice, Scene *scene,
                    Verdict *verdict, Error *error) {
  Moment lens = scene_moment(base, 0);

  Itinerary itinerary;
  bool ok = itinerary_plan(&itinerary, terrain, wish, &lens, dice, error);
  if (ok) {
    cJSON *source = cJSON_Duplicate(base->source, true);
    source_put_path(source, plan_path(terrain, wish, &lens, &itinerary));
    source_put(source, "camera", "up", cJSON_CreateNull());
    if (wish->loop) source_put(source, "camera", "loop", cJSON_CreateTrue());
    ok = scene_create(scene, source, error);
  }
  if (ok) *verdict = test_tour(scene, terrain, &itinerary);
  itinerary_destroy(&itinerary);
  return ok;
}

static bool check_stop(const Terrain *terrain, const Stop *stop, Error *error) {
  Double3 at = stop->pose.eye;
  if (atlas_nearest_solid(terrain->atlas, at, VOXEL_M).distance > TOUCHING_M) return true;
  Double3 spot = atlas_free_spot(terrain->atlas, at, 2 * VOXEL_M);
  return error_set(error, ERROR_INPUT,
                   "[%.2f, %.2f, %.2f] is in or against stone; the nearest spot with room is %.2f,%.2f,%.2f",
                   at.x, at.y, at.z, spot.x, spot.y, spot.z);
}

static bool check_stops(const Terrain *terrain, const TourWish *wish, Error *error) {
  for (int i = 0; i < wish->stop_count && terrain->travel == TRAVEL_FLY; i++)
    if (!check_stop(terrain, &wish->stops[i], error)) return false;
  return !wish->start || check_stop(terrain, wish->start, error);
}

static cJSON *best_attempt(const Scene *base, Terrain *terrain, const TourWish *wish, const char **flaw,
                           Error *error) {
  Verdict best = {.flaw = FLAW_STONE};
  cJSON *source = NULL;
  for (int i = 0; i < ATTEMPTS && best.flaw != FLAW_NONE; i++) {
    Scene scene;
    Verdict verdict;
    if (!attempt(base, terrain, wish, (Dice){hash_add(base->world.seed, (uint64_t)i), 0}, &scene, &verdict,
                 error))
      continue;
    if (verdict.count > 0) array_push(&terrain->shunned, verdict.place);
    if (verdict.flaw < best.flaw || (verdict.flaw == best.flaw && verdict.count < best.count)) {
      best = verdict;
      cJSON_Delete(source);
      source = cJSON_Duplicate(scene.source, true);
    }
    if (!source) error_set(error, ERROR_INPUT, "found no path that stays clear of stone; start elsewhere");
    scene_destroy(&scene);
  }
  *flaw = FLAW_PHRASES[best.flaw];
  return source;
}

cJSON *tour_plan(const Scene *scene, TourWish wish, const char **flaw, Error *error) {
  if (!scene_can_be_explored(scene, error)) return NULL;
  wish.seconds = fmax(round(wish.seconds * scene->fps), 1) / scene->fps;
  Terrain terrain = {atlas_create(&scene->world, wish.loop ? wish.seconds : 0), wish.travel,
                     .speed = wish.speed > 0 ? wish.speed : MANNER[wish.travel].speed};
  cJSON *source =
      check_stops(&terrain, &wish, error) ? best_attempt(scene, &terrain, &wish, flaw, error) : NULL;
  array_free(&terrain.shunned);
  atlas_destroy(terrain.atlas);
  return source;
}
