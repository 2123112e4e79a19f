#include "base/cube.h"
#include "support/test.h"

TEST(every_orientation_is_a_distinct_rotation) {
  for (Orientation o = 0; o < ORIENTATION_COUNT; o++) {
    assert_near(glms_mat3_det(orientation_matrix(o)), 1, 0);
    assert_int_equal(orientation_from(orientation_direction(o, PLUS_Y), orientation_direction(o, PLUS_Z)), o);
  }
}

TEST(directions_turn_as_their_steps_do) {
  for (Orientation o = 0; o < ORIENTATION_COUNT; o++)
    for (Direction d = 0; d < DIRECTION_COUNT; d++)
      assert_true(
          int3_equal(direction_step(orientation_direction(o, d)), orientation_turn(o, direction_step(d))));
}

TEST(the_first_orientation_turns_nothing) {
  assert_true(int3_equal(orientation_turn(0, int3(1, 2, 3)), int3(1, 2, 3)));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_orientation_is_a_distinct_rotation),
      cmocka_unit_test(directions_turn_as_their_steps_do),
      cmocka_unit_test(the_first_orientation_turns_nothing),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
