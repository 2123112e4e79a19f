// Tone, outlines and the shutter.
#include "render/drawing.h"

// A floor with a cube on it, seen from above at 10 pixels a metre. The sun is 45 degrees up, towards +x.
static const char YARD[] =
    BARE_HALL(JSON({"type" : "block", "material" : "stone", "from" : [ 0, 0, 0 ], "to" : [ 10, 1, 20 ]},
                   {"type" : "block", "material" : "stone", "from" : [ 10, 0, 0 ], "to" : [ 20, 1, 20 ]},
                   {"type" : "block", "material" : "stone", "from" : [ 8, 1, 8 ], "to" : [ 12, 5, 12 ]}))
        JSON("image"
             : {"width" : 200, "height" : 200, "sheet_mm" : 25}, "style"
             : {"light" : [ 1, 1, 0 ], "mottle" : 0}, "camera"
             : {
               "projection" : "orthographic",
               "height" : 20,
               "up" : "-z",
               "path" : [ {"position" : [ 10, 30, 10 ], "look_at" : [ 10, 0, 10 ]} ]
             }) "}";

static const Rect IN_SHADOW = {45, 90, 10, 20}, BEYOND_SHADOW = {25, 90, 10, 20}, IN_SUN = {160, 90, 10, 20},
                  BY_THE_CUBE = {121, 90, 3, 20};

TEST(a_shadow_is_as_long_as_the_sun_makes_it) {
  Drawing tone = draw(LAYER(PASS_TONE), YARD, "style.occlusion=0"),
          unshadowed = draw(LAYER(PASS_TONE), YARD, "style.occlusion=0", "style.shadows=0");
  assert_true(ink_within(tone, IN_SHADOW) > ink_within(unshadowed, IN_SHADOW) + 0.3);
  assert_near(ink_within(tone, BEYOND_SHADOW), ink_within(unshadowed, BEYOND_SHADOW), 0);
  assert_near(ink_within(tone, IN_SUN), ink_within(unshadowed, IN_SUN), 0);
  free(tone.ink);
  free(unshadowed.ink);
}

// Seen from close to the cube's corner at (8, 8), which lies away from the sun.
TEST(a_lit_face_is_clean_to_its_edge_and_its_shadow_starts_at_its_foot) {
#define CLOSE                                                                                                \
  "style.occlusion=0", "style.light=[0.5, 0.7, 0.4]", "camera.height=2",                                     \
      "camera.path[0].position=[8, 30, 8]", "camera.path[0].look_at=[8, 0, 8]"
  Drawing tone = draw(LAYER(PASS_TONE), YARD, CLOSE),
          unshadowed = draw(LAYER(PASS_TONE), YARD, CLOSE, "style.shadows=0");
  Rect top = {101, 101, 99, 99}, foot = {97, 110, 2, 80}, beyond = {77, 110, 2, 80};
  assert_near(ink_within(tone, top), ink_within(unshadowed, top), 0);
  assert_true(ink_within(tone, foot) > ink_within(unshadowed, foot) + 0.3);
  assert_near(ink_within(tone, foot), ink_within(tone, beyond), 0.02);
  free(tone.ink);
  free(unshadowed.ink);
}

TEST(corners_are_darker) {
  Drawing tone = draw(LAYER(PASS_TONE), YARD, "style.shadows=0");
  assert_true(ink_within(tone, BY_THE_CUBE) > ink_within(tone, IN_SUN) + 0.05);
  free(tone.ink);
}

TEST(a_lamp_lights_only_what_it_reaches) {
  Drawing plain = draw(LAYER(PASS_TONE), YARD, "fps=1");
  Drawing lit = draw(LAYER(PASS_TONE), YARD, "lights=" JSON([ {"position" : [ 5, 2, 10 ], "radius" : 5} ]));
  assert_true(ink_within(lit, IN_SHADOW) < ink_within(plain, IN_SHADOW) - 0.3);
  assert_near(ink_within(lit, IN_SUN), ink_within(plain, IN_SUN), 0);
  free(plain.ink);
  free(lit.ink);
}

TEST(a_keyed_sun_casts_its_own_shadows_whatever_was_drawn_before) {
  const char *sunset = "camera.path[1]=" JSON(
      {"time" : 1, "position" : [ 10, 30, 10 ], "look_at" : [ 10, 0, 10 ], "light" : [ -1, 1, 0 ]});
  Studio studio;
  studio_open(&studio, LAYER(PASS_TONE), YARD, "camera.path[0].time=0", sunset);
  Drawing last = studio_draw(&studio, 23), first = studio_draw(&studio, 0);
  assert_true(ink_within(first, IN_SHADOW) > ink_within(last, IN_SHADOW) + 0.3);
  assert_near(take_ink_apart(last, studio_draw(&studio, 23)), 0, 0);
  free(first.ink);
  studio_close(&studio);
}

TEST(outlines_follow_breaks_and_not_coplanar_joins) {
  Drawing outline = draw(LAYER(PASS_OUTLINE), YARD, "halls[0].pieces[0].material=ashlar",
                         "halls[0].pieces[1].material=ashlar");
  assert_near(ink_within(outline, (Rect){10, 10, 180, 60}), 0, 0);
  for (int y = 84; y < 116; y++) assert_true(ink_within(outline, (Rect){76, y, 8, 1}) * 8 > 0.7);
  free(outline.ink);
}

TEST(an_outline_moves_by_less_than_a_pixel) {
  double middles[2];
  const char *shifts[] = {"halls[0].pieces[2].from=[8, 1, 8]", "halls[0].pieces[2].from=[8.03, 1, 8]"};
  for (int i = 0; i < 2; i++) {
    Drawing outline = draw(LAYER(PASS_OUTLINE), YARD, shifts[i]);
    double sum = 0, moment = 0;
    for (int x = 74; x < 86; x++) {
      sum += ink_at(outline, x, 100);
      moment += x * ink_at(outline, x, 100);
    }
    middles[i] = moment / sum;
    free(outline.ink);
  }
  assert_near(middles[1] - middles[0], 0.3, 0.12);
}

TEST(fog_leaves_bare_paper_past_its_end) {
  Drawing drawing = draw(INKED, YARD, "fog=" JSON({"start" : 26, "end" : 29}), "style.exposure=-2");
  assert_true(ink_within(drawing, (Rect){85, 85, 30, 30}) > 0.5);
  assert_near(ink_within(drawing, (Rect){20, 20, 160, 50}), 0, 0);
  free(drawing.ink);
}

TEST(a_shutter_blurs_motion_and_keeps_the_tone) {
  const char *pan =
      "camera.path[1]=" JSON({"time" : 1, "position" : [ 18, 30, 10 ], "look_at" : [ 18, 0, 10 ]});
  int blacks[2] = {0};
  double means[2];
  for (int open = 0; open < 2; open++) {
    Studio studio;
    studio_open(&studio, INKED, YARD, "camera.path[0].time=0", pan, "fps=8",
                open ? "shutter=1" : "shutter=0");
    Drawing drawing = studio_draw(&studio, 4);
    for (int i = 0; i < drawing.width * drawing.height; i++) blacks[open] += drawing.ink[i] > 240;
    means[open] = take_mean_ink(drawing);
    studio_close(&studio);
  }
  assert_true(blacks[1] < blacks[0] / 2);
  assert_near(means[1], means[0], 0.01);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_shadow_is_as_long_as_the_sun_makes_it),
      cmocka_unit_test(a_lit_face_is_clean_to_its_edge_and_its_shadow_starts_at_its_foot),
      cmocka_unit_test(corners_are_darker),
      cmocka_unit_test(a_lamp_lights_only_what_it_reaches),
      cmocka_unit_test(a_keyed_sun_casts_its_own_shadows_whatever_was_drawn_before),
      cmocka_unit_test(outlines_follow_breaks_and_not_coplanar_joins),
      cmocka_unit_test(an_outline_moves_by_less_than_a_pixel),
      cmocka_unit_test(fog_leaves_bare_paper_past_its_end),
      cmocka_unit_test(a_shutter_blurs_motion_and_keeps_the_tone),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
