// The frame loop: draws a job's tiles on all threads, and writes its pictures while later tiles are drawn.
#pragma once

#include "cli/job.h"

typedef struct {
  RenderStats render; // summed over the renderers
  double write_s;     // tinting, compressing and writing, summed over the threads
  double elapsed_s;
  int renderers, threads;
} PressStats;

// Pictures that were finished before a failure are kept.
bool press_run(const Job *job, Device *device, PressStats *stats, Error *error);
