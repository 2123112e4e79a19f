#include "cli/compare_outputs.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "cli/overwrite.h"
#include "cli/report.h"
#include "image/compare/accept.h"
#include "image/compare/drawing.h"
#include "image/compare/results.h"

static const double DIFF_PIXEL_LIMIT = 100e6; // a larger picture's diff is reduced

static bool is_folder(const char *path) {
  struct stat status;
  return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

// Whether `path`, which need not exist yet, is `input` or lies under it.
static bool lies_in(const char *path, const char *input) {
  char *existing = memory_format("%s%s", *path == '/' ? "/" : "./", path), *inner = NULL;
  for (char *slash = NULL; !(inner = realpath(existing, NULL)) && (slash = strrchr(existing, '/'));)
    *slash = 0;
  char *outer = realpath(input, NULL);
  size_t length = outer ? strlen(outer) : 0;
  bool inside = inner && outer && !strncmp(inner, outer, length) && (!inner[length] || inner[length] == '/');
  free(existing);
  free(inner);
  free(outer);
  return inside;
}

static bool check_apart(const char *option, const char *path, const char *const inputs[SIDE_COUNT],
                        Error *error) {
  for (int side = 0; path && side < SIDE_COUNT; side++)
    if (lies_in(path, inputs[side]))
      return error_set(error, ERROR_INPUT, "--%s %s would write into %s, which is being compared", option,
                       path, inputs[side]);
  return true;
}

// Earlier results are replaced freely.
static bool check_results_file(const char *path, bool force, Error *error) {
  char head[160] = "";
  FILE *file = image_file_open(path, error);
  bool earlier = file && fread(head, 1, sizeof head - 1, file) && strstr(head, "\"" RESULTS_MARK "\"");
  if (file) fclose(file);
  return overwrite_check(path, force || earlier, error);
}

static bool has_png_name(const char *path) {
  const char *extension = strrchr(path, '.');
  return extension && !strcasecmp(extension, ".png");
}

static char *diff_path(const char *diff, const char *const inputs[SIDE_COUNT], const Pair *pair) {
  if (!is_folder(inputs[SIDE_NEW])) return memory_format("%s", diff);
  return memory_format("%s/%s%s", diff, pair->name, has_png_name(pair->name) ? "" : ".png");
}

static bool check_diffs(const CompareOutputs *outputs, const char *const inputs[SIDE_COUNT],
                        const Pairs *pairs, Error *error) {
  bool folders = is_folder(inputs[SIDE_NEW]);
  if (folders == has_png_name(outputs->diff))
    return error_set(error, ERROR_INPUT, "--diff %s: %s", outputs->diff,
                     folders ? "for two folders, name a folder for the diffs" : "the name must end in .png");
  bool ok = true;
  for (int i = 0; i < pairs->count && ok; i++) {
    char *path = diff_path(outputs->diff, inputs, &pairs->items[i]);
    ok = check_apart("diff", path, inputs, error) && overwrite_check(path, outputs->force, error);
    free(path);
  }
  return ok;
}

bool compare_outputs_check(const CompareOutputs *outputs, const char *const inputs[SIDE_COUNT],
                           const Pairs *pairs, Error *error) {
  char *page = outputs->report ? memory_format("%s/index.html", outputs->report) : NULL;
  bool ok = check_apart("report", outputs->report, inputs, error) &&
            (!page || check_results_file(page, outputs->force, error)) &&
            (is_folder(inputs[SIDE_NEW]) || check_apart("junit", outputs->junit, inputs, error)) &&
            (!outputs->junit || check_results_file(outputs->junit, outputs->force, error)) &&
            (!outputs->diff || check_diffs(outputs, inputs, pairs, error));
  free(page);
  return ok;
}

static bool write_diffs(const char *diff, const char *const inputs[SIDE_COUNT], const Pairs *pairs,
                        Error *error) {
  bool ok = true, folders = is_folder(inputs[SIDE_NEW]);
#pragma omp parallel for schedule(dynamic)
  for (int i = 0; i < pairs->count; i++) {
    const Pair *pair = &pairs->items[i];
    if (!folders && !pair_measured(pair)) report_warning("a diff takes two readable pictures of one size");
    if (!pair_measured(pair) || (folders && pair->status == PAIR_SAME)) continue;
    char *path = diff_path(diff, inputs, pair);
    Error failure;
    if (!drawing_write_difference(pair, framing_whole(&pair->sides[0], DIFF_PIXEL_LIMIT), path, &failure)) {
#pragma omp critical
      ok = false, *error = failure;
    }
    free(path);
  }
  return ok;
}

bool compare_outputs_write(const CompareOutputs *outputs, const char *const inputs[SIDE_COUNT],
                           const Pairs *pairs, Error *error) {
  char *accept_all = accept_command(inputs[SIDE_REFERENCE], inputs[SIDE_NEW]);
  bool ok = (!outputs->junit || results_write_junit(pairs, outputs->junit, error)) &&
            (!outputs->diff || write_diffs(outputs->diff, inputs, pairs, error)) &&
            (!outputs->report || results_write_page(pairs, outputs->report, accept_all, error));
  free(accept_all);
  return ok;
}
