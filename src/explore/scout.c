// `parallel` and `for` stay apart here, which gives each loop a barrier of its own. After the combined form,
// clang 14's runtime never leaves the next region that has tasks, such as the renderer's.
#include "explore/scout.h"

#include "base/json.h"
#include "explore/measure.h"
#include "scene/source.h"

enum {
  TRIES = 7000, // shared among the halls
  ROUGH_RAYS = 48,
  FINE_RAYS = 160,
  POLISHED_A_ROUND = 36,
  VIEWS_A_ROUND = 12,
  POLISH_STEPS = 120,
  LEAST_TRIES_A_HALL = 100,
};
#define LENS_ROOM_M 1.0
#define SIGHTS_REACH_M 36.0 // from a hall's centre
#define DEEP_FOG ((Fog){26, 48})
#define SAME_PLACE_M 3.0  // views this near are alike, whichever way they face
#define LOOK_ALIKE_M 16.0 // and this near, when they face the same way
#define FOCUS_M 7.0       // ahead, where a view's main interest usually lies
#define SAME_FOCUS_M 7.0

typedef struct {
  Double3 eye, forward;
  Orientation sun; // turns the style's light
  double merit;
  int ground; // into Scout.grounds
} Candidate;

typedef ARRAY(Candidate) Candidates;

// One hall that is searched.
typedef struct {
  Int3 at;
  Sights sights;
} Ground;

typedef struct {
  const Scene *scene;
  Atlas *atlas;
  ARRAY(Ground) grounds;
  int subject;
  double fov;
  Fog fog;
  bool turns_sun;
} Scout;

static bool scene_sets(const Scene *scene, const char *section, const char *name) {
  return json_get(json_get(scene->source, section), name);
}

// A wide lens, as in the print: the picture's diagonal spans the same angle whatever its shape.
static double wide_fov(double aspect) {
  const double HALF_DIAGONAL = 1.15;
  return round(2 * atan(HALF_DIAGONAL / sqrt(1 + aspect * aspect)) / RADIANS_PER_DEGREE);
}

static Double3 sun_of(const Scout *scout, const Candidate *candidate) {
  return double3_from_float(
      glms_mat3_mulv(orientation_matrix(candidate->sun), double3_to_float(scout->scene->style.light)));
}

// The print looks up by about a quarter of a right angle, into a corner, so that all three axes recede.
static double tilt_merit(Double3 forward) {
  double rise = fabs(forward.y), least_level = fmin(fabs(forward.x), fabs(forward.z));
  return 2 * ramp(rise, 0.05, 0.25) * ramp(rise, 0.7, 0.42) + 2.5 * ramp(least_level, 0.1, 0.45) +
         0.8 * (forward.y > 0);
}

static void judge(const Scout *scout, Candidate *candidate, int rays) {
  const Scene *scene = scout->scene;
  candidate->merit = -INFINITY;
  const Ground *ground = &scout->grounds.items[candidate->ground];
  if (!int3_equal(world_hall_at(candidate->eye), ground->at) || fabs(candidate->forward.y) > 0.7) return;
  if (atlas_nearest_solid(scout->atlas, candidate->eye, LENS_ROOM_M).distance < LENS_ROOM_M) return;
  if (atlas_nearest_person(scout->atlas, candidate->eye, 0, LENS_ROOM_M).distance < LENS_ROOM_M) return;
  Pose pose = pose_facing(candidate->eye, candidate->forward, double3(0, 1, 0));
  Moment moment = {
      .view = projection_view(&scene->camera.projection, pose, scout->fov, sheet_aspect(&scene->image.sheet)),
      .fog = scout->fog,
      .light = sun_of(scout, candidate)};
  Glimpse glimpse = glimpse_take(scout->atlas, &moment, &ground->sights, rays);
  if (scout->subject != NO_SUBJECT && glimpse.subject == 0) return;
  candidate->merit = glimpse_merit(&glimpse) + tilt_merit(candidate->forward) +
                     3 * ramp(glimpse.tallest[PLUS_Y], 0.06, 0.24) + 10 * sqrt(fmin(glimpse.subject, 0.2));
}

static Orientation roll_sun(const Scout *scout, Dice *dice) {
  static const Direction FRONTS[] = {PLUS_Z, PLUS_X, MINUS_Z, MINUS_X};
  return scout->turns_sun ? orientation_from(PLUS_Y, FRONTS[dice_int(dice, 0, COUNT_OF(FRONTS) - 1)]) : 0;
}

// From somewhere in the hall, towards something near that is worth seeing if a few draws find one.
static Candidate propose(const Scout *scout, int index, Dice *dice) {
  const Ground *ground = &scout->grounds.items[index];
  Candidate candidate = {.ground = index, .sun = roll_sun(scout, dice)};
  candidate.eye = double3_add(world_hall_centre(ground->at), dice_offset(dice, HALL_M / 2.0));
  Double3 aim = dice_offset(dice, 1);
  SightKind wanted = scout->subject == NO_SUBJECT ? SIGHT_PERSON : SIGHT_SUBJECT;
  for (int draw = 0; draw < ground->sights.count; draw++) {
    const Sight *sight = &ground->sights.items[dice_int(dice, 0, ground->sights.count - 1)];
    bool on_its_side =
        sight->up != PLUS_Y && draw < ground->sights.count / 2; // an upright one anchors a picture
    if (sight->kind != wanted || on_its_side ||
        double3_distance(sight->at, candidate.eye) > 6 + 2 * sight->size)
      continue;
    aim = double3_add(double3_sub(sight->at, candidate.eye), aim);
    break;
  }
  candidate.forward = double3_unit(aim);
  return candidate;
}

static int best_first(const void *a, const void *b) {
  const Candidate *first = a, *second = b;
  if (first->merit != second->merit) return first->merit < second->merit ? 1 : -1;
  return (first->eye.x > second->eye.x) - (first->eye.x < second->eye.x);
}

static Candidates try_everywhere(const Scout *scout) {
  Candidates tried = {0};
  int each = int_max(TRIES / scout->grounds.count, LEAST_TRIES_A_HALL);
  (void)array_extend(&tried, each * scout->grounds.count);
#pragma omp parallel
#pragma omp for schedule(dynamic, 64)
  for (int i = 0; i < tried.count; i++) {
    Dice dice = {hash_add(scout->scene->world.seed, (uint64_t)i), 0};
    tried.items[i] = propose(scout, i / each, &dice);
    judge(scout, &tried.items[i], ROUGH_RAYS);
  }
  qsort(tried.items, (size_t)tried.count, sizeof *tried.items, best_first);
  return tried;
}

static Double3 focus_of(const Candidate *candidate) {
  return double3_along(candidate->eye, candidate->forward, FOCUS_M);
}

// Climbs by ever smaller random steps.
static void polish(const Scout *scout, Candidate *best, Dice dice) {
  judge(scout, best, FINE_RAYS);
  for (int step = 0; step < POLISH_STEPS; step++) {
    double stride = 1 - 0.8 * step / POLISH_STEPS;
    Candidate next = *best;

    next.eye = double3_add(next.eye, dice_offset(&dice, 2 * stride));
    next.forward =
        double3_unit(double3_sub(double3_add(focus_of(best), dice_offset(&dice, 2 * stride)), next.eye));
    if (dice_percent(&dice, 20)) next.sun = roll_sun(scout, &dice);
    judge(scout, &next, FINE_RAYS);
    if (next.merit > best->merit) *best = next;
  }
}

static bool is_like_any(const Candidate *candidate, const Candidates *others, double scale) {
  array_each (other, others) {
    if (double3_distance(focus_of(candidate), focus_of(other)) < scale * SAME_FOCUS_M) return true;
    double alike = ramp(double3_dot(candidate->forward, other->forward), -0.2, 0.9);
    if (double3_distance(candidate->eye, other->eye) <
        scale * (SAME_PLACE_M + alike * (LOOK_ALIKE_M - SAME_PLACE_M)))
      return true;
  }
  return false;
}

// Appends the best of `from` that are unlike what is already there, up to `total`.
static void take_unlike(Candidates *taken, const Candidates *from, int total, double scale) {
  array_each (candidate, from)
    if (taken->count < total && isfinite(candidate->merit) && !is_like_any(candidate, taken, scale))
      array_push(taken, *candidate);
}

static Candidates choose_views(const Scout *scout, int count) {
  Candidates tried = try_everywhere(scout), starts = {0}, polished = {0}, chosen = {0};
  for (int wanted = 0; chosen.count < count;) {
    int first = starts.count;
    take_unlike(&starts, &tried, first + POLISHED_A_ROUND, 0.5);
    if (starts.count == first) break;
    (void)array_extend(&polished, starts.count - first);
#pragma omp parallel
#pragma omp for schedule(dynamic)
    for (int i = first; i < starts.count; i++) {
      polished.items[i] = starts.items[i];
      polish(scout, &polished.items[i], (Dice){hash_add(~scout->scene->world.seed, (uint64_t)i), 0});
    }
    qsort(polished.items, (size_t)polished.count, sizeof *polished.items, best_first);
    wanted = int_min(wanted + VIEWS_A_ROUND, count);
    take_unlike(&chosen, &polished, wanted, 1);
  }
  array_free(&tried);
  array_free(&starts);
  array_free(&polished);
  return chosen;
}

static cJSON *scene_for(const Scout *scout, const Candidate *view) {
  cJSON *source = cJSON_Duplicate(scout->scene->source, true), *path = cJSON_CreateArray();
  cJSON_AddItemToArray(path,
                       source_key(pose_facing(view->eye, view->forward, double3(0, 1, 0)), double3(0, 1, 0)));
  source_put_path(source, path);
  source_put(source, "camera", "up", cJSON_CreateNull());
  source_put(source, "camera", "fov", cJSON_CreateNumber(scout->fov));
  if (view->sun != 0) source_put(source, "style", "light", json_double3(sun_of(scout, view), 2));
  if (!json_get(source, "fog")) {
    source_put(source, "fog", "start", cJSON_CreateNumber(scout->fog.start));
    source_put(source, "fog", "end", cJSON_CreateNumber(scout->fog.end));
  }
  return source;
}

static void survey_grounds(Scout *scout, Search search) {
  const World *world = &scout->scene->world;
  Box halls = halls_around(world_hall_centre(world_hall_at(world_clamp(world, search.near))),
                           search.radius * (double)HALL_M);
  box_each (at, halls)
    if (world_has_hall(world, at)) array_push(&scout->grounds, {.at = at});
#pragma omp parallel
#pragma omp for schedule(dynamic)
  for (int i = 0; i < scout->grounds.count; i++) {
    Ground *ground = &scout->grounds.items[i];
    sights_gather(&ground->sights, scout->atlas, world_hall_centre(ground->at), SIGHTS_REACH_M, 0,
                  scout->subject);
  }
}

bool scout_views(const Scene *scene, Search search, Finds *finds, Error *error) {
  *finds = (Finds){0};
  if (!scene_can_be_explored(scene, error)) return false;
  Scout scout = {.scene = scene,
                 .atlas = atlas_create(&scene->world, 0),
                 .subject = search.subject,
                 .fov = scene_sets(scene, "camera", "fov") ? scene->camera.fov
                                                           : wide_fov(sheet_aspect(&scene->image.sheet)),
                 .fog = json_get(scene->source, "fog") ? scene->fog : DEEP_FOG,
                 .turns_sun = !scene_sets(scene, "style", "light")};
  survey_grounds(&scout, search);
  Candidates chosen = choose_views(&scout, search.count);
  array_each (view, &chosen) array_push(finds, scene_for(&scout, view));
  array_free(&chosen);
  array_each (ground, &scout.grounds) array_free(&ground->sights);
  array_free(&scout.grounds);
  atlas_destroy(scout.atlas);
  return finds->count > 0 ||
         error_set(error, ERROR_INPUT, "found no clear view%s there; search farther or elsewhere",
                   search.subject == NO_SUBJECT ? "" : " of that subject");
}

cJSON *scout_reel(const Finds *finds) {
  const double FPS = 1000; // so fast that nobody moves
  cJSON *reel = cJSON_Duplicate(finds->items[0], true), *path = cJSON_CreateArray();
  for (int frame = 0; frame <= finds->count; frame++) {
    const cJSON *find = finds->items[frame % finds->count],
                *light = json_get(json_get(find, "style"), "light");
    cJSON *key = cJSON_Duplicate(json_get(json_get(find, "camera"), "path")->child, true);
    cJSON_AddNumberToObject(key, "time", frame / FPS);
    if (light) json_put(key, "light", cJSON_Duplicate(light, true));
    cJSON_AddItemToArray(path, key);
  }
  source_put_path(reel, path);
  source_put(reel, "style", "light", cJSON_CreateNull());
  json_put(reel, "fps", cJSON_CreateNumber(FPS));
  return reel;
}
