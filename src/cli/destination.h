// Whether a job's pictures may go where they are bound, settled before any is drawn.
#pragma once

#include "cli/job.h"

// Refuses to lose what is there, unless `force`, or to start what the disk cannot hold. With `resume`, takes
// the frames that are already made out of the job. Clears their stale temporaries.
bool destination_prepare(Job *job, bool resume, bool force, Error *error);

// Warns of files that look like frames of the job, but come after the end of its scene.
void destination_warn_of_leftovers(const Job *job);
