// The names of a sequence's files.
#pragma once

#include "cli/frames.h"

typedef struct {
  char *prefix; // with the folder; the whole name when it has no number
  char *suffix;
  int digits; // the fewest; 0 when it has no number
} Pattern;

// The number goes where the file's name, not its folder, has its last run of #, or its last %d or %04d.
Pattern pattern_parse(const char *text);
// A name in which nothing stands for a number.
Pattern pattern_literal(const char *path);
void pattern_destroy(Pattern *pattern);

// The caller frees each. The second shows the number as ####.
char *pattern_name(const Pattern *pattern, int frame);
char *pattern_show(const Pattern *pattern);

// The frames whose files exist.
Frames pattern_find(const Pattern *pattern);

// Removes the temporaries that killed processes left of these frames, or of a name that has no number.
void pattern_clear_temporaries(const Pattern *pattern, const Frames *frames);

// What follows the last slash, and the last dot of that onward, or "". Both point into `path`.
const char *path_name(const char *path);
const char *path_extension(const char *path);
// Up to the last slash, which it includes, or "./". The caller frees it.
char *path_folder(const char *path);
// Adds "_PART", with nothing in it that a path or a shell would read a meaning into. Takes over both.
char *path_add_part(char *name, char *part);
