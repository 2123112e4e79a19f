#include "scene/scenes.h"

#include "world/dressing.h"
#include "world/handbuilt/hall.h"
#include "world/walking.h"

#define HALL(contents) "{" CAMERA ", 'halls': [{" contents "}]}"
#define PIECES(pieces) HALL("'pieces': [" pieces "]")
#define FLIGHT                                                                                               \
  "{'type': 'flight', 'name': 'main', 'at': [5, 4, 8], 'toward': '+x', 'width': 2, 'steps': 10, "            \
  "'tread': 0.3, 'riser': 0.2, 'underside': 'stepped'}"

static Plan *plan_of(const char *text) {
  Scene scene = scene_of(text);
  Plan *plan = plan_create(&scene.world, int3(0, 0, 0));
  scene_destroy(&scene);
  return plan;
}

static int count_within(const Voxels *voxels) {
  int count = 0;
  for (int z = 1; z < HALL_VOXELS - 1; z++)
    for (int y = 1; y < HALL_VOXELS - 1; y++)
      for (int x = 1; x < HALL_VOXELS - 1; x++) count += voxels_has(voxels, int3(x, y, z));
  return count;
}

TEST(a_block_fills_its_voxels_and_nothing_is_generated) {
  Plan *plan = plan_of(PIECES("{'type': 'block', 'from': [4, 3, 7], 'to': [2, 2, 4]}"));
  assert_true(voxels_all(&plan->stone, box_of(4, 4, 8, 4, 2, 6)));
  assert_int_equal(count_within(&plan->stone), 4 * 2 * 6);
  assert_int_equal(count_within(&plan->solid), 4 * 2 * 6);
  assert_int_equal(plan->features.count, 0);
  plan_destroy(plan);
}

TEST(an_archway_is_open_and_its_spandrels_are_stone) {
  Plan *plan = plan_of(PIECES("{'type': 'wall', 'from': [2, 1, 5], 'to': [12, 9, 6], "
                              "'openings': [{'from': [4, 1, 5], 'to': [10, 7, 6]}]}"));
  assert_false(voxels_any(&plan->solid, box_of(8, 2, 10, 12, 6, 2)));
  assert_false(voxels_has(&plan->stone, int3(14, 13, 10)));
  assert_true(voxels_has(&plan->stone, int3(8, 13, 10)) && voxels_has(&plan->stone, int3(19, 13, 10)));
  assert_true(voxels_all(&plan->stone, box_of(4, 14, 10, 20, 4, 2)));
  plan_destroy(plan);
}

TEST(a_thin_bar_is_in_the_way_but_is_not_stone) {
  Plan *plan = plan_of(PIECES("{'type': 'bar', 'path': [[2.1, 3.2, 4.2], [7.9, 3.2, 4.2]], 'width': 0.04}"));
  assert_true(voxels_all(&plan->solid, box_of(4, 6, 8, 12, 1, 1)));
  assert_int_equal(count_within(&plan->stone), 0);
  plan_destroy(plan);
}

static const Plan *only_plan(void *plan, Int3 hall) { return int3_equal(hall, int3(0, 0, 0)) ? plan : NULL; }

TEST(a_floor_off_the_grid_can_be_walked_on) {
  Plan *plan = plan_of(PIECES("{'type': 'block', 'from': [2, 2, 2], 'to': [8, 3.13, 8]}"));
  assert_true(walking_stands((PlanSource){only_plan, plan}, (Footing){int3(10, 6, 10), PLUS_Y}));
  plan_destroy(plan);
}

TEST(both_neighbours_get_the_wall_and_its_gateway) {
  Scene scene = scene_of(HALL("'at': [2, 0, 0], 'walls': {'+x': 'solid', '-y': 'none'}, "
                              "'gateways': [{'wall': '+x', 'from': [20, 0.5, 6], 'to': [20, 8, 10]}]"));
  for (int i = 0; i < 2; i++) {
    Plan *plan = plan_create(&scene.world, int3(2 + i, 0, 0));
    int layer = i ? 0 : HALL_VOXELS - 1;
    assert_int_equal(plan->walls[i ? MINUS_X : PLUS_X].style, WALL_SOLID);
    assert_false(voxels_any(&plan->stone, box_of(layer, 1, 12, 1, 10, 8)));
    assert_true(voxels_all(&plan->stone, box_of(layer, 16, 0, 1, 24, 40)));
    plan_destroy(plan);
  }
  World generated = world_default(scene.world.seed);
  assert_int_equal(wall_style(&scene.world, int3(2, -1, 0), PLUS_Y), WALL_NONE);
  assert_int_equal(wall_style(&scene.world, int3(2, 0, 0), PLUS_Z),
                   wall_style(&generated, int3(2, 0, 0), PLUS_Z));
  scene_destroy(&scene);
}

TEST(tones_add_by_facing_and_copies_stand_in_a_row) {
  Scene scene = scene_of(PIECES("{'type': 'block', 'material': 'swatch', 'from': [1, 1, 1], 'to': [2, 2, 2], "
                                "'tone': 0.25, 'tones': {'-y': 0.5}, 'copies': 3, 'step': [2, 0, 0]}"));
  Plan *plan = plan_create(&scene.world, int3(0, 0, 0));
  Mesh mesh = {0};
  dressing_build(&scene.world, plan, &mesh);
  float farthest = 0;
  array_each (vertex, &mesh.vertices) {
    if (vertex->material != MATERIAL_SWATCH) continue;
    assert_int_equal(vertex->shade, vertex->normal.y < -0.5F ? 95 : 32);
    farthest = fmaxf(farthest, vertex->position.x);
  }
  assert_near(farthest, 6, 1e-4);
  mesh_destroy(&mesh);
  plan_destroy(plan);
  scene_destroy(&scene);
}

TEST(a_stepped_flight_serves_four_gravities) {
#define CLIMBER(up) "{'activity': 'climb', 'flight': 'main', 'at': [6.5, 5, 8], 'up': '" up "'}"
  Plan *plan = plan_of(HALL("'pieces': [" FLIGHT "], 'inhabitants': [" CLIMBER("+y") ", " CLIMBER(
      "-x") ", " CLIMBER("-y") ", " CLIMBER("+x") "]"));
  const vec3s feet[] = {{{5, 4, 8}}, {{8, 6, 8}}, {{8, 5.6F, 8}}, {{5.6F, 4, 8}}};
  const vec3s ways[] = {{{1, 0, 0}}, {{0, -1, 0}}, {{-1, 0, 0}}, {{0, 1, 0}}};
  assert_int_equal(plan->roles.count, 4);
  for (int i = 0; i < 4; i++) {
    const Role *role = &plan->roles.items[i];
    assert_near(glms_vec3_distance(role->steps.foot, feet[i]), 0, 1e-5);
    assert_near(glms_vec3_distance(role->facing, ways[i]), 0, 1e-5);
    assert_near(role->steps.tread_m, i % 2 ? 0.2 : 0.3, 1e-6);
    assert_int_equal(role->steps.count, i < 2 ? 10 : 8);
  }
  plan_destroy(plan);
}

TEST(what_cannot_be_built_is_named) {
  assert_refused(PIECES(FLIGHT ", {'type': 'block', 'name': 'sill', 'from': [1, 2, 3], 'to': [4, 2, 5]}"),
                 "halls[0]: pieces[1] (sill): \"from\" and \"to\" have the same y");
  assert_refused(PIECES("{'type': 'flight', 'at': [18, 1, 8], 'toward': '+x', 'width': 2, 'steps': 20}"),
                 "pieces[0]: it reaches x=23.00");
  assert_refused(PIECES("{'type': 'flight', 'at': [8, 1, 8], 'toward': '-y', 'width': 2, 'steps': 5}"),
                 "right angles");
  assert_refused(PIECES("{'type': 'wall', 'from': [2, 1, 5], 'to': [9, 9, 6], 'openings': [{'from': [4, 1, "
                        "5], 'to': [10, 7, 6]}]}"),
                 "openings[0]: it reaches outside its wall along x");
  assert_refused(PIECES("{'type': 'arch', 'from': [2, 1, 5], 'to': [9, 2, 6]}"), "lower its \"rise\"");
  assert_refused(
      PIECES("{'type': 'prism', 'depth': 1, 'outline': [[1, 1, 5], [4, 4, 5], [4, 1, 5], [1, 3, 5]]}"),
      "crosses itself");
  assert_refused(PIECES("{'type': 'railing', 'path': [[1, 1, 5], [1, 4, 5]]}"), "same spot");
  assert_refused(HALL("'pieces': [" FLIGHT "], 'inhabitants': [" CLIMBER("+z") "]"),
                 "inhabitants[0]: that flight has no treads");
  assert_refused(HALL("'inhabitants': [" CLIMBER("+y") "]"), "no flight is named \"main\"");
  assert_refused(HALL("'gateways': [{'wall': '+x', 'from': [20, 1, 6], 'to': [20, 8, 10]}]"),
                 "must be \"solid\"");
  assert_refused(HALL("}, {"), "the same place");
  assert_refused(HALL("'walls': {'+x': 'none'}}, {'at': [1, 0, 0], 'walls': {'-x': 'solid'}"), "keep one");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_block_fills_its_voxels_and_nothing_is_generated),
      cmocka_unit_test(an_archway_is_open_and_its_spandrels_are_stone),
      cmocka_unit_test(a_thin_bar_is_in_the_way_but_is_not_stone),
      cmocka_unit_test(a_floor_off_the_grid_can_be_walked_on),
      cmocka_unit_test(both_neighbours_get_the_wall_and_its_gateway),
      cmocka_unit_test(tones_add_by_facing_and_copies_stand_in_a_row),
      cmocka_unit_test(a_stepped_flight_serves_four_gravities),
      cmocka_unit_test(what_cannot_be_built_is_named),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
