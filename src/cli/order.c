#include "cli/order.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/json.h"
#include "cli/film.h"
#include "image/picture_write.h"

enum { LEAST_DIGITS = 4 };

// What is not given is as the picture had it, when the input is one.
static int choose(int given, const Job *job, const char *key, const char *words, int usual) {
  if (given != NOT_GIVEN) return given;
  const char *word = cJSON_GetStringValue(json_get(json_get(job->input.stamp, "options"), key));
  if (word) option_choice(&(Option){.value = words}, word, &usual, &(Error){0});
  return usual;
}

static bool plan_crop(const Crop *crop, Job *job, Error *error) {
  const Sheet *sheet = &job->input.scene.image.sheet;
  job->crop = (Rect){0, 0, sheet->width, sheet->height};
  if (!crop->text) return true;
  double unit = crop->in_mm ? sheet->px_per_mm : 1;
  double x = round(crop->x * unit), y = round(crop->y * unit);
  double right = round((crop->x + crop->width) * unit), bottom = round((crop->y + crop->height) * unit);
  if (right > sheet->width || bottom > sheet->height)
    return error_set(error, ERROR_INPUT, "--crop %s reaches outside the picture, which is %.6gx%.6g %s",
                     crop->text, sheet->width / unit, sheet->height / unit, crop->in_mm ? "mm" : "pixels");
  if (right <= x || bottom <= y) return error_set(error, ERROR_INPUT, "--crop %s holds no pixel", crop->text);
  job->crop = (Rect){(int)x, (int)y, (int)(right - x), (int)(bottom - y)};
  return true;
}

// One tile where that will do. Of a larger sheet, smaller tiles are as fast and take far less memory.
static int usual_tile(const Sheet *sheet) {
  return int_max(sheet->width, sheet->height) <= RENDER_TILE_DEFAULT ? RENDER_TILE_DEFAULT
                                                                     : RENDER_TILE_DEFAULT / 2;
}

static void plan_pixels(const Order *order, Job *job) {
  const Scene *scene = &job->input.scene;
  Quality quality = (Quality)choose(order->quality, job, "quality", QUALITY_WORDS, QUALITY_STANDARD);
  Pass pass = (Pass)choose(order->pass, job, "pass", PASS_WORDS, PASS_INK);
  job->options = (RenderOptions){.quality = quality,
                                 .pass = pass,
                                 .grain = job_has_grain(scene, pass),
                                 .tile_size = order->tile ? order->tile : usual_tile(&scene->image.sheet),
                                 .timed = order->stats != NULL};
  job->tint = job_tint(scene, &job->props, job->options);
  job->format = (PictureFormat){.width = job->crop.width,
                                .height = job->crop.height,
                                .kind = job->tint.kind,
                                .px_per_mm = scene->image.sheet.px_per_mm};
  tint_palette(&job->tint, job->format.palette);
}

static bool plan_frames(const Order *order, Job *job, Error *error) {
  if (order->frames || job->input.frame < 0)
    return frames_parse(&job->frames, order->frames, job->input.scene.frame_count, error);
  array_push(&job->frames, job->input.frame);
  return job->input.frame < job->input.scene.frame_count ||
         error_set(error, ERROR_INPUT,
                   "the picture shows frame %d, but the changed scene ends at %d; give --frames",
                   job->input.frame, job->input.scene.frame_count - 1);
}

// The scene's name, and what on the command line makes this another picture.
static char *default_stem(const Call *call, const Job *job) {
  const Order *order = call->options;
  char *name = memory_format("%s", job->input.name);
  if (job->input.stamp) name = path_add_part(name, memory_format("remade"));
  if (call->seed) name = path_add_part(name, memory_format("seed%s", call->seed));
  if (call->size[0]) name = path_add_part(name, memory_format("%dx%d", call->size[0], call->size[1]));
  if (order->scale != 1) name = path_add_part(name, memory_format("scale%g", order->scale));
  if (order->crop.text) name = path_add_part(name, memory_format("crop%s", order->crop.text));
  if (order->pass > PASS_INK) name = path_add_part(name, option_word(PASS_WORDS, order->pass));
  return name;
}

static Pattern numbered(const char *folder, const char *stem) {
  return (Pattern){memory_format("%s%s%s_", folder, *path_name(folder) ? "/" : "", stem),
                   memory_format(".png"), LEAST_DIGITS};
}

// film.mp4 keeps its frames as film_frames/film_####.png.
static Pattern names_for_film(const char *film) {
  char *stem = memory_format("%.*s", (int)(path_extension(film) - film), film);
  char *folder = memory_format("%s_frames", stem);
  Pattern names = numbered(folder, path_name(stem));
  free(folder);
  free(stem);
  return names;
}

static Pattern names_in_folder(const char *folder, const Call *call, const Job *job) {
  const Order *order = call->options;
  char *stem = default_stem(call, job);
  Pattern names = numbered(folder, stem);
  free(stem);
  if (job->input.scene.frame_count > 1 && (order->frames || !job->input.stamp)) return names;
  char *path = memory_format("%.*s%s", (int)strlen(names.prefix) - 1, names.prefix, names.suffix);
  pattern_destroy(&names);
  names = pattern_literal(path);
  free(path);
  return names;
}

static bool plan_names(const Call *call, Job *job, Error *error) {
  const char *output = call->output ? call->output : "out/";
  struct stat status;
  if (film_is_named(output))
    job->names = names_for_film(output);
  else if (!*path_name(output) || (stat(output, &status) == 0 && S_ISDIR(status.st_mode)))
    job->names = names_in_folder(output, call, job);
  else
    job->names = pattern_parse(output);
  const char *extension = path_extension(job->names.digits ? job->names.suffix : job->names.prefix);
  bool tiff = strcasecmp(extension, ".tif") == 0 || strcasecmp(extension, ".tiff") == 0;
  job->format.container = tiff ? CONTAINER_TIFF : CONTAINER_PNG;
  if (!tiff && strcasecmp(extension, ".png") != 0)
    return error_set(error, ERROR_INPUT,
                     "-o %s: end it in .png or .tif, in " FILM_EXTENSIONS " for a film, or in / for a folder",
                     output);
  if (job->frames.count > 1 && !job->names.digits)
    return error_set(error, ERROR_INPUT,
                     "-o %s has no number for the %d frames; write %.*s_####%s, or pick one with --frames",
                     output, job->frames.count, (int)(path_extension(output) - output), output, extension);
  return picture_write_check(call->output ? output : job->input.name, &job->format, error);
}

bool order_plan(const Call *call, Job *job, Error *error) {
  const Order *order = call->options;
  *job = (Job){.scale = order->scale, .quiet = order->quiet};
  if (!input_load(&job->input, call, error)) return false;
  Sheet *sheet = &job->input.scene.image.sheet;
  *sheet = sheet_scaled(*sheet, order->scale);
  if (!plan_frames(order, job, error) || !plan_crop(&order->crop, job, error)) return false;
  if (!input_load_props(&job->input, &job->props, error)) return false;
  plan_pixels(order, job);
  if (!plan_names(call, job, error)) return false;
  frames_shard(&job->frames, order->shard[0], order->shard[1]);
  return true;
}
