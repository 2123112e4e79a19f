#include "explore/audit.h"

enum { MOST_STEPS_A_FRAME = 256 };
#define STEP_ALONG_M 0.1 // less than twice AUDIT_TOUCH_M, so that no surface slips between two samples
#define ROOM_M 0.5       // round a spot that is offered as free
#define LEVEL_SINE 0.05  // a horizon tilted less than this is level
#define GRAVITY_HELD_S 1.0

void variety_add(Variety *variety, const View *view, double seconds) {
  index_obtain(&variety->halls, world_hall_at(view->eye), 1);
  Direction up = direction_nearest(view->up);
  if (fabs(view->right.raw[direction_axis(up)]) < LEVEL_SINE) variety->level_s[up] += seconds;
}

unsigned variety_gravities(const Variety *variety) {
  unsigned gravities = 0;
  for (int up = 0; up < DIRECTION_COUNT; up++)
    gravities |= (unsigned)(variety->level_s[up] >= GRAVITY_HELD_S) << up;
  return gravities;
}

// In a parallel view the eye only centres the picture.
static bool can_collide(const Scene *scene) {
  return scene->camera.projection.kind == PROJECTION_PERSPECTIVE;
}

static void add_collision(Collisions *collisions, int frame, Double3 position) {
  Collision *last = collisions->count ? &collisions->items[collisions->count - 1] : NULL;
  if (last && frame <= last->last + 1)
    last->last = frame;
  else
    array_push(collisions, {frame, frame, position});
}

static void measure_clearance(Audit *audit, Probe *probe, const Scene *scene, int frame, int steps,
                              double clearance_m) {
  for (int step = 0; step < steps; step++) {
    Moment moment = scene_moment(scene, frame + (double)step / steps);
    double stone = probe_stone_distance(probe, moment.view.eye, fmax(audit->nearest_stone_m, clearance_m));
    audit->nearest_stone_m = fmin(audit->nearest_stone_m, stone);
    audit->nearest_person_m =
        probe_person_distance(probe, moment.view.eye, moment.time_s, audit->nearest_person_m);
    if (stone >= clearance_m) continue;
    add_collision(&audit->collisions, frame, moment.view.eye);
    if (stone == 0) return;
  }
}

Audit audit_path(Probe *probe, const Scene *scene, double clearance_m) {
  Audit audit = {.nearest_stone_m = AUDIT_REACH_M, .nearest_person_m = AUDIT_REACH_M};
  Variety variety = {0};
  View view = scene_moment(scene, 0).view;
  for (int frame = 0; frame < scene->frame_count; frame++) {
    bool goes_on = frame + 1 < scene->frame_count || scene->camera.loop;
    View next = goes_on ? scene_moment(scene, frame + 1).view : view;
    Double3 middle = goes_on ? scene_moment(scene, frame + 0.5).view.eye : view.eye;
    double travel = double3_distance(view.eye, middle) + double3_distance(middle, next.eye);
    if (can_collide(scene))
      measure_clearance(&audit, probe, scene, frame, (int)fmin(1 + travel / STEP_ALONG_M, MOST_STEPS_A_FRAME),
                        clearance_m);
    audit.length_m += travel;
    audit.fastest_turn = fmax(audit.fastest_turn,
                              pose_angle(pose_of(&view), pose_of(&next)) * scene->fps / RADIANS_PER_DEGREE);
    variety_add(&variety, &view, scene->frame_count > 1 ? 1 / scene->fps : GRAVITY_HELD_S);
    view = next;
  }
  audit.halls = variety.halls.count;
  audit.gravities = variety_gravities(&variety);
  index_destroy(&variety.halls);
  return audit;
}

Collisions audit_frames(Probe *probe, const Scene *scene, const int *frames, int count) {
  Collisions collisions = {0};
  for (int i = 0; i < count && can_collide(scene); i++) {
    Double3 eye = scene_moment(scene, frames[i]).view.eye;
    if (probe_stone_distance(probe, eye, AUDIT_TOUCH_M) < AUDIT_TOUCH_M)
      add_collision(&collisions, frames[i], eye);
  }
  return collisions;
}

char *audit_describe(Probe *probe, const Collision *collision, double clearance_m) {
  Double3 at = collision->position,
          spot = atlas_free_spot(probe_atlas(probe), at, fmax(ROOM_M, clearance_m + STEP_ALONG_M));
  char *frames = collision->first == collision->last
                     ? memory_format("frame %d", collision->first)
                     : memory_format("frames %d-%d", collision->first, collision->last);
  char *text = memory_format(
      "the camera meets stone in %s, at [%.2f, %.2f, %.2f]; the nearest free spot is [%.2f, %.2f, %.2f]",
      frames, at.x, at.y, at.z, spot.x, spot.y, spot.z);
  free(frames);
  return text;
}
