// The report: one page, and pictures named by number so that no user's text is part of a link.
#include <dirent.h>
#include <fnmatch.h>
#include <unistd.h>

#include "image/compare/accept.h"
#include "image/compare/drawing.h"
#include "image/compare/markup.h"
#include "image/compare/page_parts.h"

enum { PANEL_DIFFERENCE = SIDE_COUNT, PANEL_COUNT };
static const char *const PANEL_NAMES[PANEL_COUNT] = {"reference", "new", "difference"};

// A larger picture is shown reduced, and only the part round its worst window at 1:1.
static const double WHOLE_PIXEL_LIMIT = 3840 * 2400;
enum { DETAIL_SIDE = 1024 };

#define PICTURE_NAME "%d-%s-%s.png"
#define PICTURE_PATTERN "+([0-9])-@(reference|new|difference)-@(whole|detail).png"

static bool has_panel(const Pair *pair, int panel) {
  return panel == PANEL_DIFFERENCE ? pair_measured(pair) : pair->sides[panel].width > 0;
}

static Framing whole_framing(const Pair *pair, int panel) {
  return framing_whole(&pair->sides[panel == SIDE_NEW], WHOLE_PIXEL_LIMIT);
}

static bool has_detail(const Pair *pair) {
  return pair_measured(pair) && whole_framing(pair, 0).reduction > 1;
}

static Rect zoomed_area(const Pair *pair) {
  Rect whole = whole_framing(pair, 0).area, worst = pair->difference.change.place;
  if (!has_detail(pair)) return whole;
  int width = int_min(DETAIL_SIDE, whole.width), height = int_min(DETAIL_SIDE, whole.height);
  return (Rect){int_clamp(worst.x + (worst.width - width) / 2, 0, whole.width - width),
                int_clamp(worst.y + (worst.height - height) / 2, 0, whole.height - height), width, height};
}

static bool write_panel(const Pair *pair, int number, int panel, bool detail, const char *folder,
                        Error *error) {
  Framing framing = detail ? (Framing){zoomed_area(pair), 1} : whole_framing(pair, panel);
  char *path =
      memory_format("%s/" PICTURE_NAME, folder, number, PANEL_NAMES[panel], detail ? "detail" : "whole");
  bool ok = panel == PANEL_DIFFERENCE ? drawing_write_difference(pair, framing, path, error)
                                      : drawing_write_side(&pair->sides[panel], framing, path, error);
  free(path);
  return ok;
}

static void remove_earlier_pictures(const char *folder) {
  DIR *listing = opendir(folder);
  if (!listing) return;
  for (const struct dirent *entry = NULL; (entry = readdir(listing));)
    if (fnmatch(PICTURE_PATTERN, entry->d_name, FNM_EXTMATCH) == 0)
      unlinkat(dirfd(listing), entry->d_name, 0);
  closedir(listing);
}

static bool write_pictures(const Pairs *pairs, const char *report, Error *error) {
  char *folder = memory_format("%s/pictures", report);
  remove_earlier_pictures(folder);
  bool ok = true;
#pragma omp parallel for schedule(dynamic) collapse(2)
  for (int i = 0; i < pairs->count; i++)
    for (int panel = 0; panel < PANEL_COUNT; panel++) {
      const Pair *pair = &pairs->items[i];
      Error failure;
      if (!pair_failed(pair) || !has_panel(pair, panel) ||
          (write_panel(pair, i + 1, panel, false, folder, &failure) &&
           (!has_detail(pair) || write_panel(pair, i + 1, panel, true, folder, &failure))))
        continue;
#pragma omp critical
      ok = false, *error = failure;
    }
  free(folder);
  return ok;
}

// Leaves the tag open for more attributes.
static void begin_image(Markup *page, int number, int panel, bool detail) {
  markup_add(page, "<img loading=\"lazy\" alt=\"%s\" src=\"pictures/" PICTURE_NAME "\"", PANEL_NAMES[panel],
             number, PANEL_NAMES[panel], detail ? "detail" : "whole");
}

static void add_wholes(Markup *page, const Pair *pair, int number) {
  markup_add(page, "<div class=\"row whole\">\n");
  for (int panel = 0; panel < PANEL_COUNT; panel++) {
    if (!has_panel(pair, panel)) continue;
    markup_add(page, "<figure><figcaption>%s%s</figcaption>", PANEL_NAMES[panel],
               panel == PANEL_DIFFERENCE
                   ? ": <b class=\"added\">added</b> and <b class=\"removed\">removed</b> ink"
                   : "");
    begin_image(page, number, panel, false);
    markup_add(page, "></figure>\n");
  }
  markup_add(page, "</div>\n");
}

static void add_zoom_and_wipe(Markup *page, const Pair *pair, int number) {
  Rect area = zoomed_area(pair);
  markup_add(page, "<figure><figcaption>1:1, at the worst window or under the pointer</figcaption>\n"
                   "<div class=\"row\">\n");
  for (int panel = 0; panel < PANEL_COUNT; panel++) {
    markup_add(page, "<div class=\"zoom\">");
    begin_image(page, number, panel, has_detail(pair));
    markup_add(page, " width=\"%d\" height=\"%d\"></div>\n", area.width, area.height);
  }
  markup_add(page,
             "</div></figure>\n<figure><figcaption>drag to wipe: reference on the left, new on the right"
             "</figcaption>\n<div class=\"wipe\">");
  for (int side = 0; side < SIDE_COUNT; side++) {
    begin_image(page, number, side, false);
    markup_add(page, ">");
  }
  markup_add(page, "<input type=\"range\" step=\"any\" aria-label=\"wipe\"></div></figure>\n");
}

static void add_failure(Markup *page, const Pair *pair, int number) {
  markup_add(page, "<section");
  if (pair_measured(pair)) {
    Rect worst = pair->difference.change.place, area = zoomed_area(pair);
    markup_add(
        page,
        " data-x=\"%d\" data-y=\"%d\" data-left=\"%d\" data-top=\"%d\" data-width=\"%d\" data-height=\"%d\"",
        worst.x + worst.width / 2, worst.y + worst.height / 2, area.x, area.y, pair->sides[0].width,
        pair->sides[0].height);
  }
  markup_add(page, ">\n<h2><span class=\"status\">%s</span>", PAIR_STATUS_NAMES[pair->status]);
  markup_text(page, "", pair->name, "</h2>\n");
  char *description = pair_describe(pair),
       *command = accept_command(pair->sides[0].path, pair->sides[1].path);
  markup_text(page, "<p>", description, "</p>\n<ul>");
  array_each (change, &pair->changes) markup_text(page, "<li>", *change, "</li>");
  markup_add(page, "</ul>\n");
  add_wholes(page, pair, number);
  if (pair_measured(pair)) add_zoom_and_wipe(page, pair, number);
  if (pair_acceptable(pair)) markup_text(page, "<p>To accept this change:</p>\n<pre>", command, "</pre>\n");
  markup_add(page, "</section>\n");
  free(command);
  free(description);
}

static void add_passes(Markup *page, const Pairs *pairs) {
  markup_add(page, "<section>\n<h2>Passed</h2>\n<table>\n");
  array_each (pair, pairs) {
    if (pair_failed(pair)) continue;
    char *description = pair_describe(pair);
    markup_text(page, "<tr><td>", pair->name, "</td>");
    markup_text(page, "<td>", description, "</td></tr>\n");
    free(description);
  }
  markup_add(page, "</table>\n</section>\n");
}

bool results_write_page(const Pairs *pairs, const char *folder, const char *accept_all, Error *error) {
  if (!write_pictures(pairs, folder, error)) return false;
  int passed = pairs_count(pairs, PAIR_SAME, PAIR_TOLERATED), failed = pairs->count - passed;
  Markup page = {0};
  markup_add(&page, "%s<title>%d failed, %d passed</title>\n<h1>%d failed, %d passed</h1>\n", PAGE_HEAD,
             failed, passed, failed, passed);
  if (failed > 1) markup_text(&page, "<p>To accept every change:</p>\n<pre>", accept_all, "</pre>\n");
  array_each (pair, pairs)
    if (pair_failed(pair)) add_failure(&page, pair, (int)(pair - pairs->items) + 1);
  if (passed) add_passes(&page, pairs);
  markup_add(&page, "%s", PAGE_SCRIPT);
  char *path = memory_format("%s/index.html", folder);
  bool ok = markup_save(&page, path, error);
  free(path);
  return ok;
}
