#include "cli/film.h"

#include <errno.h>
#include <limits.h>
#include <omp.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/part_file.h"
#include "cli/child.h"
#include "cli/interrupt.h"
#include "cli/overwrite.h"
#include "cli/progress.h"
#include "cli/report.h"

#define TO_BT709                                                                                             \
  "scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd,"                                            \
  "setparams=color_primaries=bt709:color_trc=bt709:colorspace=bt709:range=tv "                               \
  "-color_primaries bt709 -color_trc bt709 -colorspace bt709 -color_range tv "

typedef struct {
  const char *extension;
  const char *settings;             // ffmpeg's arguments, with spaces between them
  const char *opaque, *transparent; // more of them; NULL if it cannot be transparent
} Format;

// Hatching is all fine detail: the quantisers are low, and x264 is tuned not to smooth it away.
static const Format FORMATS[] = {
    {".mp4",
     "-vf format=rgb24,pad=ceil(iw/2)*2:ceil(ih/2)*2:color=white," TO_BT709
     "-c:v libx264 -preset medium -tune grain -crf 17 -movflags +faststart -f mp4",
     "-pix_fmt yuv420p", NULL},
    {".webm", "-vf " TO_BT709 "-c:v libvpx-vp9 -crf 22 -b:v 0 -row-mt 1 -cpu-used 4 -f webm",
     "-pix_fmt yuv420p", "-pix_fmt yuva420p"},
    {".mov", "-vf " TO_BT709 "-c:v prores_ks -vendor apl0 -movflags +write_colr -f mov",
     "-profile:v hq -pix_fmt yuv422p10le", "-profile:v 4444 -pix_fmt yuva444p10le"},
    {".gif", "-vf split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=none -f gif",
     "-loop 0", NULL},
};

static const Format *format_of(const char *path) {
  for (int i = 0; i < COUNT_OF(FORMATS); i++)
    if (strcasecmp(path_extension(path), FORMATS[i].extension) == 0) return &FORMATS[i];
  return NULL;
}

bool film_is_named(const char *path) { return format_of(path) != NULL; }

static bool start_ffmpeg(Child *child, const char *settings, const char *last, Error *error) {
  char *words = memory_format("ffmpeg %s", settings);
  ARRAY(char *) arguments = {0};
  for (char *rest = words; rest;) array_push(&arguments, strsep(&rest, " "));
  array_push(&arguments, (char *)last);
  array_push(&arguments, NULL);
  bool ok = child_start(child, arguments.items, error) ||
            error_prefix(error, "making a film needs ffmpeg (Debian's package ffmpeg)");
  array_free(&arguments);
  free(words);
  return ok;
}

bool film_check(const Film *film, bool force, Error *error) {
  const Format *format = format_of(film->path);
  if (!format) return error_set(error, ERROR_INPUT, "%s: a film's name ends in " FILM_EXTENSIONS, film->path);
  if (film->transparent && !format->transparent)
    return error_set(error, ERROR_INPUT, "%s: %s cannot hold transparent frames; use .mov or .webm",
                     film->path, format->extension);
  Child child;
  return overwrite_check(film->path, force, error) &&
         start_ffmpeg(&child, "-hide_banner", "-version", error) && child_finish(&child, true, error);
}

static bool feed_frames(const Film *film, Child *child, Error *error) {
  Progress progress = progress_start("frames", film->frames->count, film->quiet);
  bool ok = true;
  for (int i = 0; i < film->frames->count && ok; i++) {
    char *path = pattern_name(film->names, film->frames->items[i]);
    FileContents png;
    ok = file_read(path, INT_MAX, &png, error) && child_feed(child, png.bytes, png.size, error);
    free(png.bytes);
    free(path);
    progress_update(&progress, i + 1);
  }
  progress_stop(&progress);
  return ok;
}

// The frames go down a pipe and the film's name follows "file:", so that ffmpeg reads no meaning into either.
static bool run_ffmpeg(const Film *film, const PartFile *file, Error *error) {
  const Format *format = format_of(film->path);
  char *settings = memory_format(
      "-v error -xerror -y -f image2pipe -c:v png -framerate %.10g -i pipe:0 -threads %d %s %s", film->fps,
      omp_get_max_threads(), format->settings, film->transparent ? format->transparent : format->opaque);
  char *target = memory_format("file:%s", file->temporary);
  Child child;
  bool ok = start_ffmpeg(&child, settings, target, error) &&
            child_finish(&child, feed_frames(film, &child, error), error);
  free(target);
  free(settings);
  struct stat status;
  if (ok && (fstat(file->descriptor, &status) != 0 || status.st_size == 0))
    ok = error_set(error, ERROR_MACHINE, "ffmpeg wrote nothing");
  return ok || error_prefix(error, "cannot make %s", film->path);
}

bool film_encode(const Film *film, Error *error) {
  if (!film->quiet)
    report_status("Encoding %d frame%s at %g a second to %s", film->frames->count,
                  film->frames->count == 1 ? "" : "s", film->fps, film->path);
  Pattern name = pattern_literal(film->path);
  pattern_clear_temporaries(&name, NULL);
  pattern_destroy(&name);
  if (!interrupt_hold(error)) return false;
  PartFile file;
  bool ok = part_file_open(&file, film->path, error) && run_ffmpeg(film, &file, error);
  ok = part_file_close(&file, ok, error);
  interrupt_release();
  return ok;
}
