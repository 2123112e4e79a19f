// Plans a tour, tests it, and plans it again from a little before whatever spoilt it.
#include "explore/tour.h"

#include "base/json.h"
#include "explore/gaze.h"
#include "explore/trial.h"
#include "scene/source.h"

enum { ATTEMPTS = 60, LAST_RESORTS = 6, DEAD_ENDS = 6, SETBACKS = 4, TIME_PLACES = 4 };
#define KEY_EVERY_S 0.5
#define SETBACK_S 5.0
#define STILL_SHARE                                                                                          \
  0.25 // of the way that its speed would take it; a loop that goes less far is all but still

// Metres a second, and how much longer a route is on the grid than once it is smooth.
static const struct {
  double speed, slack;
} MANNER[] = {[TRAVEL_FLY] = {2.0, 1.2}, [TRAVEL_WALK] = {1.2, 1.35}};

// Evenly spaced, but for one at each pin.
static cJSON *write_path(const Gaze *gaze, const Itinerary *itinerary) {
  cJSON *path = cJSON_CreateArray();
  double from_s = 0;
  for (int pin = 0; pin <= itinerary->pins.count; pin++) {
    bool ends = pin == itinerary->pins.count;
    double to_s = ends ? gaze->track->seconds : itinerary->pins.items[pin].time_s;
    int spans = to_s - from_s < 1e-3 ? 0 : int_max((int)lround((to_s - from_s) / KEY_EVERY_S), 1);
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

static cJSON *write_scene(const Scene *base, const Terrain *terrain, const Itinerary *itinerary,
                          const Track *track) {
  Gaze gaze = {.track = track};
  for (int i = 0; i < itinerary->pins.count; i++) {
    const Stop *stop = itinerary->stops.items[i];
    if (stop && stop->faces) array_push(&gaze.bearings, {itinerary->pins.items[i].time_s, stop->pose});
  }

  Moment lens = scene_moment(base, 0);
  gaze_plan(&gaze, terrain, &lens);
  cJSON *source = cJSON_Duplicate(base->source, true);
  source_put_path(source, write_path(&gaze, itinerary));
  source_put(source, "camera", "up", cJSON_CreateNull());
  if (track->loop) source_put(source, "camera", "loop", cJSON_CreateTrue());
  gaze_destroy(&gaze);

  return source;
}

typedef struct {
  const Scene *base;
  Terrain terrain;
  Itinerary itinerary;
  double failed_s; // when the last attempt went wrong
  int setbacks;    // in a row, at about that time
  cJSON *best;
  Verdict best_verdict;
  double best_length_m;
} Effort;

static double length_of(const Track *track) {
  double length_m = 0;
  for (int i = 1; i < track->points.count; i++)
    length_m += double3_distance(track->points.items[i - 1].eye, track->points.items[i].eye);
  return length_m;
}

static Verdict try_with_gaze(Effort *effort, const Track *track, Error *error) {
  Scene scene;
  if (!scene_create(&scene, write_scene(effort->base, &effort->terrain, &effort->itinerary, track), error))
    return (Verdict){.flaw = FLAW_STONE};
  Verdict verdict = trial_of_scene(&effort->terrain, &effort->itinerary, track, &scene),
          best = effort->best_verdict;
  if (verdict.flaw < best.flaw || (verdict.flaw == best.flaw && verdict.count < best.count)) {
    effort->best_verdict = verdict;
    effort->best_length_m = length_of(track);
    cJSON_Delete(effort->best);
    effort->best = cJSON_Duplicate(scene.source, true);
  }
  scene_destroy(&scene);
  return verdict;
}

// Goes back farther each time that it gets no farther, and in the end to the start.
static void set_back(Effort *effort, const Track *track, Verdict verdict) {
  if (verdict.count > 0) array_push(&effort->terrain.shunned, track_at(track, verdict.time_s).eye);
  effort->setbacks = fabs(verdict.time_s - effort->failed_s) > SETBACK_S ? 0 : effort->setbacks + 1;
  effort->failed_s = verdict.time_s;
  double from_s = verdict.time_s - SETBACK_S * (1 << int_min(effort->setbacks, SETBACKS));
  itinerary_cut(&effort->itinerary, from_s > 0 ? track_at(track, from_s).station : 0);
}

static void strive(Effort *effort, const TourWish *wish, Error *error) {
  Moment lens = scene_moment(effort->base, 0);
  Itinerary *itinerary = &effort->itinerary;
  int attempts = ATTEMPTS + (int)(wish->seconds / SETBACK_S);
  int patience =
      wish->start || wish->stop_count ? DEAD_ENDS : attempts; // a free start has always another to try
  for (int i = 0, dead_ends = 0; i < attempts && dead_ends < patience && effort->best_verdict.flaw; i++) {
    Dice dice = {hash_add(effort->base->world.seed, (uint64_t)i), 0};
    dead_ends = itinerary_complete(itinerary, &effort->terrain, wish, &lens, dice, error) ? 0 : dead_ends + 1;
    if (dead_ends > 0) {
      itinerary_cut(itinerary, itinerary->route.count / (1 + dead_ends));
      continue;
    }
    Track track = track_create(&effort->terrain, &itinerary->route, itinerary->pins.items,
                               itinerary->pins.count, wish->loop, wish->seconds);
    Verdict verdict = trial_of_track(&effort->terrain, itinerary, &track);
    error_set(error, ERROR_INPUT, "found no path that stays clear of stone; start elsewhere");
    bool settles =
        i >= attempts - LAST_RESORTS || (!effort->best && verdict.flaw < FLAW_STONE && i > attempts / 2);
    if (!verdict.flaw || settles) verdict = try_with_gaze(effort, &track, error);
    set_back(effort, &track, verdict);
    array_free(&track.points);
  }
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

cJSON *tour_plan(const Scene *scene, TourWish wish, const char **flaw, Error *error) {
  if (!scene_can_be_explored(scene, error)) return NULL;
  wish.seconds = fmax(round(wish.seconds * scene->fps), 1) / scene->fps;
  double speed = wish.speed > 0 ? wish.speed : MANNER[wish.travel].speed;
  Effort effort = {scene,
                   {atlas_create(&scene->world, wish.loop ? wish.seconds : 0), wish.travel, speed,
                    .pace = speed * MANNER[wish.travel].slack},
                   .best_verdict.flaw = FLAW_STONE};
  if (check_stops(&effort.terrain, &wish, error)) strive(&effort, &wish, error);
  *flaw = FLAW_PHRASES[effort.best_verdict.flaw];
  if (!*flaw && wish.loop && effort.best_length_m < STILL_SHARE * speed * wish.seconds)
    *flaw = "hardly moves; a loop needs more seconds to go anywhere";
  itinerary_destroy(&effort.itinerary);
  array_free(&effort.terrain.shunned);
  atlas_destroy(effort.terrain.atlas);
  return effort.best;
}
