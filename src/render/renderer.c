#include "render/renderer.h"

#include <omp.h>

#include "render/context.h"
#include "render/exposure.h"
#include "render/lighting.h"
#include "render/passes.h"
#include "render/scale_bar.h"

const char *const STAGE_NAMES[STAGE_COUNT] = {"halls", "light", "surface", "hatch", "ink", "read"};

// How many drawings are made while a shutter is open.
static const int INSTANTS[] = {[QUALITY_DRAFT] = 3, [QUALITY_STANDARD] = 8, [QUALITY_FINE] = 16};

static const double DRAFT_SPACING_PX = 3;
enum { APRON_LIMIT = 768 };
enum { RIM = 4 }; // pixels that a coarser drawing needs beyond its tile, to be enlarged

struct Renderer {
  Context context;
  Setup setup;
  int apron;    // pixels drawn round each part and thrown away, so that outlines cross its borders
  double scale; // pixels drawn for each of the picture's, each way
  Rect largest; // part that is drawn at once
  Halls halls;
  Cast cast;
  Lighting lighting;
  Passes passes;
  RenderStats stats;
  double stage_start;
};

static int whole_strips(int pixels) { return (pixels + STRIP - 1) / STRIP * STRIP; }

// A draft takes the fewest pixels that still keep its lines apart.
static double drawing_scale(const Scene *scene, Quality quality) {
  double spacing_px = scene->style.spacing_mm * scene->image.sheet.px_per_mm;
  if (quality == QUALITY_DRAFT)
    return fmin(fmax(DRAFT_SPACING_PX / spacing_px, 0.25), spacing_px < DRAFT_SPACING_PX ? 1 : 0.75);
  return quality == QUALITY_FINE ? 2 : 1;
}

// A finer drawing is made in parts, so that it needs no more memory than a standard one.
static int largest_part(int sheet_size, int tile_size, double scale) {
  int tile = int_min(sheet_size, tile_size);
  return scale < 1 ? (int)(tile * scale) + RIM : (int)(ceil(tile / scale) * scale);
}

bool renderer_has_wash(const Scene *scene, const Props *props, RenderOptions options) {
  bool tinted_cells = scene->cubism.used && scene->cubism.tint > 0;
  return options.pass == PASS_NORMAL ||
         (options.pass == PASS_INK && (props->washed || tinted_cells || scene->style.washes > 0));
}

Renderer *renderer_create(Device *device, const Scene *scene, const Props *props, RenderOptions options,
                          Error *error) {
  Renderer *renderer = memory_new(1, sizeof *renderer);
  if (!context_create(&renderer->context, device, error)) {
    free(renderer);
    return NULL;
  }
  const Sheet *sheet = &scene->image.sheet;
  double scale = renderer->scale = drawing_scale(scene, options.quality);
  renderer->halls.scene = scene;
  renderer->cast = cast_create(scene, props);
  renderer->lighting = lighting_create(scene, props);
  renderer->setup = (Setup){
      .scene = scene,
      .options = options,
      .sheet = sheet_scaled(*sheet, scale),
      .parallel = scene_moment(scene, 0).view.parallel,
      .washed = renderer_has_wash(scene, props, options),
      .cube_m = renderer->lighting.cube_m,
  };
  renderer->apron = whole_strips(setup_outline_reach(&renderer->setup) + 1);
  renderer->largest = (Rect){0, 0, largest_part(sheet->width, options.tile_size, scale),
                             largest_part(sheet->height, options.tile_size, scale)};
  int width = whole_strips(renderer->largest.width) + 2 * renderer->apron;
  int height = renderer->largest.height + 2 * renderer->apron;
  bool drawable = renderer->apron <= APRON_LIMIT ||
                  error_set(error, ERROR_INPUT,
                            "an outline with its halo would reach %d pixels, and the limit is %d; use fewer "
                            "pixels, a larger sheet or a smaller style.outline_mm",
                            renderer->apron, APRON_LIMIT);
  if (drawable && passes_create(&renderer->passes, &renderer->setup, width, height, error) &&
      context_check(error))
    return renderer;
  renderer_destroy(renderer);
  return NULL;
}

void renderer_destroy(Renderer *renderer) {
  if (!renderer) return;
  passes_destroy(&renderer->passes);
  lighting_destroy(&renderer->lighting);
  cast_destroy(&renderer->cast);
  halls_destroy(&renderer->halls);
  context_destroy(&renderer->context);
  free(renderer);
}

static void end_stage(Renderer *renderer, Stage stage) {
  if (renderer->setup.options.timed) glFinish();
  double now = omp_get_wtime();
  renderer->stats.seconds[stage] += now - renderer->stage_start;
  renderer->stage_start = now;
}

// `part` is in the pixels of Setup.sheet.
static void draw_part(Renderer *renderer, const Moment *moment, Rect part, TilePixels pixels) {
  int apron = renderer->apron;
  Rect area = {part.x - apron, part.y - apron, whole_strips(part.width) + 2 * apron, part.height + 2 * apron};

  renderer->stage_start = omp_get_wtime();

  lighting_aim(&renderer->lighting, &renderer->halls, renderer->cast.props, moment->light);
  cast_gather(&renderer->cast, &renderer->halls, moment, &renderer->setup.sheet, area);
  end_stage(renderer, STAGE_HALLS);
  lighting_update(&renderer->lighting, &renderer->halls, &renderer->cast);
  end_stage(renderer, STAGE_LIGHT);
  passes_begin(&renderer->passes, &renderer->cast.facets, renderer->lighting.to_cubes);
  passes_surface(&renderer->passes, &renderer->cast);
  end_stage(renderer, STAGE_SURFACE);
  passes_hatch(&renderer->passes);
  end_stage(renderer, STAGE_HATCH);
  passes_ink(&renderer->passes);
  end_stage(renderer, STAGE_INK);
  passes_read(&renderer->passes, part, pixels);
  end_stage(renderer, STAGE_READ);

  renderer->stats.halls_drawn += renderer->cast.sightings.count;
  halls_forget(&renderer->halls);
}

static void expose_coarser(Renderer *renderer, const Moment *moment, Rect tile, Exposure *exposure,
                           TilePixels drawing) {
  const Sheet *drawn = &renderer->setup.sheet, *wanted = &renderer->setup.scene->image.sheet;
  double step[2] = {(double)drawn->width / wanted->width, (double)drawn->height / wanted->height};
  double x = (tile.x + 0.5) * step[0] - 0.5, y = (tile.y + 0.5) * step[1] - 0.5;
  Rect part = {(int)floor(x), (int)floor(y), (int)(tile.width * renderer->scale) + RIM,
               (int)(tile.height * renderer->scale) + RIM};
  draw_part(renderer, moment, part, drawing);
  exposure_add_enlarged(exposure, step, (double[]){x - part.x, y - part.y}, drawing);
}

static void expose_finer(Renderer *renderer, const Moment *moment, Rect tile, Exposure *exposure,
                         TilePixels drawing) {
  int scale = (int)renderer->scale, step = renderer->largest.width / scale,
      rise = renderer->largest.height / scale;
  for (int y = 0; y < tile.height; y += rise)
    for (int x = 0; x < tile.width; x += step) {
      Rect part = {x, y, int_min(step, tile.width - x), int_min(rise, tile.height - y)};
      draw_part(renderer, moment,
                (Rect){(tile.x + x) * scale, (tile.y + y) * scale, part.width * scale, part.height * scale},
                drawing);
      exposure_add(exposure, part, scale, drawing);
    }
}

static void draw_exposed(Renderer *renderer, int frame, int instants, Rect tile, TilePixels pixels) {
  const Scene *scene = renderer->setup.scene;
  size_t size = (size_t)renderer->largest.width * (size_t)renderer->largest.height;
  TilePixels drawing = {memory_new(size, 1), pixels.wash ? memory_new(size, 3) : NULL,
                        renderer->largest.width};
  Exposure exposure = exposure_begin(tile.width, tile.height, renderer->setup.washed);
  for (int instant = 0; instant < instants; instant++) {
    Moment moment = scene_moment(scene, frame + scene->shutter * ((instant + 0.5) / instants - 0.5));
    (renderer->scale < 1 ? expose_coarser : expose_finer)(renderer, &moment, tile, &exposure, drawing);
  }
  exposure_end(&exposure, instants * (int)ceil(renderer->scale * renderer->scale), pixels);
  free(drawing.ink);
  free(drawing.wash);
}

bool renderer_draw(Renderer *renderer, int frame, Rect tile, TilePixels pixels, Error *error) {
  const Scene *scene = renderer->setup.scene;
  RenderOptions options = renderer->setup.options;
  Moment moment = scene_moment(scene, frame);
  int instants = scene->shutter > 0 && scene->frame_count > 1 ? INSTANTS[options.quality] : 1;
  if (!renderer->setup.washed) pixels.wash = NULL;
  if (instants > 1 || renderer->scale != 1)
    draw_exposed(renderer, frame, instants, tile, pixels);
  else
    draw_part(renderer, &moment, tile, pixels);
  if (scene->camera.scale_bar && options.pass == PASS_INK) scale_bar_draw(scene, &moment.view, tile, pixels);
  return context_check(error);
}

RenderStats renderer_stats(const Renderer *renderer) {
  RenderStats stats = renderer->stats;
  stats.halls_planned = renderer->halls.planned;
  stats.halls_built = renderer->halls.dressed;
  stats.triangles = renderer->cast.triangles;
  return stats;
}
