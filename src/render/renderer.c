#include "render/renderer.h"

#include <omp.h>
#include <string.h>

#include "render/context.h"
#include "render/exposure.h"
#include "render/lighting.h"
#include "render/passes.h"
#include "render/scale_bar.h"

const char *const STAGE_NAMES[STAGE_COUNT] = {"halls", "light", "surface", "hatch", "ink", "read"};

// How many drawings are made while a shutter is open.
static const int INSTANTS[] = {[QUALITY_DRAFT] = 3, [QUALITY_STANDARD] = 8, [QUALITY_FINE] = 16};

static const double DRAFT_SPACING_PX = 2.7; // any closer, and lines begin to run together
enum { APRON_LIMIT = 768 };
enum { RIM = 4 }; // pixels that a coarser drawing needs beyond its tile, to be enlarged

// A tile is drawn in one part or in several, which are summed in an exposure.
typedef struct {
  Rect tile;
  TilePixels pixels;
  View view;
  Exposure exposure; // unused, and all zero, when the tile is one part at its own scale
  int samples;       // that the exposure will hold for each pixel
  Rect area;         // in the pixels of Setup.sheet; empty for no part
  bool last;         // of its tile
} Part;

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
  Part pending; // sent to OpenGL, and not yet fetched
  RenderStats stats;
  double stage_start;
};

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
  renderer->cast = cast_create(scene, props, options.quality == QUALITY_DRAFT);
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
  exposure_destroy(&renderer->pending.exposure);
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

// Where a tile's first pixel lies in a coarser drawing, and how far it is to the next.
static Enlargement enlargement_of(const Renderer *renderer, Rect tile) {
  const Sheet *drawn = &renderer->setup.sheet, *wanted = &renderer->setup.scene->image.sheet;
  double across = (double)drawn->width / wanted->width, down = (double)drawn->height / wanted->height;
  return (Enlargement){{(tile.x + 0.5) * across - 0.5, (tile.y + 0.5) * down - 0.5}, {across, down}};
}

static void copy_pixels(TilePixels to, TilePixels from, Rect size) {
  for (size_t y = 0; y < (size_t)size.height; y++) {
    size_t row = y * (size_t)to.stride, source = y * (size_t)from.stride;
    memcpy(to.ink + row, from.ink + source, (size_t)size.width);
    if (from.wash) memcpy(to.wash + 3 * row, from.wash + 3 * source, 3 * (size_t)size.width);
  }
}

static void add_drawing(const Renderer *renderer, Part *part, TilePixels drawing) {
  Rect area = part->area, tile = part->tile;
  int scale = (int)renderer->scale;
  if (!part->exposure.ink)
    copy_pixels(part->pixels, drawing, tile);
  else if (renderer->scale < 1)
    exposure_add_enlarged(&part->exposure, enlargement_of(renderer, tile), drawing);
  else
    exposure_add(
        &part->exposure,
        (Rect){area.x / scale - tile.x, area.y / scale - tile.y, area.width / scale, area.height / scale},
        scale, drawing);
}

static void read_pending(Renderer *renderer) {
  Rect area = renderer->pending.area;
  if (area.width)
    passes_read(&renderer->passes, (Rect){renderer->apron, renderer->apron, area.width, area.height});
  end_stage(renderer, STAGE_READ);
}

static void deliver_pending(Renderer *renderer) {
  const Scene *scene = renderer->setup.scene;
  Part *part = &renderer->pending;
  if (!part->area.width) return;
  TilePixels drawing = passes_map(&renderer->passes);
  if (drawing.ink) add_drawing(renderer, part, drawing);
  passes_unmap();
  if (part->last && part->exposure.ink) exposure_end(&part->exposure, part->samples, part->pixels);
  if (part->last && scene->camera.scale_bar && renderer->setup.options.pass == PASS_INK)
    scale_bar_draw(scene, &part->view, part->tile, part->pixels);
  *part = (Part){0};
  end_stage(renderer, STAGE_READ);
}

// The part before is fetched in the gaps, so that neither this thread nor OpenGL waits long for the other.
static void draw_part(Renderer *renderer, const Moment *moment, Part part) {
  int apron = renderer->apron;
  Rect area = {part.area.x - apron, part.area.y - apron, whole_strips(part.area.width) + 2 * apron,
               part.area.height + 2 * apron};
  renderer->stage_start = omp_get_wtime();

  lighting_aim(&renderer->lighting, &renderer->halls, renderer->cast.props, moment->light);
  cast_gather(&renderer->cast, &renderer->halls, moment, &renderer->setup.sheet, area);
  end_stage(renderer, STAGE_HALLS);
  passes_surface(&renderer->passes, &renderer->cast);
  end_stage(renderer, STAGE_SURFACE);
  lighting_update(&renderer->lighting, &renderer->halls, &renderer->cast);
  end_stage(renderer, STAGE_LIGHT);
  read_pending(renderer);
  passes_hatch(&renderer->passes, &renderer->cast.facets, renderer->lighting.to_cubes);
  end_stage(renderer, STAGE_HATCH);
  passes_ink(&renderer->passes);
  end_stage(renderer, STAGE_INK);
  deliver_pending(renderer);

  renderer->pending = part;
  renderer->stats.halls_drawn += renderer->cast.sightings.count;
  halls_forget(&renderer->halls);
}

static void draw_coarser(Renderer *renderer, const Moment *moment, Part part) {
  Enlargement from = enlargement_of(renderer, part.tile);
  part.area =
      (Rect){(int)floor(from.start[0]), (int)floor(from.start[1]),
             (int)(part.tile.width * renderer->scale) + RIM, (int)(part.tile.height * renderer->scale) + RIM};
  draw_part(renderer, moment, part);
}

static void draw_in_parts(Renderer *renderer, const Moment *moment, Part part) {
  int scale = (int)renderer->scale;
  Rect all = {part.tile.x * scale, part.tile.y * scale, part.tile.width * scale, part.tile.height * scale},
       most = renderer->largest;
  for (int y = 0; y < all.height; y += most.height)
    for (int x = 0; x < all.width; x += most.width) {
      part.area = (Rect){all.x + x, all.y + y, int_min(most.width, all.width - x),
                         int_min(most.height, all.height - y)};
      draw_part(renderer, moment, part);
    }
}

bool renderer_start(Renderer *renderer, int frame, Rect tile, TilePixels pixels, Error *error) {
  const Scene *scene = renderer->setup.scene;
  int instants = scene->shutter > 0 && scene->frame_count > 1 ? INSTANTS[renderer->setup.options.quality] : 1;
  if (!renderer->setup.washed) pixels.wash = NULL;
  Part part = {tile, pixels, scene_moment(scene, frame).view,
               .samples = instants * (int)ceil(renderer->scale * renderer->scale)};
  if (instants > 1 || renderer->scale != 1)
    part.exposure = exposure_begin(tile.width, tile.height, renderer->setup.washed);
  for (int instant = 0; instant < instants; instant++) {
    Moment moment = scene_moment(scene, frame + scene->shutter * ((instant + 0.5) / instants - 0.5));
    (renderer->scale < 1 ? draw_coarser : draw_in_parts)(renderer, &moment, part);
  }
  renderer->pending.last = true;
  return context_check(error);
}

bool renderer_finish(Renderer *renderer, Error *error) {
  renderer->stage_start = omp_get_wtime();
  read_pending(renderer);
  deliver_pending(renderer);
  return context_check(error);
}

bool renderer_draw(Renderer *renderer, int frame, Rect tile, TilePixels pixels, Error *error) {
  return renderer_start(renderer, frame, tile, pixels, error) && renderer_finish(renderer, error);
}

RenderStats renderer_stats(const Renderer *renderer) {
  RenderStats stats = renderer->stats;
  stats.halls_planned = renderer->halls.planned;
  stats.halls_built = renderer->halls.dressed;
  stats.triangles = renderer->cast.triangles;
  return stats;
}
