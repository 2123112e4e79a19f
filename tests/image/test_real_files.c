// Other people's files, from the folder that RELATIVITY_TEST_DATA names.
#include <glob.h>
#include <string.h>

#include "image/compare/pair.h"
#include "support/test.h"

static char *data_path(const char *name) {
  return memory_format("%s/%s", getenv("RELATIVITY_TEST_DATA"), name);
}

static Image must_read(const char *path) {
  Image image;
  Error error;
  if (!image_read(path, &image, &error)) fail_msg("%s", error.message);
  return image;
}

static int64_t differing_pixels(const char *first, const char *second) {
  ImageStream streams[2];
  Difference difference = {0};
  Error error;
  if (!image_stream_open(&streams[0], first, &error) || !image_stream_open(&streams[1], second, &error) ||
      !difference_measure(streams, (WindowSizes){8, 8}, &difference, &error))
    fail_msg("%s", error.message);
  for (int i = 0; i < 2; i++) image_stream_close(&streams[i]);
  return difference.differing_pixels;
}

TEST(pgm_files_have_their_sums) {
  static const struct {
    const char *name;
    int64_t sum;
  } FILES[] = {{"pgm/feep.pgm", 444},          {"pgm/SIPI-convert-plain-16.pgm", 2961817308},
               {"pgm/comments.pgm", 29091365}, {"pgm/2bit_parrot_150x200.pgm", 32639},
               {"pgm/16bit_1x2.pgm", 1030},    {"pgm/fuji_16bit.pgm", 2435993872}};
  for (int i = 0; i < COUNT_OF(FILES); i++) {
    char *path = data_path(FILES[i].name);
    Image image = must_read(path);
    int64_t sum = 0;
    for (int y = 0; y < image.height; y++)
      for (int x = 0; x < image.width; x++) sum += image_value(&image, x, y);
    assert_int_equal(sum, FILES[i].sum);
    image_destroy(&image);
    free(path);
  }
}

TEST(all_of_pngsuite_opens_and_interlacing_changes_nothing) {
  char *pattern = data_path("pngsuite/*.png");
  glob_t found;
  assert_int_equal(glob(pattern, 0, NULL, &found), 0);
  assert_int_equal(found.gl_pathc, 161);
  for (char **path = found.gl_pathv; *path; path++) {
    char *twin = memory_format("%s", *path);
    if (!strncmp(basename(twin), "basi", 4)) basename(twin)[3] = 'n';
    assert_int_equal(differing_pixels(*path, twin), 0);
    free(twin);
  }
  globfree(&found);
  free(pattern);
}

TEST(pixelmatch_pairs_have_their_counts) {
  char *paths[] = {data_path("diff-pairs/1a.png"), data_path("diff-pairs/1b.png"),
                   data_path("diff-pairs/3a.png"), data_path("diff-pairs/3b.png")};
  assert_int_equal(differing_pixels(paths[0], paths[1]), 12933);
  assert_int_equal(differing_pixels(paths[2], paths[3]), 583);
  for (int i = 0; i < COUNT_OF(paths); i++) free(paths[i]);
}

int main(void) {
  if (!getenv("RELATIVITY_TEST_DATA")) return 77;
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(pgm_files_have_their_sums),
      cmocka_unit_test(all_of_pngsuite_opens_and_interlacing_changes_nothing),
      cmocka_unit_test(pixelmatch_pairs_have_their_counts),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
