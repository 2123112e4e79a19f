#include "image/compare/pair.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

const char *const PAIR_STATUS_NAMES[PAIR_STATUS_COUNT] = {"same",  "tolerated", "different", "resized",
                                                          "extra", "missing",   "unreadable"};

void pairs_destroy(Pairs *pairs) {
  array_each (pair, pairs) {
    free(pair->name);
    free(pair->problem);
    for (int side = 0; side < SIDE_COUNT; side++) free(pair->sides[side].path);
    array_each (change, &pair->changes) free(*change);
    array_free(&pair->changes);
  }
  array_free(pairs);
}

int pairs_count(const Pairs *pairs, PairStatus best, PairStatus worst) {
  int count = 0;
  array_each (pair, pairs) count += pair->status >= best && pair->status <= worst;
  return count;
}

static bool same_bytes(const Side sides[SIDE_COUNT]) {
  enum { BLOCK = 1 << 16 };
  char blocks[SIDE_COUNT][BLOCK];
  Error ignored; // a file that cannot be read is reported when it is decoded
  FILE *a = image_file_open(sides[0].path, &ignored), *b = image_file_open(sides[1].path, &ignored);
  bool same = a && b;
  while (same && !feof(a)) {
    size_t size = fread(blocks[0], 1, BLOCK, a);
    same = fread(blocks[1], 1, BLOCK, b) == size && !ferror(a) && !memcmp(blocks[0], blocks[1], size);
  }
  if (a) fclose(a);
  if (b) fclose(b);
  return same;
}

static bool is_within(const Difference *difference, const Tolerance *tolerance) {
  return (double)difference->differing_pixels <= tolerance->pixels &&
         difference->largest <= tolerance->largest &&
         difference->change.percent <= tolerance->change_percent &&
         difference->tone.percent <= tolerance->tone_percent;
}

static void note_problem(Pair *pair, const Error *error) {
  if (!pair->problem) pair->problem = memory_format("%s", error->message);
}

// False when the pictures have different sizes, or one cannot be read.
static bool measure(Pair *pair, WindowSizes windows) {
  ImageStream streams[SIDE_COUNT] = {0};
  const Image *old = &streams[SIDE_REFERENCE].image, *fresh = &streams[SIDE_NEW].image;
  Error error = {0};
  bool measured = image_stream_open(&streams[0], pair->sides[0].path, &error) &&
                  image_stream_open(&streams[1], pair->sides[1].path, &error) && old->width == fresh->width &&
                  old->height == fresh->height &&
                  difference_measure(streams, windows, &pair->difference, &error);
  if (error.kind) note_problem(pair, &error);
  for (int side = 0; side < SIDE_COUNT; side++) {
    if (measured) pair->sides[side].width = old->width, pair->sides[side].height = old->height;
    image_stream_close(&streams[side]);
  }
  return measured;
}

static void check_sides(Pair *pair) {
  for (Side *side = pair->sides; side < pair->sides + SIDE_COUNT; side++) {
    Error error;
    if (pair->same_bytes && side > pair->sides)
      side->width = pair->sides[0].width, side->height = pair->sides[0].height;
    else if (side->present && !image_check(side->path, &side->width, &side->height, &error))
      note_problem(pair, &error);
  }
}

static PairStatus judge(Pair *pair, const Tolerance *tolerance) {
  bool both = pair->sides[SIDE_REFERENCE].present && pair->sides[SIDE_NEW].present;
  pair->same_bytes = both && same_bytes(pair->sides);
  pair->difference = DIFFERENCE_NONE;
  if (both && !pair->same_bytes && measure(pair, tolerance->windows)) {
    if (!pair->difference.differing_pixels) return PAIR_SAME;
    return is_within(&pair->difference, tolerance) ? PAIR_TOLERATED : PAIR_DIFFERENT;
  }
  check_sides(pair);
  if (pair->problem) return PAIR_UNREADABLE;
  if (!both) return pair->sides[SIDE_NEW].present ? PAIR_EXTRA : PAIR_MISSING;
  return pair->same_bytes ? PAIR_SAME : PAIR_RESIZED;
}

void pair_judge(Pair *pair, const Tolerance *tolerance) { pair->status = judge(pair, tolerance); }

static char *describe_difference(const Pair *pair) {
  const Difference *difference = &pair->difference;
  Rect change = difference->change.place, tone = difference->tone.place;
  double pixels = (double)pair->sides[0].width * pair->sides[0].height;
  bool one = difference->differing_pixels == 1;
  return memory_format("%" PRId64 " %s (%.3g%%), by up to %.3g of 255; PSNR %.1f dB; SSIM %.4f; "
                       "worst window %.3g%% at %dx%d+%d+%d; worst tone %.3g%% at %dx%d+%d+%d",
                       difference->differing_pixels, one ? "pixel differs" : "pixels differ",
                       100 * (double)difference->differing_pixels / pixels, difference->largest,
                       difference->psnr_db, difference->ssim, difference->change.percent, change.width,
                       change.height, change.x, change.y, difference->tone.percent, tone.width, tone.height,
                       tone.x, tone.y);
}

char *pair_describe(const Pair *pair) {
  const Side *old = &pair->sides[SIDE_REFERENCE], *fresh = &pair->sides[SIDE_NEW];
  switch (pair->status) {
  case PAIR_SAME:
    return memory_format("no pixel differs");
  case PAIR_RESIZED:
    return memory_format("the size was %dx%d and is now %dx%d", old->width, old->height, fresh->width,
                         fresh->height);
  case PAIR_EXTRA:
    return memory_format("there is no reference %s", old->path);
  case PAIR_MISSING:
    return memory_format("there is no new picture %s", fresh->path);
  case PAIR_UNREADABLE:
    return memory_format("%s", pair->problem);
  default:
    return describe_difference(pair);
  }
}
