// The files that compare writes besides what it prints.
#pragma once

#include "image/compare/pair.h"

typedef struct {
  const char *diff, *junit, *report; // NULL when not wanted
  bool force;
} CompareOutputs;

// Refuses, before any work is done, outputs that would replace a user's file or be compared next time.
// `inputs` are the two files or folders.
bool compare_outputs_check(const CompareOutputs *outputs, const char *const inputs[SIDE_COUNT],
                           const Pairs *pairs, Error *error);

bool compare_outputs_write(const CompareOutputs *outputs, const char *const inputs[SIDE_COUNT],
                           const Pairs *pairs, Error *error);
