#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/memory.h"
#include "image/picture_label.h"
#include "image/picture_write.h"
#include "image/read.h"
#include "image/tint.h"
#include "support/test.h"

// Several strips, the last of them short, and a width that ends within a byte.
enum { WIDTH = 1003, HEIGHT = 300 };
static const char NOTE[] = "caf\xc3\xa9";

static uint8_t coverage_at(int x, int y) { return (uint8_t)hash_add((uint64_t)x, (uint64_t)y); }

static void write_noise(const char *path, Container container, const Tint *tint, int height) {
  PictureFormat format = {container, WIDTH, height, tint->kind, .px_per_mm = 12, .note = NOTE};
  tint_palette(tint, format.palette);
  Error error;
  PictureWriter *writer = picture_write_open(path, &format, &error);
  assert_non_null(writer);
  for (int y = 0; y < height; y++) {
    uint8_t ink[WIDTH];
    for (int x = 0; x < WIDTH; x++) ink[x] = coverage_at(x, y);
    tint_row(tint, ink, NULL, WIDTH, picture_write_row(writer));
    assert_true(picture_write_advance(writer, &error));
  }
  assert_true(picture_write_close(writer, true, &error));
}

static int wanted_green(PixelKind kind, int coverage) {
  if (kind == PIXELS_BILEVEL) return coverage < 128 ? 255 : 0;
  if (kind == PIXELS_GRAY) return 255 - coverage;
  return kind == PIXELS_RGBA ? 20 : (int)lround(240 + (20 - 240) * coverage / 255.0);
}

static void assert_noise(const char *path, PixelKind kind) {
  Image image;
  assert_true(image_read(path, &image, &(Error){0}));
  assert_true(image.width == WIDTH && image.height == HEIGHT);
  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++) {
      Color color = image_color(&image, x, y);
      if (color_byte(color.g) != wanted_green(kind, coverage_at(x, y)) ||
          color_byte(color.a) != (kind == PIXELS_RGBA ? coverage_at(x, y) : 255))
        fail_msg("kind %d is wrong at %d,%d", kind, x, y);
    }
  image_destroy(&image);
}

static PictureState state_of(const char *path) {
  PictureLabel label = picture_label_read(path, true);
  if (label.state == PICTURE_SEALED) assert_string_equal(label.note, NOTE);
  free(label.note);
  return label.state;
}

static void every_kind_reads_back_from_both_containers(void **path) {
  static const PixelKind KINDS[] = {PIXELS_GRAY, PIXELS_RGB, PIXELS_RGBA, PIXELS_PALETTE, PIXELS_BILEVEL};
  for (Container container = CONTAINER_PNG; container <= CONTAINER_TIFF; container++)
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
      write_noise(*path, container, &(Tint){KINDS[i], .ink = {10, 20, 30}, .paper = {250, 240, 230}}, HEIGHT);
      assert_noise(*path, KINDS[i]);
      assert_int_equal(state_of(*path), PICTURE_SEALED);
    }
}

static void a_picture_cut_off_at_any_byte_is_not_sealed(void **path) {
  for (Container container = CONTAINER_PNG; container <= CONTAINER_TIFF; container++) {
    write_noise(*path, container, &(Tint){.kind = PIXELS_BILEVEL}, 2);
    assert_int_equal(state_of(*path), PICTURE_SEALED);
    struct stat status;
    assert_int_equal(stat(*path, &status), 0);
    for (off_t size = status.st_size - 1; size >= 0; size--) {
      assert_int_equal(truncate(*path, size), 0);
      PictureState state = state_of(*path);
      assert_true(state == PICTURE_BROKEN || (container == CONTAINER_TIFF && state == PICTURE_UNSEALED));
    }
  }
}

TEST(wash_colours_the_paper_and_is_mirrored_with_the_ink) {
  uint8_t ink[] = {0, 255, 0};
  uint8_t wash[] = {255, 0, 51, 0, 0, 0, 255, 255, 255};
  uint8_t row[9];
  tint_row(&(Tint){PIXELS_RGB, {1, 2, 3}, {200, 150, 100}, .mirror = true}, ink, wash, 3, row);
  assert_memory_equal(row, ((uint8_t[]){200, 150, 100, 1, 2, 3, 200, 0, 20}), sizeof row);
}

int main(void) {
  char path[] = P_tmpdir "/picture_XXXXXX";
  close(mkstemp(path));
  const struct CMUnitTest tests[] = {
      cmocka_unit_test_prestate(every_kind_reads_back_from_both_containers, path),
      cmocka_unit_test_prestate(a_picture_cut_off_at_any_byte_is_not_sealed, path),
      cmocka_unit_test(wash_colours_the_paper_and_is_mirrored_with_the_ink),
  };
  int failures = cmocka_run_group_tests(tests, NULL, NULL);
  unlink(path);
  return failures;
}
