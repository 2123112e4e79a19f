#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "image/compare/difference.h"
#include "image/decode.h"
#include "support/test.h"

static Image blank(int width, int height, int channels, int maxval) {
  Image image;
  decode_describe(&image, (uint32_t)width, (uint32_t)height, channels, maxval);
  size_t size = (size_t)height * image_row_size(&image);
  image.samples = memset(memory_new(size, 1), UINT8_MAX, size);
  return image;
}

// Destroys both.
static Difference measure(Image old, Image now) {
  ImageStream streams[2] = {{.image = old}, {.image = now}};
  Difference difference;
  Error error;
  assert_true(difference_measure(streams, (WindowSizes){8, 16}, &difference, &error));
  for (int i = 0; i < 2; i++) image_stream_close(&streams[i]);
  return difference;
}

TEST(encodings_do_not_count) {
  assert_int_equal(measure(blank(5, 3, 1, 255), blank(5, 3, 4, 65535)).differing_pixels, 0);
  assert_int_equal(measure(blank(5, 3, 2, 255), blank(5, 3, 3, 255)).differing_pixels, 0);
}

TEST(the_low_byte_counts) {
  Image now = blank(1, 1, 3, 65535);
  memcpy(now.samples, &(uint16_t){65534}, 2);
  Difference difference = measure(blank(1, 1, 3, 65535), now);
  assert_int_equal(difference.differing_pixels, 1);
  assert_near(difference.largest, 1.0 / 257, 1e-12);
  assert_near(difference.psnr_db, 10 * log10(3 * 65535.0 * 65535), 1e-9);
}

TEST(alpha_counts_but_hidden_colours_do_not) {
  Image old = blank(2, 1, 2, 255), now = blank(2, 1, 2, 255);
  memcpy(old.samples, "\1\0\xff\xff", 4);
  memcpy(now.samples, "\2\0\xff\0", 4);
  Difference difference = measure(old, now);
  assert_int_equal(difference.differing_pixels, 1);
  assert_near(difference.change.percent, 50, 1e-9);
}

TEST(the_worst_window_is_found_in_a_ragged_corner_too) {
  Image now = blank(43, 30, 1, 255);
  image_row(&now, 3)[3] = 0;
  for (int y = 28; y < 30; y++) memset(image_row(&now, y) + 40, 0, 3);
  Difference difference = measure(blank(43, 30, 1, 255), now);
  assert_memory_equal(&difference.change.place, (&(Rect){35, 22, 8, 8}), sizeof(Rect));
  assert_near(difference.change.percent, 100.0 * 6 / 64, 1e-9);
  assert_near(difference.tone.percent, 100.0 * 6 / 256, 1e-9);
}

TEST(ink_that_moves_changes_the_window_but_not_the_tone) {
  Image old = blank(16, 16, 1, 255), now = blank(16, 16, 1, 255);
  memset(image_row(&old, 1), 0, 16);
  memset(image_row(&now, 6), 0, 16);
  Difference difference = measure(old, now);
  assert_near(difference.change.percent, 25, 1e-9);
  assert_near(difference.tone.percent, 0, 0);
}

static double plain_ssim(const Image *a, const Image *b, int left, int top) {
  double means[2] = {0}, variances = 0, covariance = 0;
  for (int i = 0; i < 64; i++) {
    means[0] += image_value(a, left + i % 8, top + i / 8) / 64.0;
    means[1] += image_value(b, left + i % 8, top + i / 8) / 64.0;
  }
  for (int i = 0; i < 64; i++) {
    double p = image_value(a, left + i % 8, top + i / 8) - means[0];
    double q = image_value(b, left + i % 8, top + i / 8) - means[1];
    variances += (p * p + q * q) / 64;
    covariance += p * q / 64;
  }
  return (2 * means[0] * means[1] + 6.5025) * (2 * covariance + 58.5225) /
         ((means[0] * means[0] + means[1] * means[1] + 6.5025) * (variances + 58.5225));
}

TEST(ssim_follows_its_definition) {
  Image old = blank(40, 20, 1, 255), now = blank(40, 20, 1, 255);
  Dice dice = {.key = 7};
  for (int i = 0; i < 40 * 20; i++) {
    old.samples[i] = (uint8_t)dice_int(&dice, 0, 155);
    now.samples[i] = (uint8_t)(old.samples[i] + dice_int(&dice, 0, 100));
  }
  double sum = 0;
  for (int top = 0; top <= 12; top += 4)
    for (int left = 0; left <= 32; left += 4) sum += plain_ssim(&old, &now, left, top);
  assert_near(measure(old, now).ssim, sum / (4 * 9), 1e-9);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(encodings_do_not_count),
      cmocka_unit_test(the_low_byte_counts),
      cmocka_unit_test(alpha_counts_but_hidden_colours_do_not),
      cmocka_unit_test(the_worst_window_is_found_in_a_ragged_corner_too),
      cmocka_unit_test(ink_that_moves_changes_the_window_but_not_the_tone),
      cmocka_unit_test(ssim_follows_its_definition),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
