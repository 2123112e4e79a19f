// Another program, started without a shell and fed through a pipe.
#pragma once

#include <sys/types.h>

#include "base/error.h"

typedef struct {
  char name[32];
  pid_t id;
  int input;    // our end of its standard input
  int messages; // a file in memory that takes all that it prints
  bool hung_up; // it stopped reading
} Child;

// `arguments` ends with NULL, and its first is looked for on PATH.
bool child_start(Child *child, char *const *arguments, Error *error);

bool child_feed(Child *child, const void *bytes, size_t size, Error *error);

// Waits for it to end if `fed`, and otherwise stops it. Its failure is told in its own last words.
bool child_finish(Child *child, bool fed, Error *error);
