#include "scene/scenes.h"

static Sheet sheet_of(const char *image) {
  char *text = memory_format("{" CAMERA ", 'image': {%s}}", image);
  Scene scene = scene_of(text);
  Sheet sheet = scene.image.sheet;
  scene_destroy(&scene);
  free(text);
  return sheet;
}

static void assert_size(Sheet sheet, int width, int height, double px_per_mm) {
  assert_int_equal(sheet.width, width);
  assert_int_equal(sheet.height, height);
  assert_near(sheet.px_per_mm, px_per_mm, 1e-3);
}

TEST(a_sheet_is_sized_by_name_millimetres_or_pixels) {
  assert_size(sheet_of("'paper': 'A4'"), 2480, 3508, 11.811);
  assert_size(sheet_of("'paper': 'letter', 'landscape': true, 'dpi': 100"), 1100, 850, 3.937);
  assert_size(sheet_of("'width_mm': 254, 'height_mm': 127, 'dpi': 10"), 100, 50, 0.3937);
  assert_size(sheet_of("'width': 1920, 'height': 1080"), 1920, 1080, 9);
  assert_size(sheet_of("'width': 600, 'height': 900, 'dpi': 254"), 600, 900, 10);
}

TEST(bleed_widens_the_view_and_leaves_the_picture) {
  Sheet sheet = sheet_of("'paper': 'A4', 'bleed_mm': 3");
  assert_size(sheet, 2550, 3578, 11.811);
  assert_near(sheet.picture.left, 35, 0);
  assert_near(sheet_aspect(&sheet), 2480.0 / 3508, 0);
  assert_near(sheet.inked.left, 0, 0);
}

TEST(a_margin_is_left_bare) {
  Sheet sheet = sheet_of("'width': 1200, 'height': 2400, 'margin_mm': 10");
  assert_near(sheet.inked.top, 100, 1e-9);
  assert_near(sheet.picture.right, 1100, 1e-9);
}

TEST(a_proof_is_the_same_drawing) {
  Sheet proof = sheet_scaled(sheet_of("'width': 1200, 'height': 2400, 'margin_mm': 10"), 0.25);
  assert_size(proof, 300, 600, 2.5);
  assert_near(proof.picture.left, 25, 1e-9);
}

TEST(impossible_sheets_are_refused) {
  assert_refused("{'image': {'paper': 'A0', 'dpi': 2400}}", "the limit is 100000 a side");
  assert_refused("{'image': {'paper': 'A6', 'margin_mm': 53}}", "no room is left");
  assert_refused("{'image': {'width_mm': 100}}", "give both");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_sheet_is_sized_by_name_millimetres_or_pixels),
      cmocka_unit_test(bleed_widens_the_view_and_leaves_the_picture),
      cmocka_unit_test(a_margin_is_left_bare),
      cmocka_unit_test(a_proof_is_the_same_drawing),
      cmocka_unit_test(impossible_sheets_are_refused),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
