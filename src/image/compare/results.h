// The verdicts of a comparison, for programs and for people.
#pragma once

#include <cjson/cJSON.h>

#include "image/compare/pair.h"

// Near the start of every JUnit file and page, so that an earlier one can be known and replaced.
#define RESULTS_MARK "relativity compare"

cJSON *results_json(const Pairs *pairs);

bool results_write_junit(const Pairs *pairs, const char *path, Error *error);

// Writes `folder`/index.html and its pictures. `accept_all` is the command that accepts every change.
bool results_write_page(const Pairs *pairs, const char *folder, const char *accept_all, Error *error);
