// The report of render --stats, as JSON. A path of "-" is standard output.
#pragma once

#include "cli/press.h"

// An earlier report may be replaced without `force`.
bool stats_check(const char *path, bool force, Error *error);

bool stats_write(const char *path, const Job *job, const DeviceInfo *device, const PressStats *stats,
                 Error *error);
