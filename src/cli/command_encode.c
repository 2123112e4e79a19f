#include <dirent.h>
#include <string.h>
#include <strings.h>

#include "base/json.h"
#include "cli/film.h"
#include "cli/report.h"
#include "cli/stamp.h"
#include "image/picture_label.h"

enum { USUAL_FPS = 24 };

typedef struct {
  const char *frames;
  double fps;
  bool quiet;
} Options;

static const Option OPTIONS[] = {
    {"frames", "LIST", "only these frames, as in 0-99:2,120", READ(option_text, Options, frames)},
    {"fps", "N", "frames a second, instead of the scene's", READ(option_number, Options, fps), .low = 0.01,
     .high = 1000},
    {"quiet", NULL, "print only warnings and errors", READ(option_flag, Options, quiet), .letter = 'q'},
    {0}};

// The sequence that a file named like NAME0012.png would belong to. It has no digits if there is none.
static Pattern sequence_of(const char *folder, const char *name) {
  const char *end = path_extension(name);
  const char *start = end;
  while (start > name && strchr("0123456789", start[-1])) start--;
  const char *slash = *path_name(folder) ? "/" : "";
  return (Pattern){memory_format("%s%s%.*s", folder, slash, (int)(start - name), name),
                   memory_format("%s", end), strcasecmp(end, ".png") == 0 ? (int)(end - start) : 0};
}

static bool find_in_folder(const char *folder, DIR *listing, Pattern *names, Error *error) {
  bool ok = true;
  for (struct dirent *entry = NULL; ok && (entry = readdir(listing));) {
    Pattern found = sequence_of(folder, entry->d_name);
    if (found.digits && names->digits && strcmp(found.prefix, names->prefix) != 0)
      ok = error_set(error, ERROR_INPUT, "%s holds more than one sequence; name one, as in %s%.*s.png",
                     folder, found.prefix, found.digits, "#########");
    bool better = found.digits && (!names->digits || found.digits < names->digits);
    pattern_destroy(better ? names : &found);
    if (better) *names = found;
  }
  return ok && (names->digits || error_set(error, ERROR_INPUT, "%s holds no numbered PNG frames", folder));
}

static bool find_names(const char *text, Pattern *names, Error *error) {
  DIR *listing = opendir(text);
  if (listing) {
    bool ok = find_in_folder(text, listing, names, error);
    closedir(listing);
    return ok;
  }
  *names = pattern_parse(text);
  if (names->digits && strcasecmp(path_extension(text), ".png") == 0) return true;
  return error_set(error, ERROR_INPUT,
                   "%s is neither a folder of PNG frames nor a name like out/film_####.png", text);
}

static bool refuse_frames(const char *what, const Frames *frames, Error *error) {
  char *list = frames_describe(frames);
  error_set(error, ERROR_INPUT, "%s: %s; render --resume makes them", what, list);
  free(list);
  return false;
}

// Those of --frames, or else all from the first to the last that are there.
static bool choose_frames(const char *list, const Frames *present, Frames *frames, Error *error) {
  if (present->count == 0) return error_set(error, ERROR_INPUT, "there are no such frames");
  int last = present->items[present->count - 1];
  if (last >= FRAME_LIMIT)
    return error_set(error, ERROR_INPUT, "frame %d is past the limit of %d frames", last, FRAME_LIMIT);
  if (list) return frames_parse(frames, list, last + 1, error);
  for (int frame = present->items[0]; frame <= last; frame++) array_push(frames, frame);
  return true;
}

static bool find_frames(const char *list, const Pattern *names, Frames *frames, Error *error) {
  Frames present = pattern_find(names);
  Frames missing = {0};
  bool ok = choose_frames(list, &present, frames, error);
  array_each (frame, frames)
    if (!frames_contain(&present, *frame)) array_push(&missing, *frame);
  if (missing.count > 0) ok = refuse_frames("frames are missing", &missing, error);
  array_free(&missing);
  array_free(&present);
  return ok;
}

static PictureLabel label_of(const Film *film, int frame) {
  char *path = pattern_name(film->names, frame);
  PictureLabel label = picture_label_read(path, true);
  free(path);
  return label;
}

static bool check_frames(const Film *film, const PictureLabel *first, Error *error) {
  Frames broken = {0}, resized = {0}, strangers = {0};
  array_each (frame, film->frames) {
    PictureLabel label = label_of(film, *frame);
    if (label.state < PICTURE_UNSEALED || label.container != CONTAINER_PNG)
      array_push(&broken, *frame);
    else if (label.width != first->width || label.height != first->height)
      array_push(&resized, *frame);
    else if (label.note && first->note && !stamp_same_job(label.note, first->note))
      array_push(&strangers, *frame);
    free(label.note);
  }
  bool ok = (!broken.count || refuse_frames("frames are empty, cut short or damaged", &broken, error)) &&
            (!resized.count || refuse_frames("frames are not the size of the first", &resized, error));
  if (ok && strangers.count > 0) {
    char *list = frames_describe(&strangers);
    report_warning("frames were made with another scene, options or renderer than the first: %s", list);
    free(list);
  }
  array_free(&strangers);
  array_free(&resized);
  array_free(&broken);
  return ok;
}

// Takes what the frames know of their film.
static void consult_stamp(Film *film, const Options *options, const PictureLabel *first) {
  cJSON *stamp = stamp_parse(first->note);
  double fps = cJSON_GetNumberValue(json_get(stamp, "fps"));
  double length = cJSON_GetNumberValue(json_get(stamp, "frames"));
  film->fps = options->fps > 0 ? options->fps : fps > 0 ? fps : USUAL_FPS;
  film->transparent = stamp && first->has_alpha;
  if (!options->frames && length > film->frames->count)
    report_warning("the scene has %.0f frames, but only %d are here", length, film->frames->count);
  cJSON_Delete(stamp);
}

static bool encode(const Call *call, Film *film, Error *error) {
  PictureLabel first = label_of(film, frames_first(film->frames));
  bool ok = check_frames(film, &first, error) || error_prefix(error, "%s", call->operands.items[0]);
  if (ok) consult_stamp(film, call->options, &first);
  free(first.note);
  return ok && film_check(film, call->force, error) && film_encode(film, error);
}

static bool run(Call *call, Error *error) {
  const Options *options = call->options;
  const char *source = call->operands.items[0];
  if (!call->output)
    return error_set(error, ERROR_INPUT, "name the film with -o; it ends in " FILM_EXTENSIONS);
  Pattern names = {0};
  Frames frames = {0};
  bool ok = find_names(source, &names, error) &&
            (find_frames(options->frames, &names, &frames, error) || error_prefix(error, "%s", source)) &&
            encode(call, &(Film){call->output, &names, &frames, .quiet = options->quiet}, error);
  array_free(&frames);
  pattern_destroy(&names);
  return ok;
}

const Command command_encode = {
    .name = "encode",
    .operands = "FRAMES",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Make a film from a sequence, after checking it for gaps",
    .description =
        "FRAMES is a name with #### or %04d in it, or a folder that holds one sequence of PNGs. The "
        "film is .mp4 (H.264), .webm (VP9), .mov (ProRes) or .gif. It needs ffmpeg.",
    .examples = "relativity encode out/flythrough_####.png -o out/flythrough.mp4\n"
                "relativity encode out/fly_frames --frames 0-47:2 --fps 12 -o out/fly.gif\n",
    .takes = TAKES_OUTPUT,
    .options = OPTIONS,
    DEFAULTS(Options, .fps = 0),
    .run = run,
};
