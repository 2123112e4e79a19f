// Nothing that a user has is replaced without --force. Check before the work, not after it.
#pragma once

#include "base/error.h"

// Refuses a path at which there is already a file, unless `force`; and a folder in any case.
bool overwrite_check(const char *path, bool force, Error *error);
