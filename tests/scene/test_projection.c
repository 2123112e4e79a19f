#include "scene/scenes.h"

// On a 1000x800 px sheet of 250x200 mm, where 1:100 makes a metre 40 px.
static Scene drawing(const char *camera) {
  char *text = memory_format(
      "{'image': {'width': 1000, 'height': 800, 'sheet_mm': 200}, 'world': {'extent': [[0,0,0],[0,0,0]]},"
      "'camera': {%s, 'path': [{'position': [30, 28, 50], 'look_at': [10, 10, 10]}]}}",
      camera);
  Scene scene = scene_of(text);
  free(text);
  return scene;
}

// Measures the three edges of a metre cube, as lengths in pixels and angles in degrees, anywhere in the view.
static void assert_cube(const char *camera, const double edges[3][2]) {
  Scene scene = drawing(camera);
  Moment moment = scene_moment(&scene, 0);
  assert_true(moment.view.parallel && isinf(moment.fog.end));
  Double3 centre = view_project(&moment.view, double3(10, 10, 10)), corner = double3(3, 17, -5);
  assert_near(hypot(centre.x, centre.y), 0, 1e-5);
  for (int axis = 0; axis < 3; axis++) {
    Double3 end = corner;
    end.raw[axis] += 1;
    Double3 edge = double3_sub(view_project(&moment.view, end), view_project(&moment.view, corner));
    assert_near(hypot(edge.x * 500, edge.y * 400), edges[axis][0], 1e-3);
    assert_near(atan2(edge.y * 400, edge.x * 500) / RADIANS_PER_DEGREE, edges[axis][1], 1e-3);
  }
  scene_destroy(&scene);
}

TEST(cavalier_is_true_along_all_three_axes) {
  assert_cube("'projection': 'cavalier', 'scale': '1:100'",
              (const double[][2]){{40, 0}, {40, 90}, {40, -135}});
}

TEST(cabinet_halves_the_depth) {
  assert_cube("'projection': 'cabinet', 'height': 20", (const double[][2]){{40, 0}, {40, 90}, {20, -135}});
  assert_cube("'projection': 'cabinet', 'height': 20, 'angle': 30, 'ratio': 0.75",
              (const double[][2]){{40, 0}, {40, 90}, {30, -150}});
}

TEST(military_keeps_the_plan_true) {
  assert_cube("'projection': 'military', 'scale': 100, 'angle': -30",
              (const double[][2]){{40, -30}, {40, 90}, {40, -120}});
}

TEST(isometric_axes_are_equal_and_to_scale) {
  assert_cube("'projection': 'isometric', 'scale': '1:100'",
              (const double[][2]){{40, -30}, {40, 90}, {40, -150}});
}

TEST(orthographic_keeps_the_camera_s_direction) {
  Scene scene = drawing("'projection': 'orthographic', 'height': 20");
  View view = scene_moment(&scene, 0).view;
  assert_near(double3_distance(view.forward, double3_unit(double3(-20, -18, -40))), 0, 1e-6);
  assert_near(view_project(&view, double3_along(view.eye, view.up, 10)).y, 1, 1e-9);
  scene_destroy(&scene);
}

TEST(a_ray_projects_to_the_place_that_it_was_cast_through) {
  const char *const CAMERAS[] = {"'shift': [0.1, -0.2]", "'projection': 'cavalier', 'shift': [0.3, 0]",
                                 "'projection': 'military'"};
  for (int i = 0; i < COUNT_OF(CAMERAS); i++) {
    Scene scene = drawing(CAMERAS[i]);
    View view = scene_moment(&scene, 0).view;
    Ray ray = view_ray(&view, 0.7, -0.4);
    assert_near(double3_distance(view_project(&view, double3_along(ray.origin, ray.direction, 12)),
                                 double3(0.7, -0.4, 12)),
                0, 1e-9);
    scene_destroy(&scene);
  }
}

TEST(what_a_projection_cannot_draw_is_refused) {
  assert_refused("{'camera': {'projection': 'isometric', " STILL "}}",
                 "world.extent: with no fog an endless world");
  assert_refused("{'camera': {'scale_bar': true, " STILL "}}", "need a parallel projection");
  assert_refused("{'fog': {}, 'camera': {'projection': 'isometric', 'cut': true, " STILL "}}",
                 "set world.extent");
  assert_refused("{'fog': {}, 'cubism': {}, 'camera': {'projection': 'isometric', " STILL "}}",
                 "cubism needs perspective");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(cavalier_is_true_along_all_three_axes),
      cmocka_unit_test(cabinet_halves_the_depth),
      cmocka_unit_test(military_keeps_the_plan_true),
      cmocka_unit_test(isometric_axes_are_equal_and_to_scale),
      cmocka_unit_test(orthographic_keeps_the_camera_s_direction),
      cmocka_unit_test(a_ray_projects_to_the_place_that_it_was_cast_through),
      cmocka_unit_test(what_a_projection_cannot_draw_is_refused),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
