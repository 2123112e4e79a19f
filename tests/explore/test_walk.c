#include "explore/tour.h"
#include "scene/scenes.h"

// While the horizon is level the ground should be at a person's height below the eye.
TEST(a_walker_keeps_to_the_ground_and_takes_stairs) {
  int walks_with_stairs = 0;
  for (int seed = 1; seed <= 3; seed++) {
    char *text = memory_format("{'seed': %d, " CAMERA "}", seed);
    Scene base = scene_of(text), walk;
    const char *flaw = NULL;
    assert_true(scene_create(
        &walk, tour_plan(&base, (TourWish){TRAVEL_WALK, .seconds = 30}, &flaw, &(Error){0}), &(Error){0}));
    assert_null(flaw);
    Atlas *atlas = atlas_create(&walk.world, 0);
    int level = 0, grounded = 0;
    double climbed = 0;
    for (int frame = 0; frame < walk.frame_count; frame++) {
      View view = scene_moment(&walk, frame).view;
      Direction up = direction_nearest(view.up);
      if (fabs(view.right.raw[direction_axis(up)]) > 1e-3) continue;
      level++;
      grounded +=
          fabs(atlas_cast(atlas, view.eye, direction_vector(direction_opposite(up)), 5, false).distance -
               EYE_HEIGHT_M) < 0.6;
      climbed += fabs(double3_sub(scene_moment(&walk, frame + 1).view.eye, view.eye).raw[direction_axis(up)]);
    }
    assert_true(level > walk.frame_count / 4 && grounded > 0.8 * level);
    walks_with_stairs += climbed > 2;
    atlas_destroy(atlas);
    scene_destroy(&walk);
    scene_destroy(&base);
    free(text);
  }
  assert_true(walks_with_stairs > 0);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_walker_keeps_to_the_ground_and_takes_stairs),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
