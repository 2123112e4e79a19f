// Whole files in, and files out that appear complete or not at all.
#pragma once

#include <stddef.h>

#include "base/error.h"

typedef struct {
  char *bytes; // followed by a zero byte; the caller frees it
  size_t size;
} FileContents;

// Refuses a file of more than `limit` bytes. Errors name the path.
bool file_read(const char *path, size_t limit, FileContents *contents, Error *error);

// Creates the missing folders above `path`.
bool file_make_folders(const char *path, Error *error);

// Creates missing folders, writes under a temporary name and renames. Every step is checked.
bool file_write(const char *path, const void *bytes, size_t size, Error *error);
