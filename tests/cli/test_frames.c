#include <string.h>

#include "cli/pattern.h"
#include "support/test.h"

static void assert_frames(const Frames *frames, const char *wanted) {
  char *text = frames_describe(frames);
  assert_string_equal(text, wanted);
  free(text);
}

TEST(lists_are_sorted_and_have_no_repeats) {
  static const char *const CASES[][2] = {{"0-6:2,120", "0,2,4,6,120"},
                                         {"9,3-5, 4", "3-5,9"},
                                         {"197-", "197-199"},
                                         {"1-199:99999999999999999999", "1"},
                                         {"0-:10", "0,10,20,30,40,50,60,70 and 12 more"},
                                         {NULL, "0-199"}};
  for (int i = 0; i < COUNT_OF(CASES); i++) {
    Frames frames;
    assert_true(frames_parse(&frames, CASES[i][0], 200, &(Error){0}));
    assert_frames(&frames, CASES[i][1]);
    array_free(&frames);
  }
}

TEST(bad_lists_are_refused) {
  static const char *const CASES[] = {
      "", "-3", "1,", "5-2", "1-5:0", "1:2", "a", "200", "200-", "1.5", "0-99999999999999999999"};
  for (int i = 0; i < COUNT_OF(CASES); i++) {
    Frames frames;
    Error error;
    assert_false(frames_parse(&frames, CASES[i], 200, &error));
    assert_int_equal(error.kind, ERROR_INPUT);
  }
}

TEST(shards_are_consecutive_and_cover_every_frame_once) {
  for (int shards = 1; shards < 14; shards++) {
    int next = 0;
    for (int index = 1; index <= shards; index++) {
      Frames frames;
      assert_true(frames_parse(&frames, NULL, 10, &(Error){0}));
      frames_shard(&frames, index, shards);
      assert_true(frames.count == 10 / shards || frames.count == 10 / shards + 1);
      array_each (frame, &frames) assert_int_equal(*frame, next++);
      array_free(&frames);
    }
    assert_int_equal(next, 10);
  }
}

TEST(only_the_last_placeholder_of_the_name_takes_the_number) {
  static const char *const CASES[][2] = {
      {"a_####.png", "a_0012.png"}, {"a_%04d.png", "a_0012.png"},       {"%d.png", "12.png"},
      {"#.png", "12.png"},          {"#1/a#b###.png", "#1/a#b012.png"}, {"%s%n%03d%", "%s%n012%"},
      {"##/a%0.png", "##/a%0.png"}};
  for (int i = 0; i < COUNT_OF(CASES); i++) {
    Pattern pattern = pattern_parse(CASES[i][0]);
    char *name = pattern_name(&pattern, 12);
    assert_string_equal(name, CASES[i][1]);
    free(name);
    pattern_destroy(&pattern);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(lists_are_sorted_and_have_no_repeats),
      cmocka_unit_test(bad_lists_are_refused),
      cmocka_unit_test(shards_are_consecutive_and_cover_every_frame_once),
      cmocka_unit_test(only_the_last_placeholder_of_the_name_takes_the_number),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
