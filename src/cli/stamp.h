// The note that every picture carries: JSON with all that went into its pixels, and no absolute path or
// clock time. Equal notes mean equal pictures.
#pragma once

#include "cli/job.h"

// The part that a job's frames share, and a frame's whole note. The caller frees each.
char *stamp_create(const Job *job, const DeviceInfo *device);
char *stamp_note(const char *stamp, int frame);

// NULL unless the note, which may be NULL, is one of ours.
cJSON *stamp_parse(const char *note);

// Whether two of our notes differ in the frame alone.
bool stamp_same_job(const char *note, const char *other);
