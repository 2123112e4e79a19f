#include "scene/keys.h"
#include "scene/scenes.h"

TEST(only_the_path_is_required) {
  Scene scene = scene_of("{" CAMERA "}");
  assert_int_equal(scene.frame_count, 1);
  assert_int_equal(scene.image.sheet.width, 1920);
  assert_near(scene_moment(&scene, 0).fog.start, 20, 0);
  assert_near(scene_moment(&scene, 0).fog.end, 34, 0);
  assert_near(scene.world.weights[KIND_URN], 1, 0);
  assert_false(scene.cubism.used);
  scene_destroy(&scene);
  assert_refused("{}", "camera.path: missing");
}

TEST(broken_json_is_located_and_explained) {
  static const char *const CASES[][2] = {
      {"{'seed': 1,\n}", "line 2, column 1: a comma must not follow"},
      {"{'a': [1, 2,]}", "line 1, column 13: a comma must not follow"},
      {"{\r\n  // note\r\n  'seed': 1}", "line 2, column 3: JSON has no comments"},
      {"{'é': 1 'b': 2}", "line 1, column 9: a comma, colon"},
      {"{seed: 1}", "line 1, column 2: this is not JSON"},
      {"{'seed': NaN}", "line 1, column 10: this is not JSON"},
      {"{“seed”: 1}", "line 1, column 2: use straight double quotes"},
      {"{'fps': 23,976}", "decimals with a point"},
      {"{'a': 'C:\\models'}", "backslash"},
      {"{'seed': 1", "cut short"},
      {"{} {}", "line 1, column 4: there is more text"},
      {" \n", "empty"},
      {"[]", "expected an object"},
  };
  for (int i = 0; i < COUNT_OF(CASES); i++) assert_refused(CASES[i][0], CASES[i][1]);
}

TEST(a_bad_value_is_named_with_its_place_and_fix) {
  static const char *const CASES[][2] = {
      {"{'sede': 1}", "sede: unknown key \"sede\"; did you mean \"seed\"?"},
      {"{" CAMERA ", 'image': {'margin': 1}}", "did you mean \"margin_mm\""},
      {"{'camera': {'path': [{'position': [0,0,0], 'lookAt': [0,0,1]}]}}", "did you mean \"look_at\""},
      {"{" CAMERA ", 'style': {'preset': 'etchng'}}",
       "style.preset: unknown value \"etchng\"; did you mean \"etching\""},
      {"{" CAMERA ", 'world': {'weights': {'towr': 1}}}", "world.weights.towr: unknown key"},
      {"{'fps': 1, 'fps': 2}", "fps: the key is repeated"},
      {"{'fps': '24'}", "fps: expected a number, not the text \"24\"; remove the quotes"},
      {"{'fps': 1e999}", "fps: the number is infinite"},
      {"{'version': 2}", "version: this program reads version 1"},
      {"{'seed': 9007199254740993}", "put it in quotes"},
      {"{'seed': 1.5}", "whole number"},
      {"{'image': {'width': 10.5}}", "image.width: expected a whole number"},
      {"{'image': {'paper': 'A4', 'width': 10}}", "cannot be given with \"width\""},
      {"{" CAMERA ", 'style': {'ink': 'black'}}", "style.ink: expected a colour"},
      {"{" CAMERA ", 'fog': {'start': 30, 'end': 20}}", "fog: start (30) must be less"},
      {"{" CAMERA ", 'fog': false}", "world.extent: with no fog"},
      {"{" CAMERA ", 'world': {'omit': ['tower']}}", "world.omit[0]: expected an id"},
      {"{'camera': {'path': [{'position': [0,0]}]}}",
       "camera.path[0].position: expected a list of 3 numbers, not a list of 2"},
      {"{'camera': {'path': [{'position': [0,0,0]}]}}", "camera.path[0]: give the key a \"look_at\""},
      {"{'camera': {'path': [{'position': [1,1,1], 'look_at': [1,1,1]}]}}",
       "camera.path[0].look_at: is the same as position"},
      {"{'camera': {'path': [{'position': [1,1,1], 'rotation': [0,0,0,0]}]}}",
       "camera.path[0].rotation: cannot be zero"},
      {"{'camera': {'path': [{'time': 2, 'position': [0,0,0], 'look_at': [0,0,1]}, {'time': 1, 'position': "
       "[0,0,0], 'look_at': [0,0,1]}]}}",
       "camera.path[1].time: 1 is not later"},
  };
  for (int i = 0; i < COUNT_OF(CASES); i++) assert_refused(CASES[i][0], CASES[i][1]);
}

static void assert_limit(const char *before, const char *after, double limit, const char *words) {
  char *at = memory_format("%s%.0f%s", before, limit, after),
       *past = memory_format("%s%.0f%s", before, limit + 1, after);
  Scene scene = scene_of(at);
  scene_destroy(&scene);
  assert_refused(past, words);
  free(at);
  free(past);
}

TEST(limits_hold_at_their_edge) {
  assert_limit("{" CAMERA ", 'image': {'width': ", "}}", 100000, "100000");
  assert_limit("{" CAMERA ", 'fog': {'end': ", "}}", 200, "200");
  assert_limit("{" CAMERA ", 'fog': false, 'world': {'extent': [[1, 0, 0], [", ", 0, 0]]}}", 1000,
               "the limit is 1000");
  assert_limit("{'camera': {'path': [{'look_at': [0,0,0], 'position': [0,", ",1]}]}}", 1e7,
               "position[1]: 10000001 is out of range");
  assert_limit("{'fps': 1, 'camera': {'path': [{'position': [0,0,0], 'look_at': [0,0,1]}, {'position': "
               "[0,0,0], 'look_at': [0,0,1], 'time': ",
               "}]}}", 1e6, "the limit is 1000000");
}

TEST(a_path_may_have_a_hundred_thousand_keys_and_no_more) {
  for (int count = LIST_LIMIT; count <= LIST_LIMIT + 1; count++) {
    cJSON *source = cJSON_CreateObject(),
          *path = cJSON_AddArrayToObject(json_section(source, "camera"), "path");
    for (int i = 0; i < count; i++) {
      cJSON *key = cJSON_CreateObject();
      cJSON_AddNumberToObject(key, "time", i / 24.0);
      json_put(key, "position", json_double3(double3(i, 0, 0), 0));
      json_put(key, "look_at", json_double3(double3(i, 0, 1), 0));
      cJSON_AddItemToArray(path, key);
    }
    Scene scene;
    Error error;
    assert_int_equal(scene_create(&scene, source, &error), count == LIST_LIMIT);
    if (count > LIST_LIMIT) assert_says(&error, "the limit is 100000");
    scene_destroy(&scene);
  }
}

static uint64_t seed_of(const char *value) {
  char *text = memory_format("{'seed': %s, " CAMERA "}", value);
  Scene scene = scene_of(text);
  uint64_t seed = scene.world.seed;
  scene_destroy(&scene);
  free(text);
  return seed;
}

TEST(seeds_have_64_bits_and_may_be_words) {
  assert_true(seed_of("7") == 7 && seed_of("'7'") == 7);
  assert_true(seed_of("'18446744073709551615'") == UINT64_MAX);
  assert_true(seed_of("-2") == seed_of("'-2'"));
  assert_true(seed_of("'escher'") != seed_of("'Escher'"));
}

TEST(a_byte_order_mark_crlf_and_any_letter_case_are_ordinary) {
  Scene scene = scene_of("\xef\xbb\xbf{\r\n'$schema': 'x.json', 'style': {'preset': 'Etching'},\r\n'image': "
                         "{'paper': 'a4'}, " CAMERA "}\r\n");
  assert_int_equal(scene.image.sheet.width, 2480);
  scene_destroy(&scene);
}

TEST(utf16_is_named_with_or_without_its_mark) {
  Scene scene;
  Error error;
  for (int skip = 0; skip <= 2; skip += 2) {
    assert_false(scene_parse(&scene, &"\xff\xfe{\0}\0"[skip], (size_t)(6 - skip), &error));
    assert_says(&error, "UTF-16");
  }
}

TEST(deep_nesting_is_refused) {
  enum { DEPTH = 100000 };
  char *text = memory_new(DEPTH + 1, 1);
  memset(text, '[', DEPTH);
  assert_refused(text, "nested past the limit");
  free(text);
}

TEST(a_scene_cut_off_at_any_byte_is_refused) {
  char *text =
      with_double_quotes("\xef\xbb\xbf{'seed': 'é\\n', 'fps': 2.5e1, 'image': {'border': true}, " CAMERA "}");
  for (size_t size = 0; size <= strlen(text); size++) {
    char *cut = memcpy(memory_new(size, 1), text, size);
    Scene scene;
    Error error;
    bool ok = scene_parse(&scene, cut, size, &error);
    assert_int_equal(ok, size == strlen(text));
    if (!ok && size > 3) assert_says(&error, "cut short");
    scene_destroy(&scene);
    free(cut);
  }
  free(text);
}

TEST(every_preset_is_valid_and_gives_way_to_the_scene) {
  const Key *preset = key_find(key_find(&SCENE_KEY, "style"), "preset");
  for (const Variant *variant = preset->variants; variant->name; variant++) {
    char *text = memory_format("{" CAMERA ", 'style': {'spacing_mm': 1.25, 'preset': '%s'}}", variant->name);
    Scene scene = scene_of(text);
    assert_near(scene.style.spacing_mm, 1.25, 0);
    scene_destroy(&scene);
    free(text);
  }
}

TEST(the_world_lights_and_cubism_are_read) {
  Scene scene =
      scene_of("{" CAMERA ", 'cubism': {'cells': 'grid'}, 'lights': [{'position': [1,2,3]}, {'position': "
               "[0,0,0], 'direction': '-y'}],"
               "'world': {'extent': [[2,0,0],[0,1,-1]], 'omit': ['2,0,-1:p3'], 'weights': {'tower': 0}}}");
  assert_true(scene.cubism.used && scene.cubism.cells == CELLS_GRID);
  assert_near(double3_length(scene.lights.items[0].direction), 0, 0);
  assert_near(scene.lights.items[1].direction.y, -1, 0);
  assert_true(int3_equal(scene.world.first_hall, int3(0, 0, -1)) &&
              int3_equal(scene.world.last_hall, int3(2, 1, 0)));
  assert_true(world_omits(&scene.world, (Id){int3(2, 0, -1), true, 3}));
  assert_near(scene.world.weights[KIND_TOWER], 0, 0);
  scene_destroy(&scene);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(only_the_path_is_required),
      cmocka_unit_test(broken_json_is_located_and_explained),
      cmocka_unit_test(a_bad_value_is_named_with_its_place_and_fix),
      cmocka_unit_test(limits_hold_at_their_edge),
      cmocka_unit_test(a_path_may_have_a_hundred_thousand_keys_and_no_more),
      cmocka_unit_test(seeds_have_64_bits_and_may_be_words),
      cmocka_unit_test(a_byte_order_mark_crlf_and_any_letter_case_are_ordinary),
      cmocka_unit_test(utf16_is_named_with_or_without_its_mark),
      cmocka_unit_test(deep_nesting_is_refused),
      cmocka_unit_test(a_scene_cut_off_at_any_byte_is_refused),
      cmocka_unit_test(every_preset_is_valid_and_gives_way_to_the_scene),
      cmocka_unit_test(the_world_lights_and_cubism_are_read),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
