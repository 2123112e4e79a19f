// A file on its way to disk. It has a temporary name, PATH.XXXXXXXX.part, until it is whole.
#pragma once

#include <stddef.h>

#include "base/error.h"

// All zeros is no file.
typedef struct {
  char *path, *temporary;
  int descriptor; // open to read and write, and locked, which tells other processes that it is not stale
} PartFile;

// Creates missing folders.
bool part_file_open(PartFile *file, const char *path, Error *error);

// On failure errno has the cause, for part_file_error().
bool part_file_append(PartFile *file, const void *bytes, size_t size);
bool part_file_error(const PartFile *file, Error *error);

// Gives the file its name if `keep`, and otherwise removes it. False if it was not kept.
bool part_file_close(PartFile *file, bool keep, Error *error);

// For a temporary's name, the length of the name that it is meant to get; otherwise 0.
size_t part_file_stem(const char *name);

// Removes a temporary unless a living process is writing it.
void part_file_clear_stale(const char *temporary);
