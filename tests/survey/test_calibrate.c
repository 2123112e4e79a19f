#include "support/test.h"

#include <string.h>

#include "base/hash.h"
#include "survey/calibrate.h"

enum { WIDTH = 640, HEIGHT = 480 };
static const Hints NO_HINTS = {.focal = NAN, .principal = {NAN, NAN}};

typedef struct {
  uint8_t levels[HEIGHT * WIDTH];
} Picture;

static Pinhole turned_camera(double yaw, double pitch, double focal) {
  Double3 x = double3(cos(yaw), sin(yaw) * sin(pitch), sin(yaw) * cos(pitch));
  Double3 y = double3(0, -cos(pitch), sin(pitch));
  return (Pinhole){focal, {(WIDTH - 1) / 2.0, (HEIGHT - 1) / 2.0}, {x, y, double3_cross(x, y)}};
}

static void draw_stroke(Picture *picture, double x, double y, double angle, double length) {
  double dx = cos(angle), dy = sin(angle);
  for (int row = (int)fmax(0, y - length); row < fmin(HEIGHT, y + length); row++)
    for (int column = (int)fmax(0, x - length); column < fmin(WIDTH, x + length); column++) {
      double across = (column - x) * dy - (row - y) * dx, along = (column - x) * dx + (row - y) * dy;
      uint8_t *level = &picture->levels[row * WIDTH + column];
      if (fabs(along) < length / 2 && fabs(across) < 2) *level = (uint8_t)fmin(*level, 127 * fabs(across));
    }
}

// Strokes towards the camera's vanishing points, among `strays` that run at random.
static bool calibrate_drawing(Pinhole camera, int strokes, int strays, Hints hints, Calibration *found,
                              Error *error) {
  Picture *picture = memory_new(1, sizeof *picture);
  memset(picture, 255, sizeof *picture);
  Dice dice = {.key = 5};
  for (int i = 0; i < strokes + strays; i++) {
    double x = dice_float(&dice, 0, WIDTH);
    double y = dice_float(&dice, 0, HEIGHT);
    Double3 axis = camera.axes[i % 3];
    double angle = atan2(camera.focal * axis.y + (camera.principal[1] - y) * axis.z,
                         camera.focal * axis.x + (camera.principal[0] - x) * axis.z);
    draw_stroke(picture, x, y, i < strokes ? angle : dice_float(&dice, 0, 7), 90);
  }
  Segments segments = segments_find(picture->levels, WIDTH, HEIGHT);
  bool fixed = calibrate(&segments, WIDTH, HEIGHT, hints, found, error);
  array_free(&segments);
  free(picture);
  return fixed;
}

TEST(finds_focal_length_and_axes_among_stray_lines) {
  Pinhole camera = turned_camera(0.6, 0.4, 550);
  Calibration found;
  Error error;
  assert_true(calibrate_drawing(camera, 90, 40, NO_HINTS, &found, &error));
  assert_near(found.camera.focal, 550, 4);
  assert_near(found.pitch, 0.4 * 180 / M_PI, 0.2);
  assert_near(found.roll, 0, 0.2);
  for (int i = 0; i < 3; i++)
    assert_near(double3_length(double3_sub(found.camera.axes[i], camera.axes[i])), 0, 0.004);
}

TEST(finds_a_principal_point_off_the_centre) {
  Pinhole camera = turned_camera(0.7, -0.55, 500);
  camera.principal[0] = 370;
  camera.principal[1] = 170;
  Hints hints = NO_HINTS;
  hints.free_principal = true;
  Calibration found;
  Error error;
  assert_true(calibrate_drawing(camera, 120, 10, hints, &found, &error));
  assert_near(found.camera.principal[0], 370, 4);
  assert_near(found.camera.principal[1], 170, 4);
  assert_false(calibrate_drawing(turned_camera(0.7, 0, 500), 120, 0, hints, &found, &error));
  assert_non_null(strstr(error.message, "needs three-point perspective"));
}

TEST(one_point_perspective_needs_the_focal_length) {
  Pinhole camera = turned_camera(0, 0, 500);
  Calibration found;
  Error error;
  assert_false(calibrate_drawing(camera, 90, 10, NO_HINTS, &found, &error));
  assert_non_null(strstr(error.message, "one-point perspective"));
  Hints hints = NO_HINTS;
  hints.focal = 500;
  assert_true(calibrate_drawing(camera, 90, 10, hints, &found, &error));
  assert_near(found.pitch, 0, 0.2);
}

TEST(refuses_blank_paper_and_random_lines) {
  Calibration found;
  Error error;
  assert_false(calibrate_drawing(turned_camera(0, 0, 500), 0, 0, NO_HINTS, &found, &error));
  assert_non_null(strstr(error.message, "0 straight edges"));
  assert_false(calibrate_drawing(turned_camera(0, 0, 500), 0, 200, NO_HINTS, &found, &error));
  assert_non_null(strstr(error.message, "right angles"));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(finds_focal_length_and_axes_among_stray_lines),
      cmocka_unit_test(finds_a_principal_point_off_the_centre),
      cmocka_unit_test(one_point_perspective_needs_the_focal_length),
      cmocka_unit_test(refuses_blank_paper_and_random_lines),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
