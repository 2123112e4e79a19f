#include "scene/scenes.h"
#include "scene/source.h"

static cJSON *source_of(const char *text) {
  char *json = with_double_quotes(text);
  cJSON *source = cJSON_Parse(json);
  assert_non_null(source);
  free(json);
  return source;
}

static void assert_becomes(cJSON *source, const char *text) {
  cJSON *wanted = source_of(text);
  if (!cJSON_Compare(source, wanted, true)) fail_msg("got %s", json_print(source));
  cJSON_Delete(wanted);
  cJSON_Delete(source);
}

TEST(set_takes_json_or_bare_words_and_drops_rivals) {
  static const char *const CASES[][3] = {
      {"{}", "style.preset=woodcut", "{'style': {'preset': 'woodcut'}}"},
      {"{}", "style.ink=#102030", "{'style': {'ink': '#102030'}}"},
      {"{}", "camera.path[0].position=1,2,3", "{'camera': {'path': [{'position': [1,2,3]}]}}"},
      {"{}", "world.omit[0]=2,0,-1:f7", "{'world': {'omit': ['2,0,-1:f7']}}"},
      {"{}", "seed=18446744073709551615", "{'seed': '18446744073709551615'}"},
      {"{'a': [1, 2, 3]}", "a[-1]=[true]", "{'a': [1, 2, [true]]}"},
      {"{'a': [1, 2, 3]}", "a[0]=null", "{'a': [2, 3]}"},
      {"{'fps': 30, 'seed': 1}", "fps=null", "{'seed': 1}"},
      {"{'fog': false}", "fog.end=50", "{'fog': {'end': 50}}"},
      {"{'image': {'width': 9, 'height': 9, 'border': true}}", "image.paper=A3",
       "{'image': {'paper': 'A3', 'border': true}}"},
  };
  for (int i = 0; i < COUNT_OF(CASES); i++) {
    cJSON *source = source_of(CASES[i][0]);
    assert_true(source_set(source, CASES[i][1], &(Error){0}));
    assert_becomes(source, CASES[i][2]);
  }
}

TEST(a_bad_set_is_explained) {
  static const char *const CASES[][2] = {
      {"fps", "expected KEY=VALUE"},
      {"camera.path[5].fov=9", "the list has 1 items"},
      {"camera.path.fov=9", "choose an item"},
      {"camera.path[x]=9", "write an index"},
      {"=9", "name is missing"},
      {"fog={\"end\": 9", "closing bracket"},
  };
  for (int i = 0; i < COUNT_OF(CASES); i++) {
    cJSON *source = source_of("{" CAMERA "}");
    Error error;
    assert_false(source_set(source, CASES[i][0], &error));
    assert_says(&error, CASES[i][1]);
    cJSON_Delete(source);
  }
}

TEST(size_keeps_the_sheet_s_shorter_side) {
  cJSON *source = source_of("{'image': {'paper': 'A3', 'landscape': true, 'dpi': 600, 'margin_mm': 9}}");
  assert_true(source_set_size(source, 800, 600, &(Error){0}));
  assert_becomes(source, "{'image': {'width': 800, 'height': 600, 'sheet_mm': 297, 'margin_mm': 9}}");
}

TEST(a_scene_is_written_in_order_and_reads_back_exactly) {
  cJSON *source = source_of("{'camera': {'path': [{'look_at': [0,0,1], 'position': [0.1,0,0]}]}, 'fps': "
                            "0.30000000000000004, 'seed': 'a\\n'}");
  char *text = source_print(source);
  char *wanted = with_double_quotes("{\n  'seed': 'a\\n',\n  'fps': 0.30000000000000004,\n  'camera': "
                                    "{'path': [{'position': [0.1, 0, 0], 'look_at': [0, 0, 1]}]}\n}\n");
  assert_string_equal(text, wanted);
  free(wanted);
  free(text);
  cJSON_Delete(source);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(set_takes_json_or_bare_words_and_drops_rivals),
      cmocka_unit_test(a_bad_set_is_explained),
      cmocka_unit_test(size_keeps_the_sheet_s_shorter_side),
      cmocka_unit_test(a_scene_is_written_in_order_and_reads_back_exactly),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
