#include <omp.h>
#include <string.h>
#include <strings.h>

#include "cli/destination.h"
#include "cli/film.h"
#include "cli/order.h"
#include "cli/report.h"
#include "cli/scene_file.h"
#include "cli/stamp.h"
#include "cli/stats.h"
#include "cli/storyboard.h"

enum { SMALLEST_TILE = 16, MOST_THREADS = 1024, MOST_SHARDS = 1000000 };

static bool read_crop(const Option *option, const char *text, void *target, Error *error) {
  (void)option;
  double numbers[4] = {0};
  const char *unit = option_scan(text, "x++", numbers);
  bool in_mm = unit && strcmp(unit, "mm") == 0;
  bool ok = unit && (in_mm || !*unit);
  for (int i = 0; i < COUNT_OF(numbers); i++)
    ok &= numbers[i] >= 0 && (in_mm || numbers[i] == floor(numbers[i]));
  *(Crop *)target = (Crop){text, numbers[0], numbers[1], numbers[2], numbers[3], in_mm};
  return ok || error_set(error, ERROR_INPUT, "expected whole pixels like 800x600+40+20, or 80x60+10+10mm");
}

static bool read_shard(const Option *option, const char *text, void *target, Error *error) {
  int *shard = target;
  return option_ints(option, text, "/", shard, error) &&
         (shard[0] <= shard[1] || error_set(error, ERROR_INPUT, "the shards are 1 to %d", shard[1]));
}

static bool read_device(const Option *option, const char *text, void *target, Error *error) {
  int *device = target;
  *device = strcasecmp(text, "gpu") == 0 ? DEVICE_GPU : DEVICE_CPU;
  return *device == DEVICE_GPU || strcasecmp(text, "cpu") == 0 || option_int(option, text, device, error) ||
         error_set(error, ERROR_INPUT, "expected gpu, cpu or a number from relativity devices");
}

static const Option OPTIONS[] = {
    {"frames", "LIST", "which frames, as in 0-99:2,120", READ(option_text, Order, frames)},
    {"shard", "I/N", "only the I-th, from 1, of N runs of those frames", READ(read_shard, Order, shard),
     .low = 1, .high = MOST_SHARDS},
    {"resume", NULL, "keep the frames that are whole and up to date", READ(option_flag, Order, resume)},
    {"quality", QUALITY_WORDS, "how finely edges are sampled", READ(option_choice, Order, quality)},
    {"pass", PASS_WORDS, "draw one stage of the picture", READ(option_choice, Order, pass)},
    {"scale", "FACTOR", "a proof: the same drawing in fewer pixels", READ(option_number, Order, scale),
     .low = 0.001, .high = 1},
    {"crop", "WxH+X+Y[mm]", "only this part, in pixels or in millimetres", READ(read_crop, Order, crop)},
    {"tile", "N", "draw in tiles of N pixels a side", READ(option_int, Order, tile), .low = SMALLEST_TILE,
     .high = RENDER_TILE_LIMIT},
    {"threads", "N", "instead of all the CPUs granted", READ(option_int, Order, threads), .low = 1,
     .high = MOST_THREADS},
    {"device", "N|gpu|cpu", "instead of the best that works", READ(read_device, Order, device), .low = 0,
     .high = DEVICE_LIMIT - 1},
    {"stats", "FILE", "write each stage's time, and counts, as JSON; - prints them",
     READ(option_text, Order, stats)},
    {"sheet", NULL, "draw a storyboard of the frames on one page", READ(option_flag, Order, sheet)},
    {"dry-run", NULL, "check the scene and the options, and draw nothing", READ(option_flag, Order, dry_run)},
    {"quiet", NULL, "print only warnings and errors", READ(option_flag, Order, quiet), .letter = 'q'},
    {0}};

static const char *plural(int count) { return count == 1 ? "" : "s"; }

// A dry run has no device.
static void announce(const Job *job, const DeviceInfo *device) {
  if (job->quiet) return;
  int count = job->frames.count;
  char *name = count == 1 ? pattern_name(&job->names, frames_first(&job->frames)) : pattern_show(&job->names);
  char *quality = option_word(QUALITY_WORDS, (int)job->options.quality);
  int threads = omp_get_max_threads();
  report_status("%s %d frame%s of %dx%d to %s%s%s, %s quality, %d thread%s",
                device ? "Rendering" : "Would render", count, plural(count), job->format.width,
                job->format.height, name, device ? " on " : "", device ? device->renderer : "", quality,
                threads, plural(threads));
  free(quality);
  free(name);
}

static bool make_pictures(const Call *call, Job *job, Device *device, Error *error) {
  const Order *order = call->options;
  int ordered = job->frames.count;
  job->stamp = stamp_create(job, device_info(device));
  if (!destination_prepare(job, order->resume, call->force, error)) return false;
  int kept = ordered - job->frames.count;
  if (kept > 0 && !job->quiet) report_status("Keeping %d frame%s already made", kept, plural(kept));
  announce(job, device_info(device));
  destination_warn_of_leftovers(job);
  PressStats stats = {0};
  if (job->frames.count > 0 && !press_run(job, device, &stats, error)) return false;
  if (!job->quiet && job->frames.count > 1)
    report_status("Done in %.1f s, %.3f s a frame", stats.elapsed_s, stats.elapsed_s / job->frames.count);
  else if (!job->quiet)
    report_status("Done in %.1f s", stats.elapsed_s);
  return !order->stats || stats_write(order->stats, job, device_info(device), &stats, error);
}

static bool render(const Call *call, Job *job, Error *error) {
  const Order *order = call->options;
  if (order->stats && call->output && strcmp(order->stats, call->output) == 0)
    return error_set(error, ERROR_INPUT, "--stats and -o both name %s", call->output);
  if (order->stats && !stats_check(order->stats, call->force, error)) return false;
  scene_file_warn_of_stone(&job->input.scene, &job->props, job->frames.items, job->frames.count);
  if (order->dry_run) {
    announce(job, NULL);
    return true;
  }
  Device *device = device_open(order->device, error);
  if (!device) return false;
  bool ok = make_pictures(call, job, device, error);
  device_close(device);
  return ok;
}

static bool render_film(const Call *call, Job *job, Error *error) {
  const Order *order = call->options;
  if (order->shard[1] > 1)
    return error_set(error, ERROR_INPUT,
                     "a shard cannot make the film; render to NAME_####.png, then run encode");
  if (job->input.scene.frame_count == 1)
    report_warning("the scene is a still, so the film has one frame; relativity tour makes a path");
  Frames all = {0}; // resuming takes frames out of the job
  array_each (frame, &job->frames) array_push(&all, *frame);
  Film film = {call->output, &job->names, &all, job->input.scene.fps, job->format.kind == PIXELS_RGBA,
               job->quiet};
  bool ok = film_check(&film, call->force, error) && render(call, job, error) &&
            (order->dry_run || film_encode(&film, error));
  array_free(&all);
  return ok;
}

static bool run(Call *call, Error *error) {
  const Order *order = call->options;
  if (order->threads) omp_set_num_threads(order->threads);
  if (order->sheet) return storyboard_write(call, error);
  Job job;
  bool film = call->output && film_is_named(call->output);
  bool ok =
      order_plan(call, &job, error) && (film ? render_film(call, &job, error) : render(call, &job, error));
  job_destroy(&job);
  return ok;
}

const Command command_render = {
    .name = "render",
    .operands = "[SCENE]",
    .most_operands = 1,
    .summary = "Draw a scene as a picture, a sequence or a film",
    .description =
        "SCENE is a scene file, or a picture made by render, which is then made again. With --seed "
        "alone, a view of those halls is found.\n"
        "The output is a .png or a .tif, with #### or %04d for the frame's number; a film (" FILM_EXTENSIONS
        "), whose frames are kept beside it; or a folder. The default is out/.",
    .examples = "relativity render --seed 1953\n"
                "relativity render scenes/flythrough.json -o out/fly_####.png --frames 0-47 --resume\n"
                "relativity render scenes/flythrough.json -o out/fly.mp4\n"
                "relativity render out/fly_0012.png --set style.preset=woodcut --size 3840x2160 -o big.tif\n",
    .takes = TAKES_OUTPUT | TAKES_SCENE | TAKES_ASSETS,
    .options = OPTIONS,
    DEFAULTS(Order, .shard = {1, 1}, .quality = NOT_GIVEN, .pass = NOT_GIVEN, .scale = 1,
             .device = DEVICE_BEST),
    .run = run,
};
