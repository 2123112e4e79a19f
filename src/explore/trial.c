#include "explore/trial.h"

#include "explore/audit.h"
#include "explore/glimpse.h"

enum { TESTS_A_SECOND = 24, TESTS_A_LOOK = 4, RAYS = 96 };
#define STONE_ROOM_M 0.5
#define PERSON_ROOM_M 0.42
#define PIN_GRACE_M 2.0 // round a place that the user chose, it may be as tight as they made it
#define FASTEST_TURN (57 * RADIANS_PER_DEGREE)
#define DULLEST 0.75
#define SETTLED_SHARE 0.25 // of a short spell under one gravity; the rest is easing in and out

// A tour that is long enough must show several halls and gravities.
#define VARIED_AFTER_S 25.0
static const struct {
  double length_m;
  int halls;
} VARIED[] = {[TRAVEL_FLY] = {40, 3}, [TRAVEL_WALK] = {25, 2}};

const char *const FLAW_PHRASES[FLAW_COUNT] = {
    [FLAW_SAME] = "sees few halls or gravities",
    [FLAW_DULL] = "has frames that are mostly one wall, or blank",
    [FLAW_TURN] = "turns faster than 60 degrees a second in places",
    [FLAW_PERSON] = "comes within 0.4 m of someone",
    [FLAW_TIGHT] = "comes within 0.4 m of stone",
};

static void note(Verdict *verdict, Flaw flaw, double time_s) {
  if (flaw && verdict->count++ == 0) verdict->time_s = time_s;
  if (flaw > verdict->flaw) verdict->flaw = flaw;
}

static bool was_chosen(const Itinerary *itinerary, Double3 eye) {
  for (int i = 0; i < itinerary->pins.count; i++)
    if (itinerary->stops.items[i] && double3_distance(itinerary->pins.items[i].eye, eye) < PIN_GRACE_M)
      return true;
  return false;
}

static Flaw test_place(Atlas *atlas, const Itinerary *itinerary, Double3 eye, double time_s) {
  double stone = atlas_nearest_solid(atlas, eye, STONE_ROOM_M).distance;
  if (stone < TOUCHING_M) return FLAW_STONE;
  if (was_chosen(itinerary, eye)) return FLAW_NONE;
  if (stone < STONE_ROOM_M) return FLAW_TIGHT;
  return atlas_nearest_person(atlas, eye, time_s, PERSON_ROOM_M).distance < PERSON_ROOM_M ? FLAW_PERSON
                                                                                          : FLAW_NONE;
}

static Flaw test_picture(Atlas *atlas, Moment moment) {
  moment.light = double3(0, 0, 0);
  Glimpse glimpse = glimpse_take(atlas, &moment, &(Sights){0}, RAYS);
  return glimpse_dullness(&glimpse) > DULLEST ? FLAW_DULL : FLAW_NONE;
}

// Releases the variety.
static void test_variety(Verdict *verdict, const Terrain *terrain, const Track *track, Variety *variety,
                         bool upright) {
  bool varied = variety->halls.count >= VARIED[terrain->travel].halls &&

                (!upright || __builtin_popcount(variety_gravities(variety)) >= 2);
  bool could_vary = track->seconds >= VARIED_AFTER_S &&
                    track->seconds * terrain->speed >= VARIED[terrain->travel].length_m &&
                    atlas_world(terrain->atlas)->extent == EXTENT_ENDLESS;
  if (could_vary && !varied && !verdict->flaw) verdict->flaw = FLAW_SAME;
  index_destroy(&variety->halls);
}

Verdict trial_of_track(const Terrain *terrain, const Itinerary *itinerary, const Track *track) {
  Verdict verdict = {0};
  Variety variety = {0};
  for (int i = 0; i < track->seconds * TESTS_A_SECOND; i++) {
    TrackPoint point = track_at(track, (double)i / TESTS_A_SECOND);
    note(&verdict, test_place(terrain->atlas, itinerary, point.eye, point.time_s), point.time_s);
    variety_add(&variety, &(View){point.eye, .up = direction_vector(point.up)},
                SETTLED_SHARE / TESTS_A_SECOND);
  }
  test_variety(&verdict, terrain, track, &variety, terrain->travel == TRAVEL_WALK);
  return verdict;
}

Verdict trial_of_scene(const Terrain *terrain, const Itinerary *itinerary, const Track *track,
                       const Scene *scene) {
  Verdict verdict = {0};
  Variety variety = {0};
  View before = scene_moment(scene, 0).view;
  for (int i = 0; i < track->seconds * TESTS_A_SECOND; i++) {
    Moment moment = scene_moment(scene, i * scene->fps / TESTS_A_SECOND);
    note(&verdict, test_place(terrain->atlas, itinerary, moment.view.eye, moment.time_s), moment.time_s);
    if (pose_angle(pose_of(&before), pose_of(&moment.view)) > FASTEST_TURN / TESTS_A_SECOND)
      note(&verdict, FLAW_TURN, moment.time_s);
    if (i % TESTS_A_LOOK == 0 && !was_chosen(itinerary, moment.view.eye))
      note(&verdict, test_picture(terrain->atlas, moment), moment.time_s);
    variety_add(&variety, &moment.view, 1.0 / TESTS_A_SECOND);
    before = moment.view;
  }
  test_variety(&verdict, terrain, track, &variety, true);
  return verdict;
}
