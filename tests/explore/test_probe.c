#include "explore/audit.h"
#include "scene/scenes.h"

// One open hall with a block from 8 to 12 m each way, and a screen 4 cm thick at x = 3.
static Scene room_with(const char *path, const char *more) {
  char *text = memory_format("{'fps': 2, 'image': {'width': 200, 'height': 100%s}, 'world': {'extent': "
                             "[[0,0,0],[0,0,0]]}, 'camera': {'path': [%s]},"
                             "'halls': [{'walls': {'-x': 'none', '+x': 'none', '-y': 'none', '+y': 'none', "
                             "'-z': 'none', '+z': 'none'},"
                             "'pieces': [{'type': 'block', 'from': [8,8,8], 'to': [12,12,12]}, {'type': "
                             "'block', 'from': [3,8,8], 'to': [3.04,12,12]}]}]}",
                             more, path);
  Scene scene = scene_of(text);
  free(text);
  return scene;
}

#define FACING_THE_BLOCK "{'position': [12.5, 10, 18], 'look_at': [12.5, 10, 0]}"

TEST(distances_are_to_the_triangles_and_zero_inside) {
  Scene scene = room_with(FACING_THE_BLOCK, "");
  Probe *probe = probe_create(&scene, NULL);
  assert_near(probe_stone_distance(probe, double3(10, 12.3, 10), 1), 0.3, 1e-5);
  assert_near(probe_stone_distance(probe, double3(12.3, 12.4, 10), 1), 0.5, 1e-5);
  assert_near(probe_stone_distance(probe, double3(3.24, 10, 10), 1), 0.2, 1e-5);
  assert_near(probe_stone_distance(probe, double3(10, 10, 10), 1), 0, 0);
  assert_near(probe_stone_distance(probe, double3(16, 10, 10), 1), 1, 0);
  assert_near(
      double3_distance(atlas_free_spot(probe_atlas(probe), double3(10, 11, 10), 0.5), double3(10, 12.5, 10)),
      0, 0);
  probe_destroy(probe);
  scene_destroy(&scene);
}

TEST(a_voxel_ray_stops_at_the_face_that_it_meets) {
  Scene scene = room_with(FACING_THE_BLOCK, "");
  Atlas *atlas = atlas_create(&scene.world, 0);
  VoxelHit hit = atlas_cast(atlas, double3(10.2, 10.1, 47), double3(0, 0, -1), 60, false);
  assert_near(hit.distance, 35, 1e-9);
  assert_int_equal(hit.facing, PLUS_Z);
  assert_true(isinf(atlas_cast(atlas, double3(10.2, 10.1, 47), double3(0, 0, -1), 34, false).distance));
  atlas_destroy(atlas);
  scene_destroy(&scene);
}

TEST(a_pixel_names_the_place_that_it_shows) {
  for (int mirror = 0; mirror <= 1; mirror++) {
    Scene scene = room_with(FACING_THE_BLOCK, mirror ? ", 'mirror': true" : "");
    Probe *probe = probe_create(&scene, NULL);
    Hit hit = probe_pixel(probe, 0, mirror ? 120 : 80, 50);
    assert_int_not_equal(hit.thing, THING_NONE);
    assert_near(hit.position.z, 12, 1e-5);
    assert_near(hit.position.x, 12.5 - 6 * 0.4 * tan(27.5 * RADIANS_PER_DEGREE), 1e-5);
    assert_near(hit.normal.z, 1, 1e-6);
    assert_int_equal(probe_pixel(probe, 0, mirror ? 80 : 120, 50).thing, THING_NONE);
    probe_destroy(probe);
    scene_destroy(&scene);
  }
}

TEST(a_thin_wall_between_two_frames_is_met) {
  Scene scene = room_with("{'position': [1.5, 10, 10], 'look_at': [30, 10, 10]}, {'time': 4, 'position': "
                          "[17.5, 10, 10], 'look_at': [30, 10, 10]}",
                          "");
  Probe *probe = probe_create(&scene, NULL);
  Audit audit = audit_path(probe, &scene, AUDIT_TOUCH_M);
  assert_int_equal(audit.collisions.count, 2);
  assert_true(audit.collisions.items[0].first == 0 && audit.collisions.items[0].last == 0);
  assert_true(audit.collisions.items[1].first == 3 && audit.collisions.items[1].last == 5);
  assert_near(audit.length_m, 14, 1e-9);

  Collisions at_frames = audit_frames(probe, &scene, (int[]){0, 1, 2, 3, 4, 5, 6}, 7);
  assert_int_equal(at_frames.count, 1);
  assert_true(at_frames.items->first == 4 && at_frames.items->last == 5);
  array_free(&at_frames);
  array_free(&audit.collisions);
  probe_destroy(probe);
  scene_destroy(&scene);
}

TEST(turns_and_gravities_are_measured) {
  Scene scene = room_with("{'position': [15,15,15], 'look_at': [15,15,0]}, {'time': 2, 'position': "
                          "[15,15,15], 'look_at': [15,15,0]},"
                          "{'time': 8, 'position': [15,15,15], 'look_at': [15,15,0], 'up': '+x'}, {'time': "
                          "10, 'position': [15,15,15], 'look_at': [15,15,0], 'up': '+x'}",
                          "");
  Probe *probe = probe_create(&scene, NULL);
  Audit audit = audit_path(probe, &scene, AUDIT_TOUCH_M);
  assert_near(audit.fastest_turn, 1.5 * 90 / 6, 0.3);
  assert_int_equal(audit.gravities, 1U << PLUS_X | 1U << PLUS_Y);
  assert_int_equal(audit.halls, 1);
  probe_destroy(probe);
  scene_destroy(&scene);
}

TEST(a_person_is_found_where_they_stand) {
  Scene scene = scene_of("{" CAMERA "}");
  Probe *probe = probe_create(&scene, NULL);
  const Crowd *crowd = atlas_hall(probe_atlas(probe), int3(0, 0, 0))->crowd;
  assert_true(crowd_count(crowd) > 0);
  Inhabitant person = crowd_describe(crowd, 0, 3);
  Double3 hips = double3_along(double3_from_float(person.position), direction_vector(person.up), 0.7);
  assert_true(probe_person_distance(probe, hips, 3, 1) < 0.3);
  assert_true(atlas_nearest_person(probe_atlas(probe), hips, 3, 1).distance < 0);
  probe_destroy(probe);
  scene_destroy(&scene);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(distances_are_to_the_triangles_and_zero_inside),
      cmocka_unit_test(a_voxel_ray_stops_at_the_face_that_it_meets),
      cmocka_unit_test(a_pixel_names_the_place_that_it_shows),
      cmocka_unit_test(a_thin_wall_between_two_frames_is_met),
      cmocka_unit_test(turns_and_gravities_are_measured),
      cmocka_unit_test(a_person_is_found_where_they_stand),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
