// Progress on standard error: a bar on a terminal, and elsewhere a plain line now and then.
#pragma once

#include <stdbool.h>

typedef struct {
  const char *unit; // "frames"
  long total;
  bool quiet, terminal;
  bool on_screen; // a bar is waiting to be wiped
  double start_s, shown_s;
  double first_s; // when the first was done: the pace is taken from there, to leave out starting up
} Progress;

// None of these may be called by two threads at once.
Progress progress_start(const char *unit, long total, bool quiet);
void progress_update(Progress *progress, long done);
void progress_stop(Progress *progress);
