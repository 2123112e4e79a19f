// Making new pictures the references.
#pragma once

#include "image/compare/pair.h"

// Whether there is a readable new picture that is not its reference already.
static inline bool pair_acceptable(const Pair *pair) {
  return pair->sides[SIDE_NEW].width && !pair->same_bytes;
}

// Copies the new file over the reference, which is replaced whole or not at all.
bool pair_accept(const Pair *pair, Error *error);

// The shell command that accepts `fresh` for `reference`. The caller frees it.
char *accept_command(const char *reference, const char *fresh);
