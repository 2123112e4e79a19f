// Nothing that a user has is replaced without --force. Check before the work, not after it.
#pragma once

#include "base/error.h"

// Refuses a path at which there is already a file, unless `force`; and a folder in any case.
bool overwrite_check(const char *path, bool force, Error *error);

// Makes the folders above `path`, and fails now if no file can be made there.
bool overwrite_try(const char *path, Error *error);
