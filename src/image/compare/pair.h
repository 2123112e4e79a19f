// A reference picture and its new counterpart, and the verdict on them.
#pragma once

#include "base/memory.h"
#include "image/compare/difference.h"

enum { SIDE_REFERENCE, SIDE_NEW, SIDE_COUNT };

// From best to worst.
typedef enum {
  PAIR_SAME,
  PAIR_TOLERATED,
  PAIR_DIFFERENT,
  PAIR_RESIZED,
  PAIR_EXTRA,   // there is no reference
  PAIR_MISSING, // there is no new picture
  PAIR_UNREADABLE,
  PAIR_STATUS_COUNT,
} PairStatus;

extern const char *const PAIR_STATUS_NAMES[PAIR_STATUS_COUNT];

// A pair passes when it is within every limit.
typedef struct {
  double pixels, largest;
  double change_percent, tone_percent;
  WindowSizes windows;
} Tolerance;

typedef struct {
  char *path;
  bool present;
  int width, height; // zero unless it could be read
} Side;

typedef struct {
  char *name;
  Side sides[SIDE_COUNT];
  PairStatus status;
  bool same_bytes;
  Difference difference; // when pair_measured()
  char *problem;         // why it is unreadable
  ARRAY(char *) changes; // in the scenes that the two files carry: "seed 7 → 8"
  bool other_renderer;   // they were drawn by different drivers
} Pair;

typedef ARRAY(Pair) Pairs;

// One pair for two files; for two folders, one for each name under either, in order. When `reference` does
// not exist it is taken as empty if `reference_optional`. Destroy the pairs after a failure too.
bool pairs_find(const char *reference, const char *fresh, bool reference_optional, Pairs *pairs,
                Error *error);
void pairs_destroy(Pairs *pairs);

// How many have a status from `best` to `worst`.
int pairs_count(const Pairs *pairs, PairStatus best, PairStatus worst);

void pair_judge(Pair *pair, const Tolerance *tolerance);

static inline bool pair_measured(const Pair *pair) { return pair->status <= PAIR_DIFFERENT; }
static inline bool pair_failed(const Pair *pair) { return pair->status >= PAIR_DIFFERENT; }

// What was found, in one line without the name. The caller frees it.
char *pair_describe(const Pair *pair);
