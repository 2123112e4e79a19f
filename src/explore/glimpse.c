#include "explore/glimpse.h"

#include "explore/measure.h"

enum { MOST_RAYS = 1024, STEPS_A_PATCH = 6 };
#define CLOSE_M 2.2
#define NEAR_M 7.0
#define FAR_M 19.0
#define SEEN_M 22.0   // nothing farther is large enough to count as a sight
#define SHADOW_M 10.0 // casters farther than this hardly darken
#define FOG_BLANK 0.7 // how far through the fog a picture reads as bare paper

static Double3 in_world(const Plan *plan, vec3s local) {
  return double3_add(world_hall_origin(plan->at), double3_from_float(local));
}

static void add_flight(Sights *sights, const Plan *plan, const Flight *flight) {
  Double3 up = direction_vector(flight->up), ahead = direction_vector(flight->ahead);
  Double3 front = double3_unit(double3_sub(up, ahead));
  Double3 foot = double3_along(in_world(plan, steps_to_metres(flight->foot)), front, VOXEL_M);
  int patches = int_max(flight->steps / STEPS_A_PATCH, 1);
  double run = flight->steps * (double)STEP_M / patches;
  for (int i = 0; i < patches; i++)
    array_push(sights, {SIGHT_STAIR, double3_along(foot, double3_add(up, ahead), (i + 0.5) * run), front,
                        flight->up, 3 - direction_axis(flight->up) - direction_axis(flight->ahead),
                        sqrt(run * M_SQRT2 * flight->width * STEP_M), VOXEL_M});
}

static void add_arches(Sights *sights, const Plan *plan, Direction side) {
  const Wall *wall = &plan->walls[side];
  for (const WallOpening *opening = wall->openings; opening < wall->openings + wall->opening_count;
       opening++) {
    if (opening->rise == 0) continue;
    Box head =
        box_grown(box_beside(opening->box, opening->up, 0), direction_opposite(opening->up), opening->rise);
    vec3s middle = glms_vec3_scale(voxels_to_metres(int3_add(head.low, head.high)), 0.5F);
    array_push(sights, {SIGHT_ARCH, in_world(plan, middle), direction_vector(direction_opposite(side)),
                        opening->up, .size = 2.0 * opening->rise * VOXEL_M, .depth = VOXEL_M});
  }
}

static bool is_ornament(Kind kind) {
  return kind == KIND_GARDEN || kind == KIND_SPIRAL_STAIR || kind == KIND_BALCONY || kind == KIND_STATUE ||
         kind == KIND_TABLE;
}

static void add_feature(Sights *sights, const Plan *plan, const Feature *feature, SightKind kind) {
  Double3 extent = double3_from_float(voxels_to_metres(box_extent(feature->box)));
  Double3 middle = double3_along(in_world(plan, voxels_to_metres(feature->box.low)), extent, 0.5);
  double size = sqrt((extent.x * extent.y + extent.y * extent.z + extent.z * extent.x) / 3);
  array_push(sights, {kind, middle, .up = orientation_direction(feature->orientation, PLUS_Y), .size = size,
                      .depth = fmin(size / 2, 1.5) + VOXEL_M});
}

static void add_hall(Sights *sights, Atlas *atlas, Int3 at, double time_s, int subject) {
  const AtlasHall *hall = atlas_hall(atlas, at);
  const Plan *plan = hall->plan;
  array_each (flight, &plan->flights)
    if (!plan_omits(atlas_world(atlas), plan, flight->feature)) add_flight(sights, plan, flight);
  for (Direction side = 0; side < DIRECTION_COUNT; side++) add_arches(sights, plan, side);
  for (int i = 0; i < plan->features.count; i++) {
    const Feature *feature = &plan->features.items[i];
    if (plan_omits(atlas_world(atlas), plan, i)) continue;
    if ((int)feature->kind == subject) add_feature(sights, plan, feature, SIGHT_SUBJECT);
    if (is_ornament(feature->kind)) add_feature(sights, plan, feature, SIGHT_ORNAMENT);
  }
  for (int i = 0; i < crowd_count(hall->crowd); i++) {
    Inhabitant person = crowd_describe(hall->crowd, i, time_s);
    Sight sight = {
        SIGHT_PERSON,
        double3_along(in_world(plan, person.position), direction_vector(person.up), person.height_m * 0.55),
        .up = person.up, .size = person.height_m, .depth = 0.3};
    array_push(sights, sight);
    sight.kind = SIGHT_SUBJECT;
    if (subject == SUBJECT_PERSON) array_push(sights, sight);
  }
}

void sights_gather(Sights *sights, Atlas *atlas, Double3 centre, double reach, double time_s, int subject) {
  int kept = sights->count;
  Box halls = halls_around(centre, reach);
  box_each (at, halls) add_hall(sights, atlas, at, time_s, subject);
  for (int i = kept; i < sights->count; i++)
    if (double3_distance(sights->items[i].at, centre) < reach) sights->items[kept++] = sights->items[i];
  sights->count = kept;
}

static bool is_sunlit(Atlas *atlas, Double3 point, Double3 sun) {
  return double3_length(sun) > 0 && isinf(atlas_cast(atlas, point, sun, SHADOW_M, false).distance);
}

static void take_sight(Glimpse *glimpse, Atlas *atlas, const Moment *moment, const Sight *sight) {
  const View *view = &moment->view;
  Double3 offset = double3_sub(sight->at, view->eye);
  if (double3_dot(offset, view->forward) < 1) return;
  Double3 place = view_project(view, sight->at);
  double edge = fmax(fabs(place.x), fabs(place.y)), distance = double3_length(offset);
  if (edge > 1 || distance > fmin(SEEN_M, moment->fog.start + 2)) return;
  Double3 way = double3_scale(offset, 1 / distance);
  double facing = -double3_dot(way, sight->front);
  if (facing < -0.1) return;
  bool clutter_hides = sight->kind == SIGHT_PERSON;
  if (isfinite(atlas_cast(atlas, view->eye, way, distance - sight->depth, clutter_hides).distance)) return;

  double height = sight->size * view->lens[1] / place.z / 2,
         area = height * height * view->lens[0] / view->lens[1];
  double upright = double3_length(double3_cross(way, direction_vector(sight->up)));
  switch (sight->kind) {
  case SIGHT_STAIR: // steps read best from the side, and not from so near that they are mere stripes
    glimpse->all_stairs += area * (0.3 + 0.7 * facing);
    glimpse->stairs[sight->across] +=
        area * ramp(distance, 2.5, 7) * (0.25 + 0.75 * ramp(fabs(way.raw[sight->across]), 0.1, 0.6));
    break;
  case SIGHT_ARCH:
    glimpse->arches += fmin(area, 0.08) * ramp(facing, 0.1, 0.6) * ramp(1 - edge, 0, 0.3);
    break;
  case SIGHT_PERSON:
    height *= upright * upright * ramp(1 - edge, 0.9 * height, 1.5 * height);
    if (!is_sunlit(atlas, sight->at, moment->light)) height *= 0.7;
    glimpse->tallest[sight->up] = fmax(glimpse->tallest[sight->up], height);
    glimpse->people += fmin(height, 0.2);
    break;
  case SIGHT_ORNAMENT:
    glimpse->ornaments += fmin(area, 0.1) * ramp(1 - edge, 0, 0.3);
    break;
  case SIGHT_SUBJECT:
    glimpse->subject = fmax(glimpse->subject,
                            area * ramp(1 - edge, 0.3, 0.7) * ramp(height, 1.2, 0.8) * (0.5 + 0.5 * upright));
    break;
  }
}

// The planes met by the rays, where 0 is none.
typedef struct {
  int columns, rows;
  int planes[MOST_RAYS];
} Grid;

static int take_ray(Glimpse *glimpse, Atlas *atlas, const Moment *moment, double x, double y, double share) {
  Double3 way = double3_unit(view_ray(&moment->view, x, y).direction);
  Double3 eye = moment->view.eye;
  double reach = fmin(moment->fog.start + FOG_BLANK * (moment->fog.end - moment->fog.start), 3.0 * HALL_M);
  VoxelHit hit = atlas_cast(atlas, eye, way, reach, false);
  double clutter = atlas_cast(atlas, eye, way, NEAR_M, true).distance;
  if (clutter < CLOSE_M) glimpse->close += share;
  if (clutter < hit.distance - 2) glimpse->screened += share * (1.5 - fabs(x));
  if (fabs(x) < 0.5 && fabs(y) < 0.5) glimpse->open += 4 * share * ramp(hit.distance, 4, 12);
  if (isinf(hit.distance)) return glimpse->blank += share, 0;
  *(hit.distance < NEAR_M  ? &glimpse->near
    : hit.distance < FAR_M ? &glimpse->middle
                           : &glimpse->far) += share;
  glimpse->facings[direction_axis(hit.facing)] += share;
  Double3 normal = direction_vector(hit.facing);
  Double3 surface = double3_along(double3_along(eye, way, hit.distance), normal, 0.05);
  bool sunlit = double3_dot(normal, moment->light) > 0 && is_sunlit(atlas, surface, moment->light);
  glimpse->sunlit += share * sunlit;
  glimpse->glaring += share * (sunlit && hit.distance < NEAR_M);
  glimpse->dark += share * (!sunlit && direction_axis(hit.facing) == 1 && hit.distance < FAR_M);
  return hit.layer * 8 + (int)hit.facing + 1;
}

static void take_planes(Glimpse *glimpse, const Grid *grid) {
  enum { SLOTS = 2048 }; // planes in view lie within 256 voxels of one another
  int count = grid->columns * grid->rows, breaks = 0, most = 0;
  short tally[SLOTS] = {0};
  for (int i = 0; i < count; i++) {
    int plane = grid->planes[i];
    if (i % grid->columns > 0) breaks += plane != grid->planes[i - 1];
    if (i >= grid->columns) breaks += plane != grid->planes[i - grid->columns];
    if (plane) most = int_max(most, ++tally[(unsigned)plane % SLOTS]);
  }
  glimpse->broken = breaks / (2.0 * count);
  glimpse->largest_plane = (double)most / count;
}

Glimpse glimpse_take(Atlas *atlas, const Moment *moment, const Sights *sights, int rays) {
  Glimpse glimpse = {0};
  const View *view = &moment->view;
  Grid grid;
  rays = int_min(rays, MOST_RAYS);
  grid.rows = int_clamp((int)sqrt(rays * view->lens[0] / view->lens[1]), 2, rays / 2);
  grid.columns = rays / grid.rows;
  int count = grid.columns * grid.rows;
  for (int i = 0; i < count; i++) {
    int column = i % grid.columns, row = i / grid.columns;
    grid.planes[i] = take_ray(&glimpse, atlas, moment, (2 * column + 1.0) / grid.columns - 1,
                              (2 * row + 1.0) / grid.rows - 1, 1.0 / count);
  }
  take_planes(&glimpse, &grid);
  array_each (sight, sights) take_sight(&glimpse, atlas, moment, sight);
  return glimpse;
}

// Rises quickly at first and never reaches 1, so that some of everything beats much of one thing.
static double enough(double amount, double half) { return amount / (amount + half); }

static double depth_merit(const Glimpse *glimpse) {
  return ramp(glimpse->near, 0, 0.2) + ramp(glimpse->middle, 0, 0.3) + ramp(glimpse->far, 0, 0.2) +
         2.5 * ramp(glimpse->open, 0.3, 0.9) - 4 * ramp(glimpse->near, 0.35, 1) - 12 * glimpse->close -
         6 * ramp(glimpse->screened, 0.12, 0.6) - 6 * ramp(glimpse->blank, 0.08, 0.6);
}

static double tone_merit(const Glimpse *glimpse) {
  double least_facing = fmin(glimpse->facings[0], fmin(glimpse->facings[1], glimpse->facings[2]));
  return ramp(least_facing, 0, 0.2) + 1.2 * ramp(glimpse->dark, 0.03, 0.2) * ramp(glimpse->dark, 0.6, 0.35) -
         3 * ramp(glimpse->glaring, 0.12, 0.45) +
         2.5 * ramp(glimpse->sunlit, 0.05, 0.35) * ramp(glimpse->sunlit, 0.8, 0.5) +
         ramp(glimpse->broken, 0.3, 0.55) * ramp(glimpse->broken, 0.9, 0.65) -
         5 * ramp(glimpse->largest_plane, 0.18, 0.7);
}

static double life_merit(const Glimpse *glimpse) {
  double merit = enough(glimpse->people, 0.5) + 1.5 * enough(glimpse->ornaments, 0.06) +
                 2.5 * enough(glimpse->arches, 0.08) - 5 * ramp(glimpse->all_stairs, 0.18, 0.6);
  for (int axis = 0; axis < 3; axis++) {
    const double *tallest = &glimpse->tallest[direction_of(axis, -1)];
    merit += 1.6 * enough(glimpse->stairs[axis], 0.03) + 1.1 * ramp(fmax(tallest[0], tallest[1]), 0.05, 0.22);
  }
  return merit;
}

double glimpse_merit(const Glimpse *glimpse) {
  return depth_merit(glimpse) + tone_merit(glimpse) + life_merit(glimpse);
}

bool scene_can_be_explored(const Scene *scene, Error *error) {
  if (scene->world.extent == EXTENT_NONE)
    return error_set(error, ERROR_INPUT, "world.extent is \"none\", so there are no halls to explore");
  return scene->camera.projection.kind == PROJECTION_PERSPECTIVE ||
         error_set(error, ERROR_INPUT,
                   "views are sought in perspective; add --set camera.projection=perspective");
}
