#include "render/sight.h"

static const float DISTANT_MM_PER_M = 3; // a hall drawn smaller than this shows no fine detail

static void hall_box(const Viewer *viewer, Int3 at, vec3s box[2]) {
  box[0] = viewer_place(viewer, world_hall_origin(at));
  box[1] = glms_vec3_adds(box[0], HALL_M);
}

static bool in_view(const Viewer *viewer, Int3 at, Window window) {
  vec3s box[2];
  hall_box(viewer, at, box);
  Frustum frustum = viewer_frustum(viewer, window);
  return viewer_distance(viewer, box) < viewer->reach && frustum_meets(&frustum, box);
}

// Widens the window of the hall beyond one wall by what shows through that wall's openings.
static void look_through(Index *beyond, const Viewer *viewer, Sighting from, Direction wall) {
  Int3 next = int3_add(from.hall->at, direction_step(wall));
  if (!in_view(viewer, next, from.window)) return;
  vec3s origin = viewer_place(viewer, world_hall_origin(from.hall->at));
  vec3s openings[PLAN_PORTAL_LIMIT][2];
  int across = (direction_axis(wall) + 1) % 3;
  for (int i = plan_portals(from.hall->plan, wall, openings) - 1; i >= 0; i--) {
    vec3s low = glms_vec3_add(origin, openings[i][0]), high = glms_vec3_add(origin, openings[i][1]);
    vec3s corners[4] = {low, low, high, high};
    corners[1].raw[across] = high.raw[across];
    corners[3].raw[across] = low.raw[across];
    Window seen = viewer_narrow(viewer, from.window, corners);
    if (window_is_empty(seen) || viewer_distance(viewer, (vec3s[]){low, high}) >= viewer->reach) continue;
    const Window *known = index_find(beyond, next);
    if (known) seen = (Window){glms_vec2_minv(seen.low, known->low), glms_vec2_maxv(seen.high, known->high)};
    *(Window *)index_obtain(beyond, next, sizeof seen) = seen;
  }
}

// A ray from the eye only ever moves away from the eye's hall, so each round goes one hall further out.
static void sight_through_openings(Sightings *sightings, Halls *halls, const Viewer *viewer) {
  array_push(sightings, (Sighting){halls_want(halls, viewer->base, HALL_PLAN), WHOLE_WINDOW, NULL});
  for (int done = 0; done < sightings->count;) {
    halls_make(halls);
    Index beyond = {0};
    for (; done < sightings->count; done++) {
      Sighting from = sightings->items[done];
      Int3 offset = int3_sub(from.hall->at, viewer->base);
      for (Direction wall = 0; wall < DIRECTION_COUNT; wall++)
        if (offset.raw[direction_axis(wall)] * direction_sign(wall) >= 0)
          look_through(&beyond, viewer, from, wall);
    }
    array_each (entry, &beyond)
      array_push(sightings,
                 (Sighting){halls_want(halls, entry->key, HALL_PLAN), *(Window *)entry->value, NULL});
    index_destroy(&beyond);
  }
}

static void sight_in_frustum(Sightings *sightings, Halls *halls, const Viewer *viewer) {
  const World *world = &halls->scene->world;
  Int3 first = world->first_hall, last = world->last_hall;
  for (int axis = 0; axis < 3 && isfinite(viewer->reach); axis++) {
    int middle = viewer->base.raw[axis], radius = (int)(viewer->reach / HALL_M) + 2;
    first.raw[axis] =
        world->extent == EXTENT_BOX ? int_max(first.raw[axis], middle - radius) : middle - radius;
    last.raw[axis] = world->extent == EXTENT_BOX ? int_min(last.raw[axis], middle + radius) : middle + radius;
  }
  for (int z = first.z; z <= last.z; z++)
    for (int y = first.y; y <= last.y; y++)
      for (int x = first.x; x <= last.x; x++)
        if (in_view(viewer, int3(x, y, z), WHOLE_WINDOW))
          array_push(sightings, (Sighting){halls_want(halls, int3(x, y, z), HALL_PLAN), WHOLE_WINDOW, NULL});
}

static float depth_of(const Viewer *viewer, const Sighting *sighting) {
  vec3s box[2];
  hall_box(viewer, sighting->hall->at, box);
  return viewer->parallel ? glms_vec4_dot(viewer->to_depth, glms_vec4(box[0], 1))
                          : viewer_distance(viewer, box);
}

static int closest_first(const void *a, const void *b, void *viewer) {
  const Sighting *first = a, *second = b;
  float difference = depth_of(viewer, first) - depth_of(viewer, second);
  return difference != 0 ? (difference > 0) - (difference < 0)
                         : int3_compare(first->hall->at, second->hall->at);
}

void sight_halls(Sightings *sightings, Halls *halls, const Viewer *viewer) {
  sightings->count = 0;
  ExtentKind extent = halls->scene->world.extent;
  if (extent == EXTENT_ENDLESS && !viewer->parallel && viewer->slack == 0)
    sight_through_openings(sightings, halls, viewer);
  else if (extent != EXTENT_NONE)
    sight_in_frustum(sightings, halls, viewer);
  if (sightings->items)
    qsort_r(sightings->items, (size_t)sightings->count, sizeof(Sighting), closest_first, (void *)viewer);
  array_each (sighting, sightings) {
    Hall *hall = sighting->hall;
    vec3s box[2];
    hall_box(viewer, hall->at, box);
    bool distant = viewer_mm_per_m(viewer, viewer_distance(viewer, box)) < DISTANT_MM_PER_M;
    sighting->body = distant ? &hall->distant_body : &hall->body;
    halls_want(halls, hall->at, HALL_CASTER | (distant ? HALL_DISTANT_BODY : HALL_BODY));
  }
  halls_make(halls);
}
