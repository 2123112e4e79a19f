#include "cli/progress.h"

#include <math.h>
#include <omp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/vector.h"
#include "cli/report.h"

static const double BAR_EVERY_S = 0.1, LINE_EVERY_S = 5;
static const char FILLED[] = "##############################", EMPTY[] = "..............................";
enum { USUAL_COLUMNS = 80, BRACKET_COLUMNS = 4, FEWEST_FOR_A_PACE = 3 };

Progress progress_start(const char *unit, long total, bool quiet) {
  const char *terminal = getenv("TERM");
  double now = omp_get_wtime();
  return (Progress){unit,           total,
                    quiet,          isatty(STDERR_FILENO) && !(terminal && strcmp(terminal, "dumb") == 0),
                    .start_s = now, .shown_s = now};
}

static void draw_bar(const Progress *progress, long done, const char *figures) {
  struct winsize window = {0};
  int columns =
      ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col ? window.ws_col : USUAL_COLUMNS;
  int width = int_clamp(columns - (int)strlen(figures) - BRACKET_COLUMNS, 0, (int)strlen(FILLED));
  int filled = (int)(width * done / progress->total);
  fprintf(stderr, "\r[%.*s%.*s] %.*s\033[K", filled, FILLED, width - filled, EMPTY,
          int_max(columns - BRACKET_COLUMNS, 0), figures);
}

void progress_update(Progress *progress, long done) {
  double now = omp_get_wtime();
  if (done > 0 && progress->first_s == 0) progress->first_s = now;
  if (progress->quiet || done < FEWEST_FOR_A_PACE || done == progress->total) return;
  if (now - progress->shown_s < (progress->terminal ? BAR_EVERY_S : LINE_EVERY_S)) return;
  progress->shown_s = now;
  double rate = (double)(done - 1) / (now - progress->first_s);
  long left = lround((double)(progress->total - done) / rate);
  char figures[128];
  snprintf(figures, sizeof figures, "%ld/%ld %s, %.*f a second, %ld:%02ld:%02ld left", done, progress->total,
           progress->unit, rate < 1 ? 2 : 1, rate, left / 3600, left / 60 % 60, left % 60);
  if (progress->terminal)
    draw_bar(progress, done, figures);
  else
    report_status("%s", figures);
  progress->on_screen = progress->terminal;
}

void progress_stop(Progress *progress) {
  if (progress->on_screen) fputs("\r\033[K", stderr);
  progress->on_screen = false;
}
