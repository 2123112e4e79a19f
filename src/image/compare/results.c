#include "image/compare/results.h"

#include "image/compare/markup.h"

static void add_text(cJSON *object, const char *key, const char *text) {
  char *printable = text_printable(text);
  cJSON_AddStringToObject(object, key, printable);
  free(printable);
}

static void add_window(cJSON *pair, const char *key, Window window) {
  if (!window.place.width) {
    cJSON_AddNullToObject(pair, key);
    return;
  }
  cJSON *object = cJSON_AddObjectToObject(pair, key);
  cJSON_AddNumberToObject(object, "x", window.place.x);
  cJSON_AddNumberToObject(object, "y", window.place.y);
  cJSON_AddNumberToObject(object, "width", window.place.width);
  cJSON_AddNumberToObject(object, "height", window.place.height);
  cJSON_AddNumberToObject(object, "percent", window.percent);
}

static void add_side(cJSON *pair, const char *key, const Side *side) {
  cJSON *object = cJSON_AddObjectToObject(pair, key);
  add_text(object, "path", side->path);
  if (!side->width) return;
  cJSON_AddNumberToObject(object, "width", side->width);
  cJSON_AddNumberToObject(object, "height", side->height);
}

static cJSON *pair_json(const Pair *pair) {
  cJSON *object = cJSON_CreateObject();
  add_text(object, "name", pair->name);
  cJSON_AddStringToObject(object, "status", PAIR_STATUS_NAMES[pair->status]);
  cJSON_AddBoolToObject(object, "passed", !pair_failed(pair));
  // cJSON writes NaN and infinity as null.
  Difference difference =
      pair_measured(pair) ? pair->difference : (Difference){.largest = NAN, .psnr_db = NAN, .ssim = NAN};
  cJSON_AddNumberToObject(object, "differing_pixels",
                          pair_measured(pair) ? (double)difference.differing_pixels : NAN);
  cJSON_AddNumberToObject(object, "largest_difference", difference.largest);
  cJSON_AddNumberToObject(object, "psnr", difference.psnr_db);
  cJSON_AddNumberToObject(object, "ssim", difference.ssim);
  add_window(object, "worst_window", difference.change);
  add_window(object, "worst_tone", difference.tone);
  add_side(object, "reference", &pair->sides[SIDE_REFERENCE]);
  add_side(object, "new", &pair->sides[SIDE_NEW]);
  cJSON *changes = cJSON_AddArrayToObject(object, "changes");
  array_each (change, &pair->changes) {
    char *printable = text_printable(*change);
    cJSON_AddItemToArray(changes, cJSON_CreateString(printable));
    free(printable);
  }
  if (pair->problem) add_text(object, "error", pair->problem);
  return object;
}

cJSON *results_json(const Pairs *pairs) {
  cJSON *results = cJSON_CreateObject();
  cJSON_AddNumberToObject(results, "passed", pairs_count(pairs, PAIR_SAME, PAIR_TOLERATED));
  cJSON_AddNumberToObject(results, "failed", pairs_count(pairs, PAIR_DIFFERENT, PAIR_UNREADABLE));
  cJSON *list = cJSON_AddArrayToObject(results, "pairs");
  array_each (pair, pairs) cJSON_AddItemToArray(list, pair_json(pair));
  return results;
}

static void add_test_case(Markup *xml, const Pair *pair) {
  markup_text(xml, "    <testcase classname=\"pictures\" name=\"", pair->name,
              pair_failed(pair) ? "\">\n" : "\"/>\n");
  if (!pair_failed(pair)) return;
  const char *element = pair->status == PAIR_UNREADABLE ? "error" : "failure";
  char *description = pair_describe(pair);
  markup_add(xml, "      <%s type=\"%s\"", element, PAIR_STATUS_NAMES[pair->status]);
  markup_text(xml, " message=\"", description, "\">");
  markup_text(xml, "", description, "");
  array_each (change, &pair->changes) markup_text(xml, "\n", *change, "");
  markup_add(xml, "</%s>\n    </testcase>\n", element);
  free(description);
}

bool results_write_junit(const Pairs *pairs, const char *path, Error *error) {
  Markup xml = {0};
  markup_add(&xml,
             "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
             "  <testsuite name=\"" RESULTS_MARK "\" tests=\"%d\" failures=\"%d\" errors=\"%d\">\n",
             pairs->count, pairs_count(pairs, PAIR_DIFFERENT, PAIR_MISSING),
             pairs_count(pairs, PAIR_UNREADABLE, PAIR_UNREADABLE));
  array_each (pair, pairs) add_test_case(&xml, pair);
  markup_add(&xml, "  </testsuite>\n</testsuites>\n");
  return markup_save(&xml, path, error);
}
