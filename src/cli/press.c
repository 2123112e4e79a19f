// Each drawing thread has a Renderer, and starts the next tile. A row of tiles is a band. Whoever completes
// the band that its picture needs next writes it, with any later ones that were waiting for it. A ring of
// bands bounds the memory, however large the picture or long the film.
#include "cli/press.h"

#include <omp.h>
#include <pthread.h>

#include "cli/interrupt.h"
#include "cli/progress.h"
#include "cli/stamp.h"
#include "image/picture_write.h"

enum {
  GPU_RENDERERS = 3,   // a GPU draws faster than cores compress, so most threads are better spent writing
  STILL_RENDERERS = 2, // each would hold the same halls; llvmpipe's own threads fill any more cores
  THREADS_PER_RENDERER = 4, // a renderer's own thread does about a fifth of llvmpipe's work
  TILES_IN_HAND_PER_THREAD = 2
};

// The tiles that a crop touches, on the grid that is fixed to the sheet.
typedef struct {
  Rect crop; // before any mirror
  Rect area; // of the tiles together
  int size, columns, rows;
} Grid;

typedef struct {
  int frame;
  int rows_written; // of the grid
  PictureWriter *writer;
} Picture;

typedef struct {
  Picture *picture; // NULL while the band is free
  int row, tiles_left;
  uint8_t *ink, *wash;
} Band;

typedef struct {
  const Job *job;
  Grid grid;
  long tile_count;
  int ring_size;
  Band *bands;
  Picture *pictures;

  pthread_mutex_t lock; // of all below, and of the counts in bands and pictures
  pthread_cond_t band_freed;
  long tiles_taken, tiles_drawn, pictures_written;
  Progress progress;
  PressStats *stats;
  Error *error;
} Press;

static Grid grid_of(const Job *job) {
  const Sheet *sheet = &job->input.scene.image.sheet;
  int size = job->options.tile_size;
  Rect crop = job->crop;
  if (job->tint.mirror) crop.x = sheet->width - crop.x - crop.width;
  Rect area = {.x = crop.x / size * size, .y = crop.y / size * size};
  int columns = (crop.x + crop.width - area.x + size - 1) / size;
  int rows = (crop.y + crop.height - area.y + size - 1) / size;
  area.width = int_min(columns * size, sheet->width - area.x);
  area.height = int_min(rows * size, sheet->height - area.y);
  return (Grid){crop, area, size, columns, rows};
}

static Rect grid_tile(const Grid *grid, int column, int row) {
  int x = column * grid->size;
  int y = row * grid->size;
  return (Rect){grid->area.x + x, grid->area.y + y, int_min(grid->size, grid->area.width - x),
                int_min(grid->size, grid->area.height - y)};
}

static long tile_count(const Job *job) {
  Grid grid = grid_of(job);
  return (long)grid.columns * grid.rows * job->frames.count;
}

static int renderers_for(const Job *job, const DeviceInfo *device) {
  int count = (omp_get_max_threads() + THREADS_PER_RENDERER - 1) / THREADS_PER_RENDERER;
  if (job->frames.count == 1) count = int_min(count, STILL_RENDERERS);
  if (!device->software) count = int_min(count, GPU_RENDERERS);
  return (int)fmin(count, (double)tile_count(job));
}

static void fail(Press *press, const Error *error) {
  pthread_mutex_lock(&press->lock);
  if (press->error->kind == ERROR_NONE) *press->error = *error;
  pthread_cond_broadcast(&press->band_freed);
  pthread_mutex_unlock(&press->lock);
}

static void show_progress(Press *press) {
  progress_update(&press->progress,
                  press->job->frames.count > 1 ? press->pictures_written : press->tiles_drawn);
}

static Band *band_numbered(const Press *press, long number) {
  return &press->bands[number % press->ring_size];
}

static bool is_due(const Band *band) {
  return band->picture && band->tiles_left == 0 && band->row == band->picture->rows_written;
}

static bool open_picture(const Job *job, Picture *picture, Error *error) {
  if (!interrupt_hold(error)) return false;
  char *path = pattern_name(&job->names, picture->frame);
  char *note = stamp_note(job->stamp, picture->frame);
  PictureFormat format = job->format;
  format.note = note;
  picture->writer = picture_write_open(path, &format, error);
  free(note);
  free(path);
  if (!picture->writer) interrupt_release();
  return picture->writer != NULL;
}

static bool close_picture(Picture *picture, bool keep, Error *error) {
  if (!picture->writer) return false;
  keep = picture_write_close(picture->writer, keep, error);
  picture->writer = NULL;
  interrupt_release();
  return keep;
}

static bool write_band(const Job *job, const Grid *grid, Band *band, Error *error) {
  Picture *picture = band->picture;
  if (band->row == 0 && !open_picture(job, picture, error)) return false;
  Rect crop = grid->crop;
  Rect tile = grid_tile(grid, 0, band->row);
  for (int y = int_max(tile.y, crop.y); y < int_min(tile.y + tile.height, crop.y + crop.height); y++) {
    size_t start = (size_t)(y - tile.y) * (size_t)grid->area.width + (size_t)(crop.x - tile.x);
    tint_row(&job->tint, band->ink + start, band->wash ? band->wash + 3 * start : NULL, crop.width,
             picture_write_row(picture->writer));
    if (!picture_write_advance(picture->writer, error) || !interrupt_check(error)) return false;
  }
  return band->row + 1 < grid->rows || close_picture(picture, true, error);
}

// Frees a band that has been written, and gives the next of its picture if that is due.
static Band *retire_band(Press *press, Band *band, double seconds) {
  pthread_mutex_lock(&press->lock);
  Picture *picture = band->picture;
  band->picture = NULL;
  if (++picture->rows_written == press->grid.rows) press->pictures_written++;
  press->stats->write_s += seconds;
  show_progress(press);
  Band *next = band_numbered(press, band - press->bands + 1);
  if (next->picture != picture || !is_due(next)) next = NULL;
  pthread_cond_broadcast(&press->band_freed);
  pthread_mutex_unlock(&press->lock);
  return next;
}

static void write_bands(Press *press, Band *band) {
  while (band) {
    Error error;
    double start = omp_get_wtime();
    if (!write_band(press->job, &press->grid, band, &error)) {
      fail(press, &error);
      return;
    }
    band = retire_band(press, band, omp_get_wtime() - start);
  }
}

static void start_band(Press *press, Band *band, long number) {
  long picture = number / press->grid.rows;
  band->picture = &press->pictures[picture % press->ring_size];
  band->row = (int)(number % press->grid.rows);
  band->tiles_left = press->grid.columns;
  if (band->row == 0) *band->picture = (Picture){.frame = press->job->frames.items[picture]};
}

// Gives the next tile's band, or NULL when the work is over, or when there is no room and we may not wait.
static Band *take_tile(Press *press, bool may_wait, int *column) {
  Band *taken = NULL;
  pthread_mutex_lock(&press->lock);
  while (press->tiles_taken < press->tile_count && press->error->kind == ERROR_NONE) {
    long number = press->tiles_taken / press->grid.columns;
    Band *band = band_numbered(press, number);
    *column = (int)(press->tiles_taken % press->grid.columns);
    if (*column == 0 && band->picture) {
      if (!may_wait) break;
      pthread_cond_wait(&press->band_freed, &press->lock);
      continue;
    }
    if (*column == 0) start_band(press, band, number);
    press->tiles_taken++;
    taken = band;
    break;
  }
  pthread_mutex_unlock(&press->lock);
  return taken;
}

// True if its band is now due to be written.
static bool finish_tile(Press *press, Band *band) {
  pthread_mutex_lock(&press->lock);
  band->tiles_left--;
  press->tiles_drawn++;
  show_progress(press);
  bool due = is_due(band);
  pthread_mutex_unlock(&press->lock);
  return due;
}

static bool start_tile(const Grid *grid, Renderer *renderer, const Band *band, int column, Error *error) {
  size_t start = (size_t)column * (size_t)grid->size;
  TilePixels pixels = {band->ink + start, band->wash ? band->wash + 3 * start : NULL, grid->area.width};
  bool ok = false;
  // In a task of its own, so that waiting for its halls is not also waiting for our writing.
#pragma omp task if (false) shared(ok)
  ok = renderer_start(renderer, band->picture->frame, grid_tile(grid, column, band->row), pixels, error);
  return ok && interrupt_check(error);
}

static void add_stats(Press *press, RenderStats stats) {
  pthread_mutex_lock(&press->lock);
  RenderStats *sum = &press->stats->render;
  for (int stage = 0; stage < STAGE_COUNT; stage++) sum->seconds[stage] += stats.seconds[stage];
  sum->halls_planned += stats.halls_planned;
  sum->halls_built += stats.halls_built;
  sum->halls_drawn += stats.halls_drawn;
  sum->triangles += stats.triangles;
  pthread_mutex_unlock(&press->lock);
}

static void draw_tiles(Press *press, Device *device) {
  const Job *job = press->job;
  bool spare_threads = omp_get_num_threads() > press->stats->renderers;
  Error error;
  Renderer *renderer = renderer_create(device, &job->input.scene, &job->props, job->options, &error);
  bool ok = renderer != NULL;
  // A tile is in hand until the next is started. Room for that one may depend on it, so we cannot wait then.
  for (Band *in_hand = NULL, *next = NULL; ok; in_hand = next) {
    int column = 0;
    next = take_tile(press, !in_hand, &column);
    if (!next && !in_hand) break;
    ok = next ? start_tile(&press->grid, renderer, next, column, &error) : renderer_finish(renderer, &error);
    if (!ok || !in_hand || !finish_tile(press, in_hand)) continue;
#pragma omp task if (spare_threads)
    write_bands(press, in_hand);
  }
  if (!ok) fail(press, &error);
  if (!renderer) return;
  add_stats(press, renderer_stats(renderer));
  renderer_destroy(renderer);
}

static void make_ring(Press *press) {
  const Job *job = press->job;
  const Grid *grid = &press->grid;
  int busy = job->frames.count > 1 ? press->stats->threads : press->stats->renderers;
  int wanted = 2 + (TILES_IN_HAND_PER_THREAD * busy - 1) / grid->columns;
  press->ring_size = (int)fmin(wanted, (double)grid->rows * job->frames.count);
  press->bands = memory_new((size_t)press->ring_size, sizeof *press->bands);
  press->pictures = memory_new((size_t)press->ring_size, sizeof *press->pictures);
  size_t pixels = (size_t)grid->area.width * (size_t)grid_tile(grid, 0, 0).height;
  for (int i = 0; i < press->ring_size; i++) {
    press->bands[i].ink = memory_new(pixels, 1);
    if (renderer_has_wash(&job->input.scene, &job->props, job->options))
      press->bands[i].wash = memory_new(pixels, 3);
  }
}

static void destroy_ring(Press *press) {
  for (int i = 0; i < press->ring_size; i++) {
    close_picture(&press->pictures[i], false, NULL);
    free(press->bands[i].ink);
    free(press->bands[i].wash);
  }
  free(press->pictures);
  free(press->bands);
}

bool press_run(const Job *job, Device *device, PressStats *stats, Error *error) {
  *error = (Error){0};
  Press press = {job,
                 grid_of(job),
                 tile_count(job),
                 .lock = PTHREAD_MUTEX_INITIALIZER,
                 .band_freed = PTHREAD_COND_INITIALIZER,
                 .stats = stats,
                 .error = error};
  *stats =
      (PressStats){.renderers = renderers_for(job, device_info(device)), .threads = omp_get_max_threads()};
  press.progress = job->frames.count > 1 ? progress_start("frames", job->frames.count, job->quiet)
                                         : progress_start("tiles", press.tile_count, job->quiet);
  make_ring(&press);
  // The other threads go straight to the barrier, where they take tasks: halls to make and bands to write.
  // OpenMP lets idle threads sleep only when they outnumber the CPUs. Spinning, they would slow llvmpipe's.
#pragma omp parallel num_threads(stats->threads + (stats->threads > 1))
  if (omp_get_thread_num() < stats->renderers) draw_tiles(&press, device);
  progress_stop(&press.progress);
  destroy_ring(&press);
  stats->elapsed_s = omp_get_wtime() - press.progress.start_s;
  return error->kind == ERROR_NONE;
}
