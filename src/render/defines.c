#include "render/defines.h"

#include <stdio.h>

#include "render/lighting.h"
#include "render/units.h"
#include "world/light/occlusion.h"

static const double PLATE_MARK_MM = 4; // beyond the picture, where the margin has room

// The second and third families for each Style.crossing, as multiples of the first's two coordinates.
static const int FAMILIES[CROSSING_COUNT][4] = {
    [CROSSING_ACUTE] = {2, 1, 1, -1}, [CROSSING_DIAGONAL] = {1, 1, 1, -2}, [CROSSING_SQUARE] = {0, 1, 1, 1}};

static void define_int(FILE *out, const char *name, int value) {
  fprintf(out, "#define %s %d\n", name, value);
}

// As a ratio of whole numbers, which no locale can misprint.
static void define_float(FILE *out, const char *name, double value) {
  fprintf(out, "#define %s (%.0f. / 65536.)\n", name, value * 65536);
}

#define DEFINE_CONSTANT(out, name) define_int(out, #name, name)

static void define_layout(FILE *out) {
  DEFINE_CONSTANT(out, UNIT_SURFACE);
  DEFINE_CONSTANT(out, UNIT_CURVE);
  DEFINE_CONSTANT(out, UNIT_TINT);
  DEFINE_CONSTANT(out, UNIT_HATCH);
  DEFINE_CONSTANT(out, UNIT_ROW_EDGES);
  DEFINE_CONSTANT(out, UNIT_COLUMN_EDGES);
  DEFINE_CONSTANT(out, UNIT_POOL);
  DEFINE_CONSTANT(out, UNIT_TABLE);
  DEFINE_CONSTANT(out, UNIT_FACETS);
  DEFINE_CONSTANT(out, PASS_INK);
  DEFINE_CONSTANT(out, PASS_TONE);
  DEFINE_CONSTANT(out, PASS_DEPTH);
  DEFINE_CONSTANT(out, PASS_NORMAL);
  DEFINE_CONSTANT(out, PASS_OUTLINE);
  DEFINE_CONSTANT(out, HALL_TABLE_SIDE);
  DEFINE_CONSTANT(out, CUBE_TABLE_SIDE);
  DEFINE_CONSTANT(out, SHADOW_DEPTHS);
  DEFINE_CONSTANT(out, OCCLUSION_APRON);
  DEFINE_CONSTANT(out, OCCLUSION_SIDE);
}

static void define_style(FILE *out, const Style *style, double px_per_mm) {
  const int *families = FAMILIES[style->crossing];
  fprintf(out, "#define SECOND_FAMILY ivec2(%d, %d)\n", families[0], families[1]);
  fprintf(out, "#define THIRD_FAMILY ivec2(%d, %d)\n", families[2], families[3]);
  define_int(out, "LAYERS", style->layers);
  define_float(out, "SPACING_PX", style->spacing_mm * px_per_mm);
  define_float(out, "NEEDLE_PX", style->needle_mm * px_per_mm);
  define_float(out, "STROKE_PX", style->stroke_mm * px_per_mm);
  define_float(out, "OUTLINE_PX", style->outline_mm * px_per_mm);
  define_float(out, "HALO_PX", style->halo_mm * px_per_mm);
  define_float(out, "FIRST_LAYER", style->layer_tone);
  define_float(out, "CROSS_STROKE", style->cross_stroke);
  define_float(out, "BUNDLES", style->bundles);
  define_float(out, "FLICKS", style->flicks);
  define_float(out, "CRAYON", style->crayon);
  define_float(out, "THINNING", style->thinning);
  define_float(out, "IRREGULARITY", style->irregularity * 0.54);
  define_float(out, "BREAKS", style->breaks);
  define_float(out, "TAPER", style->taper);
  define_float(out, "SWELL", style->swell);
  define_float(out, "PRESSURE", style->pressure);
  define_float(out, "WOBBLE", style->wobble);
  define_float(out, "BITE", style->bite);
  define_float(out, "MASONRY", style->masonry);
  define_float(out, "MOTTLE", style->mottle);
  define_float(out, "CONTRAST", style->contrast);
  define_float(out, "SHADOWS", style->shadows);
  define_float(out, "OCCLUSION", style->occlusion);
}

static void define_vector(FILE *out, const char *name, Double3 value) {
  fprintf(out, "#define %s (vec3(%.0f, %.0f, %.0f) / 65536.)\n", name, value.x * 65536, value.y * 65536,
          value.z * 65536);
}

static Double3 color_of(const uint8_t color[3]) {
  return double3_scale(double3(color[0], color[1], color[2]), 1.0 / 255);
}

static void define_map(FILE *out, const Style *style) {
  define_int(out, "BY_SLOPE", style->shading == SHADING_SLOPE);
  define_float(out, "LEAST_SLOPE", sin(style->steepness * M_PI / 180));
  define_vector(out, "MAP_UP", style->up);
  define_float(out, "MAP_WASHES", style->washes);
  define_vector(out, "LAND_WASH", color_of(style->land));
  define_vector(out, "WATER_WASH", color_of(style->water));
  define_vector(out, "SHADOW_WASH", color_of(style->shade));
}

static void define_sheet(FILE *out, const Setup *setup) {
  const ImageSettings *image = &setup->scene->image;
  const Sheet *sheet = &setup->sheet;
  bool inked = setup->options.pass == PASS_INK;
  double margin_mm = fmin(sheet->inked.left, sheet->inked.top) / sheet->px_per_mm;
  define_float(out, "PX_PER_MM", sheet->px_per_mm);
  define_float(out, "LEAST_LINE_PX", image->min_line_mm * sheet->px_per_mm);
  define_float(out, "LEAST_GAP_PX", image->min_gap_mm * sheet->px_per_mm);
  define_float(out, "MOST_INK", image->max_ink);
  define_int(out, "BORDER", inked && image->border);
  define_float(out, "PLATE_MARK_MM", inked && image->plate_mark ? fmin(PLATE_MARK_MM, margin_mm / 2) : 0);
  define_float(out, "PLATE_TONE", inked && setup->options.grain ? setup->scene->style.plate_tone : 0);
  define_float(out, "GRAIN", inked && setup->options.grain ? setup->scene->style.grain : 0);
}

int setup_outline_reach(const Setup *setup) {
  const Style *style = &setup->scene->style;
  double reach_mm = style->outline_mm * 1.5 + style->halo_mm * 1.25 + setup->scene->image.min_line_mm;
  if (setup->scene->cubism.used) reach_mm = fmax(reach_mm, setup->scene->cubism.border_mm);
  return (int)ceil(reach_mm * setup->sheet.px_per_mm + 0.01);
}

char *setup_defines(const Setup *setup, bool ruled_by_mesh) {
  char *text = NULL;
  size_t length;
  FILE *out = open_memstream(&text, &length);
  define_layout(out);
  define_style(out, &setup->scene->style, setup->sheet.px_per_mm);
  define_map(out, &setup->scene->style);
  define_sheet(out, setup);
  define_int(out, "RULED_BY_MESH", ruled_by_mesh);
  define_int(out, "PASS", (int)setup->options.pass);
  define_int(out, "PARALLEL", setup->parallel);
  define_int(out, "CUBISM", setup->scene->cubism.used);
  define_float(out, "CELL_BORDER_PX",
               setup->scene->cubism.used ? setup->scene->cubism.border_mm * setup->sheet.px_per_mm : 0);
  define_int(out, "OPEN_CUTS", setup_has_open_cuts(setup));
  define_int(out, "WASHED", setup->washed);
  define_int(out, "OUTLINE_REACH", setup_outline_reach(setup));
  define_int(out, "LAMP_COUNT", setup->scene->lights.count);
  define_int(out, "PROPS_ONLY", setup->scene->world.extent == EXTENT_NONE);
  define_float(out, "CUBE_M", setup->cube_m);
  fclose(out);
  return text;
}
