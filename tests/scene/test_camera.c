#include "base/hash.h"
#include "scene/scenes.h"

static View view_at(const Scene *scene, double frame) { return scene_moment(scene, frame).view; }

static double step_at(const Scene *scene, double frame) {
  return double3_distance(view_at(scene, frame).eye, view_at(scene, frame + 1).eye);
}

static double turn_at(const Scene *scene, double frame) {
  View a = view_at(scene, frame), b = view_at(scene, frame + 1);
  return fmax(double3_distance(a.forward, b.forward), double3_distance(a.up, b.up)) / RADIANS_PER_DEGREE;
}

#define AT_X(time, x) "{'time': " #time ", 'position': [" #x ", 0, 0], 'rotation': [0, 0, 0, 1]}"

TEST(motion_does_not_overshoot) {
  Scene scene =
      scene_of("{'camera': {'path': [" AT_X(0, 0) "," AT_X(1, 10) "," AT_X(2, 10.1) "," AT_X(3, 20) "]}}");
  assert_int_equal(scene.frame_count, 72);
  for (int frame = 0; frame < 72; frame++)
    assert_true(view_at(&scene, frame).eye.x < view_at(&scene, frame + 1).eye.x);
  assert_near(view_at(&scene, 48).eye.x, 10.1, 1e-12);
  scene_destroy(&scene);
}

TEST(equal_keys_hold_still) {
  Scene scene = scene_of("{'camera': {'path': [{'position': [0,0,0], 'look_at': [5,1,2]}, {'time': 1, "
                         "'position': [3,1,0], 'look_at': [1,4,2]},"
                         "{'time': 2, 'position': [3,1,0], 'look_at': [1,4,2]}, {'time': 3, 'position': "
                         "[9,0,0], 'look_at': [0,0,7]}]}}");
  for (int frame = 24; frame < 47; frame++)
    assert_near(step_at(&scene, frame) + turn_at(&scene, frame), 0, 0);
  scene_destroy(&scene);
}

TEST(turns_take_the_short_way) {
  Scene scene = scene_of("{'camera': {'path': [{'position': [0,0,0], 'rotation': [0,0.6,0,0.8]}, {'time': 1, "
                         "'position': [0,0,0], 'rotation': [0,-0.6,0,-0.8]},"
                         "{'time': 2, 'position': [0,0,0], 'look_at': [-1,0,9]}, {'time': 3, 'position': "
                         "[0,0,0], 'look_at': [1,0,9]}]}}");
  for (int frame = 0; frame < 24; frame++) assert_near(turn_at(&scene, frame), 0, 1e-4);
  for (int frame = 48; frame < 72; frame++) assert_true(view_at(&scene, frame).forward.z > 0.99);
  scene_destroy(&scene);
}

TEST(a_change_of_up_rolls_evenly) {
  Scene scene = scene_of("{'camera': {'path': [{'position': [0,0,0], 'look_at': [0,0,-1]}, {'time': 5, "
                         "'position': [0,0,0], 'look_at': [0,0,-1], 'up': '-y'}]}}");
  for (int frame = 0; frame < 120; frame++) {
    assert_near(turn_at(&scene, frame), 1.5, 0.01);
    assert_near(view_at(&scene, frame).forward.z, -1, 1e-9);
  }
  scene_destroy(&scene);
}

TEST(an_orbit_stays_level_and_on_its_target) {
  Scene scene =
      scene_of("{'camera': {'path': [{'position': [9,5,0], 'look_at': [0,0,0]}, {'time': 1, 'position': "
               "[0,-2,4], 'look_at': [0,0,0]}, {'time': 2, 'position': [-7,1,0], 'look_at': [0,0,0]}]}}");
  for (int frame = 0; frame < 48; frame++) {
    View view = view_at(&scene, frame);
    Double3 place = view_project(&view, double3(0, 0, 0));
    assert_near(hypot(place.x, place.y), 0, 1e-6);
    assert_near(view.right.y, 0, 1e-6);
  }
  scene_destroy(&scene);
}

TEST(looking_straight_along_up_works) {
  Scene scene = scene_of("{'camera': {'path': [{'position': [0,0,0], 'look_at': [0,-5,0]}, {'time': 1, "
                         "'position': [0,0,0], 'look_at': [0,0,-5]}]}}");
  assert_near(view_at(&scene, 0).forward.y, -1, 1e-9);
  for (int frame = 0; frame < 24; frame++) assert_near(view_at(&scene, frame).right.x, 1, 1e-9);
  scene_destroy(&scene);
}

#define BEND                                                                                                 \
  "'path': [{'position': [0,0,0], 'look_at': [0,0,-90]}, {'time': 1, 'position': [10,0,3], 'look_at': "      \
  "[0,0,-90]}, {'time': 6, 'position': [14,3,5], 'look_at': [0,0,-90]}]"

TEST(constant_speed_is_constant) {
  Scene scene = scene_of("{'camera': {'speed': 'constant', " BEND "}}");
  for (int frame = 1; frame < scene.frame_count; frame++)
    assert_near(step_at(&scene, frame) / step_at(&scene, 0), 1, 0.005);
  assert_near(view_at(&scene, scene.frame_count).eye.x, 14, 1e-9);
  scene_destroy(&scene);
}

TEST(at_constant_speed_a_turn_on_the_spot_keeps_its_time) {
  Scene scene = scene_of(
      "{'camera': {'speed': 'constant', 'path': [{'position': [0,0,0], 'look_at': [0,0,-1]}, {'time': 2, "
      "'position': [0,0,0], 'look_at': [9,0,0]}, {'time': 3, 'position': [5,0,0], 'look_at': [9,0,0]}]}}");
  for (int frame = 0; frame < 48; frame++)
    assert_true(turn_at(&scene, frame) > 0 && turn_at(&scene, frame) < 3 && step_at(&scene, frame) == 0);
  assert_near(step_at(&scene, 50), 5.0 / 24, 1e-3);
  scene_destroy(&scene);
}

TEST(easing_starts_and_ends_at_rest) {
  const char *const TEXTS[] = {"{'camera': {'ease': true, " BEND "}}",
                               "{'camera': {'ease': 'both', 'speed': 'constant', " BEND "}}"};
  for (int i = 0; i < COUNT_OF(TEXTS); i++) {
    Scene scene = scene_of(TEXTS[i]);
    assert_near(double3_distance(view_at(&scene, 0.01).eye, double3(0, 0, 0)), 0, 1e-4);
    assert_near(double3_distance(view_at(&scene, 143.9).eye, double3(14, 3, 5)), 0, 1e-4);
    assert_true(step_at(&scene, 24) > 0.03);
    scene_destroy(&scene);
  }
}

TEST(retime_sets_the_length_and_meets_its_pairs) {
  Scene scene = scene_of("{'camera': {'retime': [[0,0], [3,1], [4,6]], " BEND "}}");
  assert_int_equal(scene.frame_count, 96);
  assert_near(view_at(&scene, 72).eye.x, 10, 1e-9);
  assert_near(scene_moment(&scene, 72).time_s, 3, 0);
  scene_destroy(&scene);
  assert_refused("{'camera': {'retime': [[0,0], [3,7]], " BEND "}}",
                 "camera.retime[1]: path time 7 is outside");
}

#define RING(end)                                                                                            \
  "{'camera': {'loop': true, 'path': [{'position': [0,0,0], 'look_at': [0,1,-9]}, {'time': 1, 'position': "  \
  "[4,1,2], 'look_at': [9,0,0]},"                                                                            \
  "{'time': 2, 'position': [-4,2,3], 'look_at': [0,0,9]}, {'time': " #end                                    \
  ", 'position': [0,0,0], 'look_at': [0,1,-9]}]}}"

TEST(a_loop_is_smooth_at_its_seam_and_repeats_no_frame) {
  Scene scene = scene_of(RING(3));
  assert_int_equal(scene.frame_count, 72);
  assert_near(scene.loop_s, 3, 0);
  assert_true(step_at(&scene, 71) > 0.1);
  Double3 before = view_at(&scene, 71.99).eye, after = view_at(&scene, 0.01).eye;
  assert_near(double3_length(double3_add(before, after)), 0, 1e-5);
  assert_near(scene_moment(&scene, 72).time_s, 0, 0);
  scene_destroy(&scene);
  assert_refused(RING(3.01), "a loop must be a whole number; end it at 3");
  assert_refused("{'camera': {'loop': true, " BEND "}}", "camera.loop: the path is not closed");
}

TEST(fog_light_exposure_and_cubism_follow_their_keys) {
  Scene scene = scene_of("{'style': {'light': '+x', 'exposure': 0}, 'camera': {'path': [" AT_X(
      10, 0) ", {'time': 12, 'position': [1,0,0], 'rotation': [0,0,0,1],"
             "'fov': 125, 'fog': {'start': 40, 'end': 66}, 'light': '+y', 'exposure': 2, 'cubism': 1}]}}");
  Moment middle = scene_moment(&scene, 24);
  assert_near(middle.time_s, 11, 0);
  assert_near(middle.view.lens[1], 1, 1e-9);
  assert_near(middle.fog.end, 50, 1e-9);
  assert_near(middle.light.x, sqrt(0.5), 1e-9);
  assert_near(middle.exposure, 1, 1e-9);
  assert_near(middle.cubism, 0.5, 1e-9);
  assert_true(scene.cubism.used);
  scene_destroy(&scene);
}

enum { RANDOM_KEYS = 6 };

static Scene random_scene(Dice *dice) {
  cJSON *source = cJSON_CreateObject(),
        *path = cJSON_AddArrayToObject(json_section(source, "camera"), "path");
  for (int i = 0, time = 0; i < RANDOM_KEYS; i++, time += dice_int(dice, 1, 4)) {
    cJSON *key = cJSON_CreateObject();
    cJSON_AddNumberToObject(key, "time", time);
    const char *const NAMES[] = {"position", "look_at", "up"};
    for (int name = 0; name < COUNT_OF(NAMES); name++) {
      Double3 vector;
      for (int axis = 0; axis < 3; axis++) vector.raw[axis] = dice_float(dice, -9, 9) + (name < 2 ? 5e6 : 0);
      json_put(key, NAMES[name], json_double3(vector, 3));
    }
    cJSON_AddItemToArray(path, key);
  }
  Scene scene;
  assert_true(scene_create(&scene, source, &(Error){0}));
  return scene;
}

TEST(any_path_meets_its_keys_and_stays_between_them_without_a_jump) {
  for (Dice dice = {0}; dice.key < 100; dice.key++) {
    Scene scene = random_scene(&dice);
    for (const CameraKey *key = scene.camera.path.items; key < scene.camera.path.items + RANDOM_KEYS - 1;
         key++) {
      View view = view_at(&scene, key->time * 24);
      assert_near(double3_distance(view.forward, double3_unit(double3_sub(key->look_at, view.eye))), 0, 1e-5);
      for (int frame = (int)key[0].time * 24; frame < key[1].time * 24; frame++) {
        double x = view_at(&scene, frame).eye.x;
        assert_true((x - key[0].value.position.x) * (x - key[1].value.position.x) <= 1e-9);
        assert_true(turn_at(&scene, frame) < 20);
      }
    }
    scene_destroy(&scene);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(motion_does_not_overshoot),
      cmocka_unit_test(equal_keys_hold_still),
      cmocka_unit_test(turns_take_the_short_way),
      cmocka_unit_test(a_change_of_up_rolls_evenly),
      cmocka_unit_test(an_orbit_stays_level_and_on_its_target),
      cmocka_unit_test(looking_straight_along_up_works),
      cmocka_unit_test(constant_speed_is_constant),
      cmocka_unit_test(at_constant_speed_a_turn_on_the_spot_keeps_its_time),
      cmocka_unit_test(easing_starts_and_ends_at_rest),
      cmocka_unit_test(retime_sets_the_length_and_meets_its_pairs),
      cmocka_unit_test(a_loop_is_smooth_at_its_seam_and_repeats_no_frame),
      cmocka_unit_test(fog_light_exposure_and_cubism_follow_their_keys),
      cmocka_unit_test(any_path_meets_its_keys_and_stays_between_them_without_a_jump),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
