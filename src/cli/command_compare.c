#include "base/given.h"
#include "cli/command.h"
#include "cli/compare_outputs.h"
#include "cli/report.h"
#include "cli/stamp_changes.h"
#include "image/compare/accept.h"
#include "image/compare/markup.h"
#include "image/compare/results.h"

typedef enum { TOLERANCE_EXACT, TOLERANCE_DRIVERS } TolerancePreset;

// docs/regression.md has the measurements that these lie between.
static const double DRIVERS_CHANGE_PERCENT = 5, DRIVERS_TONE_PERCENT = 1;

typedef struct {
  TolerancePreset preset;
  Tolerance limits; // NAN where none was given
  bool json, accept;
  CompareOutputs outputs;
} Options;

static const Option OPTIONS[] = {
    {"tolerance", "exact|drivers", "fail on any differing pixel, or allow for another GPU or Mesa",
     READ(option_choice, Options, preset)},
    {"max-pixels", "N", "how many pixels may differ", READ(option_number, Options, limits.pixels),
     .high = 1e12},
    {"max-difference", "N", "how far any channel may differ, out of 255",
     READ(option_number, Options, limits.largest), .high = 255},
    {"max-window", "PERCENT", "how much the worst window may change",
     READ(option_number, Options, limits.change_percent), .high = 100},
    {"max-tone", "PERCENT", "how much darker or lighter the worst tone window may be",
     READ(option_number, Options, limits.tone_percent), .high = 100},
    {"window", "PX", "the side of the window for --max-window",
     READ(option_int, Options, limits.windows.change), .low = DIFFERENCE_CELL, .high = 1024},
    {"tone-window", "PX", "the side of the window for --max-tone",
     READ(option_int, Options, limits.windows.tone), .low = DIFFERENCE_CELL, .high = 1024},
    {"json", NULL, "print the results as JSON", READ(option_flag, Options, json)},
    {"junit", "FILE", "write the results as JUnit XML", READ(option_text, Options, outputs.junit)},
    {"diff", "FILE", "draw added ink in red and removed ink in blue; for two folders, a folder",
     READ(option_text, Options, outputs.diff)},
    {"report", "DIR", "write a web page of the failures", READ(option_text, Options, outputs.report)},
    {"accept", NULL, "copy the new pictures over their references", READ(option_flag, Options, accept)},
    {"force", NULL, "replace files that would otherwise be kept", READ(option_flag, Options, outputs.force)},
    {0}};

// `exact` allows no pixel to differ only until some limit is given, or no other limit would mean anything.
static Tolerance resolve_tolerance(const Options *options) {
  Tolerance given = options->limits;
  bool drivers = options->preset == TOLERANCE_DRIVERS;
  bool limited =
      drivers || !isnan(given.largest) || !isnan(given.change_percent) || !isnan(given.tone_percent);
  return (Tolerance){
      .pixels = given_or(given.pixels, limited ? INFINITY : 0),
      .largest = given_or(given.largest, INFINITY),
      .change_percent = given_or(given.change_percent, drivers ? DRIVERS_CHANGE_PERCENT : INFINITY),
      .tone_percent = given_or(given.tone_percent, drivers ? DRIVERS_TONE_PERCENT : INFINITY),
      .windows = given.windows,
  };
}

// Frees `line`.
static void print_line(FILE *stream, char *line) {
  char *printable = text_printable(line);
  fprintf(stream, "%s\n", printable);
  free(printable);
  free(line);
}

static void print_pairs(const Pairs *pairs) {
  array_each (pair, pairs) {
    if (pair->status == PAIR_SAME && pairs->count > 1) continue;
    char *description = pair_describe(pair);
    print_line(stdout, memory_format("%s: %s: %s", pair->name, PAIR_STATUS_NAMES[pair->status], description));
    array_each (change, &pair->changes) print_line(stdout, memory_format("  %s", *change));
    free(description);
  }
  int passed = pairs_count(pairs, PAIR_SAME, PAIR_TOLERATED);
  printf("%d passed, %d failed\n", passed, pairs->count - passed);
}

static void suggest_drivers(const Pairs *pairs) {
  array_each (pair, pairs) {
    if (pair->status != PAIR_DIFFERENT || !pair->other_renderer) continue;
    report("different renderers drew these pictures: try --tolerance drivers");
    return;
  }
}

static bool accept(const Pairs *pairs, FILE *stream, Error *error) {
  int accepted = 0;
  array_each (pair, pairs) {
    if (!pair->sides[SIDE_NEW].present)
      print_line(stream,
                 memory_format("%s: kept, but there is no new picture", pair->sides[SIDE_REFERENCE].path));
    if (!pair_acceptable(pair)) continue;
    if (!pair_accept(pair, error)) return false;
    print_line(stream, memory_format("%s: accepted", pair->sides[SIDE_REFERENCE].path));
    accepted++;
  }
  fprintf(stream, "%d of %d accepted\n", accepted, pairs->count);
  return true;
}

// Reports all but the last, which is the command's own failure. An unreadable reference is no obstacle to
// accepting its successor.
static bool all_readable(const Pairs *pairs, bool accepting, Error *error) {
  bool ok = true;
  array_each (pair, pairs) {
    const Side *fresh = &pair->sides[SIDE_NEW];
    if (!pair->problem || (accepting && (fresh->width || !fresh->present))) continue;
    if (!ok) report_error(error);
    ok = error_set(error, ERROR_INPUT, "%s", pair->problem);
  }
  return ok;
}

static bool compare(Call *call, Pairs *pairs, Error *error) {
  const Options *options = call->options;
  const char *const *inputs = call->operands.items;
  if (!pairs_find(inputs[SIDE_REFERENCE], inputs[SIDE_NEW], options->accept, pairs, error) ||
      !compare_outputs_check(&options->outputs, inputs, pairs, error))
    return false;

  Tolerance tolerance = resolve_tolerance(options);
#pragma omp parallel for schedule(dynamic) if (pairs->count > 1)
  for (int i = 0; i < pairs->count; i++) {
    Pair *pair = &pairs->items[i];
    pair_judge(pair, &tolerance);
    if (!pair->same_bytes) stamp_find_changes(pair);
  }

  if (options->json) report_json(results_json(pairs));
  if (!options->json && !options->accept) print_pairs(pairs);
  if (!options->accept && options->preset == TOLERANCE_EXACT) suggest_drivers(pairs);
  call->found = !options->accept && pairs_count(pairs, PAIR_DIFFERENT, PAIR_UNREADABLE) > 0;
  return compare_outputs_write(&options->outputs, inputs, pairs, error) &&
         (!options->accept || accept(pairs, options->json ? stderr : stdout, error)) &&
         all_readable(pairs, options->accept, error);
}

static bool run(Call *call, Error *error) {
  Pairs pairs = {0};
  bool ok = compare(call, &pairs, error);
  pairs_destroy(&pairs);
  return ok;
}

const Command command_compare = {
    .name = "compare",
    .operands = "REFERENCE NEW",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "Compare pictures with their references",
    .description =
        "Takes two pictures, or two folders whose pictures are matched by relative name. The exit status "
        "is 1 if any differs, is missing or is extra, and 2 if any cannot be read.",
    .examples = "relativity compare before.png after.png --diff diff.png\n"
                "relativity compare reference frames --tolerance drivers --report report\n"
                "relativity compare reference frames --accept\n",
    .options = OPTIONS,
    DEFAULTS(Options, .limits = {NAN, NAN, NAN, NAN, {.change = 16, .tone = 48}}),
    .run = run,
};
