// Lines keep their tone, and stay on the stone.
#include "render/drawing.h"

// Small pictures of a small sheet, so that a millimetre has as many pixels as in a film frame.
#define SMALL "\"image\": {\"width\": 240, \"height\": 180, \"sheet_mm\": 20},"

static const char SWATCH[] = BARE_HALL(
    JSON({"type" : "block", "material" : "swatch", "tone" : 0.5, "from" : [ 0, 0, 0 ], "to" : [ 20, 20, 1 ]}))
    SMALL JSON("camera"
               : {"fov" : 12, "path" : [ {"position" : [ 10, 10, 9 ], "look_at" : [ 10, 10, 1 ]} ]}) "}";

static const char HALLS[] =
    "{" SMALL JSON("world"
                   : {"inhabitants" : 0}, "fog"
                   : {"end" : 24}, "camera"
                   : {
                     "fov" : 30,
                     "path" : [
                       {"time" : 0, "position" : [ 10, 10, 10 ], "look_at" : [ 0, 3, 2 ]},
                       {"time" : 1, "position" : [ 10, 10, 10 ], "look_at" : [ 0, 3, 2 ]}
                     ]
                   }) "}";

// Three distances, and 12 degrees from edge on, as the frames of one film.
static const char WEDGE_VIEWS[] = "camera.path=" JSON([
  {"time" : 0, "position" : [ 10, 10, 3.3 ], "look_at" : [ 10, 10, 1 ]},
  {"time" : 1, "position" : [ 10, 10, 9 ], "look_at" : [ 10, 10, 1 ]},
  {"time" : 2, "position" : [ 10, 10, 28 ], "look_at" : [ 10, 10, 1 ]},
  {"time" : 3, "position" : [ 2, 10, 1.85 ], "look_at" : [ 6, 10, 1 ]},
  {"time" : 4, "position" : [ 2, 10, 1.85 ], "look_at" : [ 6, 10, 1 ]}
]);

TEST(a_step_wedge_prints_the_tones_asked_for) {
  static const char *const PRESETS[] = {"style.preset=etching", "style.preset=engraving",
                                        "style.preset=woodcut", "style.preset=lithograph"};
  for (int preset = 0; preset < COUNT_OF(PRESETS); preset++)
    for (int step = 0; step <= 10; step++) {
      char *tone = memory_format("halls[0].pieces[0].tone=%de-1", step);
      Studio studio;
      studio_open(&studio, INKED, SWATCH, PRESETS[preset], tone, "fps=1", WEDGE_VIEWS);
      for (int view = 0; view < 4; view++) {
        double ink = take_mean_ink(studio_draw(&studio, view));
        if (fabs(ink - step / 10.0) > 0.05)
          fail_msg("%s, %s, view %d: %.3f", PRESETS[preset], tone, view, ink);
      }
      studio_close(&studio);
      free(tone);
    }
}

TEST(a_still_camera_gives_identical_frames) {
  Studio studio;
  studio_open(&studio, INKED, HALLS, "fps=24");
  Drawing first = studio_draw(&studio, 0);
  assert_true(mean_ink(first) > 0.1);
  assert_near(take_ink_apart(first, studio_draw(&studio, 17)), 0, 0);
  studio_close(&studio);
}

TEST(a_dolly_through_two_octaves_neither_jumps_nor_drifts) {
  enum { FRAMES = 400 };
  Studio studio;
  studio_open(&studio, INKED, SWATCH, "fps=400", "camera.path=" JSON([
    {"time" : 0, "position" : [ 10, 10, 13.4 ], "look_at" : [ 10, 10, 1 ]},
    {"time" : 1, "position" : [ 10, 10, 4 ], "look_at" : [ 10, 10, 1 ]}
  ]));
  Drawing last = studio_draw(&studio, 0);
  double last_change = 0;
  for (int frame = 1; frame < FRAMES; frame++) {
    Drawing next = studio_draw(&studio, frame);
    double change = ink_apart(last, next);
    assert_near(mean_ink(next), 0.5, 0.025);
    if (frame > 1) assert_near(change / last_change, 1, 0.12);
    free(last.ink);
    last = next;
    last_change = change;
  }
  free(last.ink);
  studio_close(&studio);
}

// Three frames a tenth of a millimetre apart along x, with a hall's border between the last two.
static void assert_border_is_unseen(double border_x) {
  char *path =
      memory_format("camera.path=[{\"time\": 0, \"position\": [%.5f, 10, 10], \"look_at\": [%.5f, 3, 2]},"
                    "{\"time\": 3, \"position\": [%.5f, 10, 10], \"look_at\": [%.5f, 3, 2]}]",
                    border_x - 1.5e-4, border_x - 9 - 1.5e-4, border_x + 1.5e-4, border_x - 9 + 1.5e-4);
  char *open_wall =
      memory_format("halls=[{\"at\": [%.0f, 0, 0], \"walls\": {\"-x\": \"none\"}}]", border_x / HALL_M);
  Studio studio;
  studio_open(&studio, INKED, HALLS, "fps=1", path, open_wall);
  assert_int_equal(world_hall_at(scene_moment(&studio.scene, 1).view.eye).x + 1,
                   world_hall_at(scene_moment(&studio.scene, 2).view.eye).x);
  Drawing frames[] = {studio_draw(&studio, 0), studio_draw(&studio, 1), studio_draw(&studio, 2)};
  double within = ink_apart(frames[0], frames[1]), across = ink_apart(frames[1], frames[2]);
  assert_true(mean_ink(frames[0]) > 0.1);
  assert_true(within > 0 && within < 0.005);
  assert_near(across / within, 1, 0.35);
  for (int i = 0; i < COUNT_OF(frames); i++) free(frames[i].ink);
  studio_close(&studio);
  free(path);
  free(open_wall);
}

TEST(nothing_jumps_at_a_halls_border) { assert_border_is_unseen(20); }

TEST(lines_are_as_steady_5000_km_out) { assert_border_is_unseen(5e6); }

// The correlation of two drawings, where `large` has a whole number of times the pixels. Frees both.
static double take_likeness(Drawing small, Drawing large) {
  int factor = large.width / small.width;
  double means[] = {mean_ink(small), mean_ink(large)}, both = 0, first = 0, second = 0;
  for (int y = 0; y < small.height; y++)
    for (int x = 0; x < small.width; x++) {
      double a = ink_at(small, x, y) - means[0],
             b = ink_within(large, (Rect){x * factor, y * factor, factor, factor}) - means[1];
      both += a * b;
      first += a * a;
      second += b * b;
    }
  free(small.ink);
  free(large.ink);
  return both / sqrt(first * second);
}

// As 960x540 is to 3840x2160.
#define COARSE "image.width=120", "image.height=90"
#define SHARP "image.width=480", "image.height=360"

// A swatch is nothing but lines, so two drawings of it are alike only if they have the same ones.
TEST(more_pixels_give_the_same_drawing) {
  assert_near(take_mean_ink(draw(INKED, HALLS, COARSE)), take_mean_ink(draw(INKED, HALLS, SHARP)), 0.03);
  assert_true(take_likeness(draw(INKED, SWATCH, COARSE), draw(INKED, SWATCH, SHARP)) > 0.8);
  assert_true(take_likeness(draw(INKED, SWATCH, COARSE), draw(INKED, SWATCH, SHARP, "style.spacing_mm=1")) <
              0.4);
}

TEST(every_quality_shows_the_same_drawing) {
  for (Quality quality = QUALITY_DRAFT; quality <= QUALITY_FINE; quality += 2) {
    RenderOptions options = {.quality = quality};
    assert_near(take_mean_ink(draw(options, HALLS, "fps=1")), take_mean_ink(draw(INKED, HALLS, "fps=1")),
                0.02);
    double likeness = take_likeness(draw(options, SWATCH, "fps=1"), draw(INKED, SWATCH, "fps=1"));
    assert_true(likeness > 0.8 && likeness < 1);
  }
}

TEST(ink_has_one_darkness_at_600_dpi) {
  Drawing drawing = draw(INKED, HALLS, "image.width=630", "image.height=472");
  int grey = 0, size = drawing.width * drawing.height;
  for (int i = 0; i < size; i++) grey += drawing.ink[i] > 63 && drawing.ink[i] < 192;
  assert_true(take_mean_ink(drawing) > 0.1);
  assert_true(grey < 0.15 * size);
}

// The narrowest run of ink, or of paper, down the middle of a picture of level lines.
static double narrowest_run(Drawing drawing, bool of_ink) {
  double narrowest = INFINITY, run = NAN;
  for (int y = 0; y < drawing.height; y++) {
    double share = ink_at(drawing, drawing.width / 2, y);
    if (!of_ink) share = 1 - share;
    if (share == 0 && run > 0) narrowest = fmin(narrowest, run);
    run = share == 0 ? 0 : run + share;
  }
  free(drawing.ink);
  return narrowest;
}

#define FINE_WOODCUT                                                                                         \
  "style.preset=woodcut", "style.bite=0", "image.width=200", "image.height=1000", "image.sheet_mm=4"

TEST(a_plate_gets_no_line_or_gap_below_its_limits) {
  const double limit_px = 0.2 * 50 - 0.5;
  assert_true(narrowest_run(draw(INKED, SWATCH, FINE_WOODCUT, "halls[0].pieces[0].tone=0.15"), true) <
              limit_px);
  assert_true(narrowest_run(
                  draw(INKED, SWATCH, FINE_WOODCUT, "halls[0].pieces[0].tone=0.15", "image.min_line_mm=0.2"),
                  true) >= limit_px);
  assert_true(narrowest_run(draw(INKED, SWATCH, FINE_WOODCUT, "halls[0].pieces[0].tone=0.9"), false) <
              limit_px);
  assert_true(
      narrowest_run(draw(INKED, SWATCH, FINE_WOODCUT, "halls[0].pieces[0].tone=0.9", "image.min_gap_mm=0.2"),
                    false) >= limit_px);
}

TEST(a_cap_keeps_black_open) {
  assert_near(take_mean_ink(draw(INKED, SWATCH, "halls[0].pieces[0].tone=1", "image.max_ink=0.8")), 0.8,
              0.04);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_step_wedge_prints_the_tones_asked_for),
      cmocka_unit_test(a_still_camera_gives_identical_frames),
      cmocka_unit_test(a_dolly_through_two_octaves_neither_jumps_nor_drifts),
      cmocka_unit_test(nothing_jumps_at_a_halls_border),
      cmocka_unit_test(lines_are_as_steady_5000_km_out),
      cmocka_unit_test(more_pixels_give_the_same_drawing),
      cmocka_unit_test(every_quality_shows_the_same_drawing),
      cmocka_unit_test(ink_has_one_darkness_at_600_dpi),
      cmocka_unit_test(a_plate_gets_no_line_or_gap_below_its_limits),
      cmocka_unit_test(a_cap_keeps_black_open),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
