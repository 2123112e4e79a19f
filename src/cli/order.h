// What render is asked for, and the job that follows from it.
#pragma once

#include "cli/job.h"

enum { NOT_GIVEN = -1 };

typedef struct {
  const char *text; // as typed, or NULL
  double width, height, x, y;
  bool in_mm;
} Crop;

typedef struct {
  const char *frames;
  int shard[2];      // which, from 1, and of how many
  int quality, pass; // or NOT_GIVEN
  Crop crop;
  double scale;
  int tile, threads; // or 0
  int device;
  const char *stats;
  bool resume, dry_run, sheet, quiet;
} Order;

// Fills in all of the job but its stamp. Destroy it after a failure too.
bool order_plan(const Call *call, Job *job, Error *error);
