// Parallel projections, sections, the sketch and cubism, as they come out on paper.
#include "render/drawing.h"

// A black cube of 4 m. In parallel a metre is 20 pixels.
static const char CUBE[] = BARE_HALL(
    JSON({"type" : "block", "material" : "swatch", "tone" : 1, "from" : [ 8, 8, 8 ], "to" : [ 12, 12, 12 ]}))
    JSON("image"
         : {"width" : 240, "height" : 240, "sheet_mm" : 40}, "camera"
         : {"path" : [ {"position" : [ 10, 10, 22 ], "look_at" : [ 10, 10, 10 ]} ]}) "}";

// The same with nothing round it, not even the beams along a hall's edges.
static const char LONE_CUBE[] = JSON({
  "image" : {"width" : 240, "height" : 240},
  "world" : {"extent" : "none"},
  "props" : [ {
    "type" : "relief",
    "rows" : [[1]],
    "size" : [ 4, 4, 4 ],
    "position" : [ 10, 10, 8 ],
    "material" : "swatch",
    "shade" : 1
  } ],
  "camera" : {"path" : [ {"position" : [ 10, 10, 22 ], "look_at" : [ 10, 10, 10 ]} ]}
});

static const char HALLS[] = JSON({
  "image" : {"width" : 240, "height" : 180, "sheet_mm" : 30},
  "fog" : {"end" : 24},
  "camera" : {"path" : [ {"position" : [ 10, 10, 10 ], "look_at" : [ 0, 3, 2 ]} ]}
});

static Rect inked_bounds(Drawing drawing) {
  int left = drawing.width, right = 0, top = drawing.height, bottom = 0;
  for (int y = 0; y < drawing.height; y++)
    for (int x = 0; x < drawing.width; x++) {
      if (ink_at(drawing, x, y) < 0.5) continue;
      left = int_min(left, x);
      right = int_max(right, x + 1);
      top = int_min(top, y);
      bottom = int_max(bottom, y + 1);
    }
  free(drawing.ink);
  return (Rect){left, top, right - left, bottom - top};
}

static void assert_cube_measures(const char *projection, const char *position, double width_px,
                                 double height_px) {
  Rect bounds = inked_bounds(draw(LAYER(PASS_TONE), LONE_CUBE, projection, "camera.height=12", position));
  assert_near(bounds.x, 120 - width_px / 2, 1);
  assert_near(bounds.x + bounds.width, 120 + width_px / 2, 1);
  assert_near(bounds.y, 120 - height_px / 2, 1);
  assert_near(bounds.y + bounds.height, 120 + height_px / 2, 1);
}

TEST(a_drawn_cube_can_be_measured_in_each_projection) {
  const char *before = "camera.path[0].position=[10, 10, 22]",
             *above = "camera.path[0].position=[20, 20, 20]";
  const double side = 80, seen = side * projection_axis_scale(&(Projection){.kind = PROJECTION_ISOMETRIC});
  assert_cube_measures("camera.projection=orthographic", before, side, side);
  assert_cube_measures("camera.projection=cavalier", before, side + side * M_SQRT1_2,
                       side + side * M_SQRT1_2);
  assert_cube_measures("camera.projection=cabinet", before, side + side * M_SQRT1_2 / 2,
                       side + side * M_SQRT1_2 / 2);
  assert_cube_measures("camera.projection=military", above, side * M_SQRT2, side * M_SQRT2 + side);
  assert_cube_measures("camera.projection=isometric", above, seen * sqrt(3), 2 * seen);
  assert_near(inked_bounds(draw(LAYER(PASS_TONE), LONE_CUBE, "camera.fov=43.602819")).width, 4 * 30, 1);
}

TEST(the_scale_bar_is_as_long_as_it_says) {
  Drawing drawing = draw(INKED, CUBE, "camera.projection=orthographic", "camera.height=12",
                         "camera.scale_bar=true", "image.sheet_mm=60");
  int row = 240 - 7 * 4 - 2, first = 240, last = 0;
  for (int x = 0; x < drawing.width; x++)
    if (ink_at(drawing, x, row) > 0.5) {
      first = int_min(first, x);
      last = x + 1;
    }
  assert_near(last - first, 2 * 20, 1);
  free(drawing.ink);
}

TEST(a_section_takes_the_near_wall_and_inks_the_cut_solid) {
  const char *block =
      "halls[0].pieces[0]=" JSON({"type" : "block", "from" : [ 8, 8, 0 ], "to" : [ 12, 12, 19.5 ]});
  Drawing drawing = draw(LAYER(PASS_TONE), CUBE, "camera.projection=orthographic", "camera.height=12",
                         "camera.cut=true", "halls[0].walls.+z=solid", block);
  assert_near(ink_within(drawing, (Rect){82, 82, 76, 76}), 1, 0);
  assert_near(ink_within(drawing, (Rect){0, 0, 240, 70}), 0, 0);
  free(drawing.ink);
}

static double sketched_slope(const char *up) {
  Drawing drawing =
      draw(INKED, CUBE, "style.preset=sketch", "halls[0].pieces[0].material=soil", "camera.fov=18", up);
  return take_mean_ink(drawing);
}

TEST(a_sketch_leaves_the_flat_bare_and_rules_steeper_ground_closer) {
  double gentle = sketched_slope("style.up=[0, 0.4, 1]"), steep = sketched_slope("style.up=[0, 0.65, 1]"),
         cliff = sketched_slope("style.up=+y");
  assert_near(sketched_slope("style.up=+z"), 0, 0);
  assert_true(gentle > 0.01 && steep > 1.5 * gentle && cliff > 1.5 * steep);
}

TEST(cubism_of_no_strength_is_the_plain_frame) {
  assert_near(take_ink_apart(draw(INKED, HALLS, "fps=1"), draw(INKED, HALLS, "cubism={\"strength\": 0}")), 0,
              0);
  assert_true(take_ink_apart(draw(INKED, HALLS, "fps=1"), draw(INKED, HALLS, "cubism={\"strength\": 1}")) >
              0.1);
}

#define UNMOVED "cubism=" JSON({"size" : 1.5, "displacement" : 0, "lens" : 0, "tone" : 0.4, "border_mm" : 0})

TEST(cells_are_cut_without_gaps) {
  assert_true(take_ink_apart(draw(LAYER(PASS_DEPTH), HALLS, "fps=1"),
                             draw(LAYER(PASS_DEPTH), HALLS, UNMOVED)) < 5e-4);
}

// The cube's face is 10 m away, where a metre is 30 pixels.
static Drawing draw_cells_from(const char *key) {
  return draw(LAYER(PASS_TONE), CUBE, UNMOVED,
              "halls[0].pieces[0]=" JSON({"type" : "block", "from" : [ 4, 4, 8 ], "to" : [ 17, 16, 12 ]}),
              "camera.fov=43.602819", key);
}

TEST(cells_stay_fixed_in_the_world) {
  Drawing here = draw_cells_from("fps=1"), there = draw_cells_from("camera.path[0]=" JSON(
                                               {"position" : [ 11, 10, 22 ], "look_at" : [ 11, 10, 10 ]}));
  double followed = 0;
  for (int y = 0; y < 240; y++)
    for (int x = 0; x < 210; x++)
      followed += fabs(ink_at(here, x + 30, y) - ink_at(there, x, y)) / (240 * 210);
  assert_true(followed < 0.002);
  assert_true(take_ink_apart(here, there) > 0.05);
}

TEST(looking_through_openings_hides_nothing_that_shows) {
  Drawing culled = draw(LAYER(PASS_DEPTH), HALLS, "fog.end=45");
  Drawing all = draw(LAYER(PASS_DEPTH), HALLS, "fog.end=45", "world.extent=[[-9, -9, -9], [9, 9, 9]]");
  assert_true(mean_ink(all) > 0.2);
  assert_near(take_ink_apart(culled, all), 0, 0);
}

TEST(a_hall_is_drawn_the_same_after_being_seen_from_afar) {
  const char *approach = "camera.path=" JSON([
    {"time" : 0, "position" : [ 10, 10, 60 ], "look_at" : [ 10, 10, 0 ]},
    {"time" : 1, "position" : [ 10, 10, 12 ], "look_at" : [ 10, 10, 0 ]}
  ]);
  Drawing near[2];
  for (int afar_first = 0; afar_first < 2; afar_first++) {
    Studio studio;
    studio_open(&studio, INKED, HALLS, approach, "fog.end=70", "world.extent=[[0, 0, 0], [0, 0, 0]]");
    if (afar_first) assert_true(take_mean_ink(studio_draw(&studio, 0)) > 0);
    near[afar_first] = studio_draw(&studio, 23);
    studio_close(&studio);
  }
  assert_true(mean_ink(near[0]) > 0.02);
  assert_near(take_ink_apart(near[0], near[1]), 0, 0);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_drawn_cube_can_be_measured_in_each_projection),
      cmocka_unit_test(the_scale_bar_is_as_long_as_it_says),
      cmocka_unit_test(a_section_takes_the_near_wall_and_inks_the_cut_solid),
      cmocka_unit_test(a_sketch_leaves_the_flat_bare_and_rules_steeper_ground_closer),
      cmocka_unit_test(cubism_of_no_strength_is_the_plain_frame),
      cmocka_unit_test(cells_are_cut_without_gaps),
      cmocka_unit_test(a_hall_is_drawn_the_same_after_being_seen_from_afar),
      cmocka_unit_test(cells_stay_fixed_in_the_world),
      cmocka_unit_test(looking_through_openings_hides_nothing_that_shows),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
