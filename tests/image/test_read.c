#include <string.h>
#include <unistd.h>

#include <spng.h>
#include <turbojpeg.h>

#include "base/file.h"
#include "base/memory.h"
#include "image/read.h"
#include "support/test.h"

#define BYTES(literal) (literal), sizeof(literal) - 1

static bool read_bytes(const void *bytes, size_t size, Image *image, Error *error) {
  char path[] = "/tmp/relativity-read-XXXXXX";
  int descriptor = mkstemp(path);
  assert_int_equal(write(descriptor, bytes, size), size);
  close(descriptor);
  bool ok = image_read(path, image, error);
  unlink(path);
  return ok;
}

static Image must_read(const void *bytes, size_t size) {
  Image image;
  Error error;
  if (!read_bytes(bytes, size, &image, &error)) fail_msg("%s", error.message);
  return image;
}

static void assert_refused(const void *bytes, size_t size, const char *cause) {
  Image image;
  Error error = {0};
  assert_false(read_bytes(bytes, size, &image, &error));
  assert_int_equal(error.kind, ERROR_INPUT);
  if (!strstr(error.message, cause)) fail_msg("'%s' does not say '%s'", error.message, cause);
}

static void assert_two_values(const void *bytes, size_t size, int first, int second) {
  Image image = must_read(bytes, size);
  assert_int_equal(image.width, 2);
  assert_int_equal(image_value(&image, 0, 0), first);
  assert_int_equal(image_value(&image, 1, 0), second);
  image_destroy(&image);
}

TEST(pgm_takes_comments_anywhere_and_any_maxval) {
  assert_two_values(BYTES("P2 # a\n2#b\n 1\n# c\n7\n0 # d\n 5"), 0, 5);
  assert_two_values(BYTES("\xef\xbb\xbfP2\r\n2 1\r\n1000\r\n999 1\r\n"), 999, 1);
  assert_two_values(BYTES("P5 2 1 300\n\x01\x2c\x00\x07"), 300, 7);
  assert_two_values(BYTES("P5 2 1 255#e\n\x01\x02"), 1, 2);
}

TEST(raw_pgm_samples_may_look_like_space_or_comments) {
  assert_two_values(BYTES("P5 2 1 255\n\n#"), '\n', '#');
  assert_two_values(BYTES("P5 2 1 255\r\n#"), '\n', '#');
  assert_two_values(BYTES("P5\r\n2 1\r\n255\r\n\n#"), '\n', '#');
}

TEST(bad_pgm_files_are_refused_with_the_cause) {
  assert_refused(BYTES("P2 2 1 7 0 8"), "above the PGM file's maxval");
  assert_refused(BYTES("P2 2 1 7 0 -1"), "not a whole number");
  assert_refused(BYTES("P2 2 1 0 0 0"), "from 1 to 65535");
  assert_refused(BYTES("P2 0 1 7 "), "no pixels");
  assert_refused(BYTES("P5 99999999999999999999 1 7 "), "too large");
  assert_refused(BYTES("P5 40000 25001 255 "), "the limit, a square of 31622x31622");
  assert_refused(BYTES("P5 40000 25000 255 "), "truncated");
  assert_refused(BYTES("<html>not a picture at all</html>"), "not a PNG");
}

static const char TGA[] = "\0\0\2\0\0\0\0\0\0\0\0\0\1\0\2\0\x18\0"
                          "\1\2\3\4\5\6";
static const char RUN_LENGTH_TGA[] = "\0\0\x0a\0\0\0\0\0\0\0\0\0\1\0\2\0\x18\x20"
                                     "\0\4\5\6\0\1\2\3";

TEST(tga_rows_run_either_way) {
  Image images[] = {must_read(BYTES(TGA)), must_read(BYTES(RUN_LENGTH_TGA))};
  for (int i = 0; i < COUNT_OF(images); i++) {
    assert_memory_equal(images[i].samples, "\6\5\4\3\2\1", 6);
    image_destroy(&images[i]);
  }
}

static FileContents encode_png(struct spng_ihdr header, const void *rows, size_t size,
                               struct spng_trns *key) {
  spng_ctx *context = spng_ctx_new(SPNG_CTX_ENCODER);
  spng_set_option(context, SPNG_ENCODE_TO_BUFFER, 1);
  spng_set_ihdr(context, &header);
  if (key) spng_set_trns(context, key);
  assert_int_equal(spng_encode_image(context, rows, size, SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE), 0);
  FileContents file;
  int status = 0;
  file.bytes = spng_get_png_buffer(context, &file.size, &status);
  spng_ctx_free(context);
  return file;
}

TEST(png_keeps_samples_of_every_depth) {
  FileContents deep =
      encode_png((struct spng_ihdr){2, 1, .bit_depth = 16}, (uint16_t[]){258, 65534}, 4, NULL);
  assert_two_values(deep.bytes, deep.size, 258, 65534);
  FileContents packed =
      encode_png((struct spng_ihdr){2, 1, .bit_depth = 2, .interlace_method = 1}, "\xd0", 1, NULL);
  assert_two_values(packed.bytes, packed.size, 3, 1);
  free(deep.bytes);
  free(packed.bytes);
}

TEST(a_png_colour_key_is_transparent) {
  FileContents file =
      encode_png((struct spng_ihdr){2, 1, .bit_depth = 8}, "\7\10", 2, &(struct spng_trns){.gray = 7});
  Image image = must_read(file.bytes, file.size);
  assert_int_equal(image_color(&image, 0, 0).a, 0);
  assert_int_equal(image_color(&image, 1, 0).a, COLOR_FULL);
  image_destroy(&image);
  free(file.bytes);
}

// 16x8, and white in the top left quarter as stored.
static FileContents encode_jpeg(int orientation) {
  uint8_t pixels[8][16] = {0};
  for (int y = 0; y < 4; y++) memset(pixels[y], UINT8_MAX, 8);
  unsigned char *jpeg = NULL;
  unsigned long size = 0;
  tjhandle encoder = tjInitCompress();
  assert_int_equal(tjCompress2(encoder, *pixels, 16, 0, 8, TJPF_GRAY, &jpeg, &size, TJSAMP_GRAY, 95, 0), 0);
  char head[] = "\xff\xd8\xff\xe1\0\x22"
                "Exif\0\0MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0?\0\0\0\0\0\0";
  *(char *)memchr(head, '?', sizeof head) = (char)orientation;
  FileContents file = {memory_new(sizeof head + size, 1), sizeof head - 1 + size - 2};
  memcpy(mempcpy(file.bytes, head, sizeof head - 1), jpeg + 2, size - 2);
  tjFree(jpeg);
  tjDestroy(encoder);
  return file;
}

TEST(jpeg_is_turned_upright) {
  // The corner that is white: top left, top right, bottom right or bottom left, in that order.
  static const bool RIGHT[] = {false, true, true, false}, BOTTOM[] = {false, false, true, true};
  for (int orientation = 1; orientation <= 8; orientation++) {
    FileContents file = encode_jpeg(orientation);
    Image image = must_read(file.bytes, file.size);
    assert_int_equal(image.width, orientation < 5 ? 16 : 8);
    for (int corner = 0; corner < 4; corner++)
      assert_int_equal(
          image_value(&image, RIGHT[corner] * (image.width - 1), BOTTOM[corner] * (image.height - 1)) > 128,
          corner == (orientation - 1) % 4);
    image_destroy(&image);
    free(file.bytes);
  }
}

TEST(files_cut_off_at_any_byte_are_refused) {
  enum { PNG_END = 20 }; // the checksums and chunk that follow the last pixel
  FileContents png = encode_png((struct spng_ihdr){2, 1, .bit_depth = 8}, "\7\10", 2, NULL),
               jpeg = encode_jpeg(6);
  const struct {
    const char *bytes;
    size_t size;
  } files[] = {{BYTES(TGA)},
               {BYTES(RUN_LENGTH_TGA)},
               {BYTES("P2 2 1 7 # a\n0 5")},
               {BYTES("P5 2 1 300\n\1\2\0\7")},
               {png.bytes, png.size - PNG_END},
               {jpeg.bytes, jpeg.size}};
  for (int i = 0; i < COUNT_OF(files); i++)
    for (size_t size = 0; size < files[i].size; size++)
      assert_refused(files[i].bytes, size, "relativity-read-");
  free(png.bytes);
  free(jpeg.bytes);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(pgm_takes_comments_anywhere_and_any_maxval),
      cmocka_unit_test(raw_pgm_samples_may_look_like_space_or_comments),
      cmocka_unit_test(bad_pgm_files_are_refused_with_the_cause),
      cmocka_unit_test(tga_rows_run_either_way),
      cmocka_unit_test(png_keeps_samples_of_every_depth),
      cmocka_unit_test(a_png_colour_key_is_transparent),
      cmocka_unit_test(jpeg_is_turned_upright),
      cmocka_unit_test(files_cut_off_at_any_byte_are_refused),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
