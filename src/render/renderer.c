#include "render/renderer.h"

#include <omp.h>

#include "render/context.h"
#include "render/exposure.h"
#include "render/lighting.h"
#include "render/passes.h"
#include "render/scale_bar.h"

const char *const STAGE_NAMES[STAGE_COUNT] = {"halls", "light", "surface", "hatch", "ink", "read"};

static const struct {
  int supersampling;
  float detail; // see Cast.detail
  int instants; // while a shutter is open
} QUALITIES[] = {[QUALITY_DRAFT] = {1, 0.5F, 3}, [QUALITY_STANDARD] = {1, 1, 8}, [QUALITY_FINE] = {2, 1, 16}};

struct Renderer {
  Context context;
  Setup setup;
  int apron;     // pixels drawn round each part and thrown away, so that outlines cross its borders
  int part_size; // the most pixels a side that are drawn at once
  Halls halls;
  Cast cast;
  Lighting lighting;
  Passes passes;
  RenderStats stats;
  double stage_start;
};

static int whole_strips(int pixels) { return (pixels + STRIP - 1) / STRIP * STRIP; }

static SheetArea area_scaled(SheetArea area, int scale) {
  return (SheetArea){area.left * scale, area.top * scale, area.right * scale, area.bottom * scale};
}

static Sheet sheet_supersampled(const Sheet *sheet, int scale) {
  return (Sheet){.width = sheet->width * scale,
                 .height = sheet->height * scale,
                 .px_per_mm = sheet->px_per_mm * scale,
                 .picture = area_scaled(sheet->picture, scale),
                 .inked = area_scaled(sheet->inked, scale)};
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
  int scale = QUALITIES[options.quality].supersampling;
  renderer->halls.scene = scene;
  renderer->cast = cast_create(scene, props, QUALITIES[options.quality].detail);
  renderer->lighting = lighting_create(scene, props);
  renderer->setup = (Setup){
      .scene = scene,
      .options = options,
      .sheet = sheet_supersampled(&scene->image.sheet, scale),
      .parallel = scene_moment(scene, 0).view.parallel,
      .washed = renderer_has_wash(scene, props, options),
      .cube_m = renderer->lighting.cube_m,
  };
  renderer->apron = whole_strips(setup_outline_reach(&renderer->setup) + 1);
  renderer->part_size = (options.tile_size + scale - 1) / scale * scale;
  int width = whole_strips(int_min(renderer->part_size, renderer->setup.sheet.width)) + 2 * renderer->apron;
  int height = int_min(renderer->part_size, renderer->setup.sheet.height) + 2 * renderer->apron;
  if (passes_create(&renderer->passes, &renderer->setup, width, height, error) && context_check(error))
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

  cast_gather(&renderer->cast, &renderer->halls, moment, &renderer->setup.sheet, area);
  end_stage(renderer, STAGE_HALLS);
  lighting_update(&renderer->lighting, &renderer->halls, &renderer->cast, moment->light);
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

static void expose_instant(Renderer *renderer, const Moment *moment, Rect tile, Exposure *exposure) {
  int scale = QUALITIES[renderer->setup.options.quality].supersampling, step = renderer->part_size / scale;
  int stride = int_min(step, tile.width) * scale;
  size_t size = (size_t)stride * (size_t)(int_min(step, tile.height) * scale);
  TilePixels drawing = {memory_new(size, 1), exposure->washed ? memory_new(size, 3) : NULL, stride};
  for (int y = 0; y < tile.height; y += step)
    for (int x = 0; x < tile.width; x += step) {
      Rect part = {x, y, int_min(step, tile.width - x), int_min(step, tile.height - y)};
      draw_part(renderer, moment,
                (Rect){(tile.x + x) * scale, (tile.y + y) * scale, part.width * scale, part.height * scale},
                drawing);
      exposure_add(exposure, part, scale, drawing);
    }
  free(drawing.ink);
  free(drawing.wash);
}

static void draw_exposed(Renderer *renderer, int frame, int instants, Rect tile, TilePixels pixels) {
  const Scene *scene = renderer->setup.scene;
  int scale = QUALITIES[renderer->setup.options.quality].supersampling;
  Exposure exposure = exposure_begin(tile.width, tile.height, renderer->setup.washed);
  for (int instant = 0; instant < instants; instant++) {
    Moment moment = scene_moment(scene, frame + scene->shutter * ((instant + 0.5) / instants - 0.5));
    expose_instant(renderer, &moment, tile, &exposure);
  }
  exposure_end(&exposure, instants * scale * scale, pixels);
}

bool renderer_draw(Renderer *renderer, int frame, Rect tile, TilePixels pixels, Error *error) {
  const Scene *scene = renderer->setup.scene;
  RenderOptions options = renderer->setup.options;
  Moment moment = scene_moment(scene, frame);
  int instants = scene->shutter > 0 && scene->frame_count > 1 ? QUALITIES[options.quality].instants : 1;
  if (!renderer->setup.washed) pixels.wash = NULL;
  if (instants > 1 || QUALITIES[options.quality].supersampling > 1)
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
