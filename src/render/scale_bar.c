#include "render/scale_bar.h"

#include <stdio.h>
#include <string.h>

static const float BAR_MM = 1.3F, LETTER_MM = 2.4F, PEN_MM = 0.22F, PADDING_MM = 3.5F;
enum { DIVISIONS = 5 };
enum { DEEPEST_STAIN = 20 }; // paler ink is the paper's grain, which stays

// One stroke each, as pairs of digits: x from 0 to 5 and y from 0 (the baseline) to 9.
static const char *const GLYPHS[128] = {
    ['0'] = "2011030618293948565341302011", ['1'] = "173930",
    ['2'] = "07182939485745010050",         ['5'] = "59190526365553513020100102",
    ['m'] = "00060516263530354656656070",   ['.'] = "2021",
};

typedef struct {
  vec2s from, to;
  float half_width;
  bool square; // a filled box between its two corners, not a stroke
} Mark;

typedef ARRAY(Mark) Marks;

static float letter_advance(char letter) {
  return LETTER_MM * (letter == ' ' || letter == '.' ? 0.45F : 0.8F);
}

// `at` is the middle of the baseline. Millimetres run rightwards and downwards.
static void add_text(Marks *marks, const char *text, vec2s at) {
  for (const char *letter = text; *letter; letter++) at.x -= letter_advance(*letter) / 2;
  for (; *text; text++) {
    const char *stroke = GLYPHS[(unsigned char)*text];
    for (; stroke && stroke[2]; stroke += 2) {
      vec2s ends[2];
      for (size_t i = 0; i < 2; i++)
        ends[i] = glms_vec2_muladds(
            float2((float)(stroke[2 * i] - '0' + 1), (float)('0' - stroke[2 * i + 1])), LETTER_MM / 9, at);
      array_push(marks, (Mark){ends[0], ends[1], PEN_MM / 2, false});
    }
    at.x += letter_advance(*text);
  }
}

static Marks bar_marks(double length_m, float length_mm) {
  Marks marks = {0};
  const vec2s corners[] = {{{0, 0}}, {{length_mm, 0}}, {{length_mm, -BAR_MM}}, {{0, -BAR_MM}}};
  for (int i = 0; i < 4; i++) array_push(&marks, (Mark){corners[i], corners[(i + 1) % 4], PEN_MM / 2, false});
  for (int i = 0; i < DIVISIONS; i += 2)
    array_push(&marks, (Mark){float2(length_mm * (float)i / DIVISIONS, -BAR_MM),
                              float2(length_mm * (float)(i + 1) / DIVISIONS, 0), 0, true});
  char label[32];
  snprintf(label, sizeof label, length_m < 1 ? "%.0f mm" : "%.0f m",
           length_m < 1 ? length_m * 1000 : length_m);
  add_text(&marks, "0", float2(0, -2 * BAR_MM));
  add_text(&marks, label, float2(length_mm, -2 * BAR_MM));
  return marks;
}

// Negative inside.
static float distance_to(const Mark *mark, vec2s point) {
  vec2s from_start = glms_vec2_sub(point, mark->from), span = glms_vec2_sub(mark->to, mark->from);
  if (mark->square) {
    vec2s outside = glms_vec2_maxv(glms_vec2_negate(from_start), glms_vec2_sub(point, mark->to));
    return glm_max(outside.x, outside.y);
  }
  float share = glm_clamp_zo(glms_vec2_dot(from_start, span) / glms_vec2_norm2(span));
  return glms_vec2_distance(from_start, glms_vec2_scale(span, share)) - mark->half_width;
}

// The longest of 1, 2 or 5 times a power of ten that is within the limit.
static double round_length(double limit) {
  double power = pow(10, floor(log10(limit)));
  return power * (limit >= 5 * power ? 5 : limit >= 2 * power ? 2 : 1);
}

void scale_bar_draw(const Scene *scene, const View *view, Rect tile, TilePixels pixels) {
  const Sheet *sheet = &scene->image.sheet;
  const SheetArea *picture = &sheet->picture;
  double px_per_m =
      view->lens[1] * (picture->bottom - picture->top) / 2 * projection_axis_scale(&scene->camera.projection);
  double length_m = round_length((picture->right - picture->left) / 4 / px_per_m);
  float px_per_mm = (float)sheet->px_per_mm, length_mm = (float)(length_m * px_per_m) / px_per_mm;
  Marks marks = bar_marks(length_m, length_mm);

  // The bar starts at `zero`, on a panel of bare paper.
  vec2s zero = float2((float)picture->left + 2 * PADDING_MM * px_per_mm,
                      (float)picture->bottom - 2 * PADDING_MM * px_per_mm);
  vec2s low = glms_vec2_muladds(float2(-PADDING_MM, -2 * PADDING_MM), px_per_mm, zero);
  vec2s high = glms_vec2_muladds(float2(length_mm + 2.5F * PADDING_MM, PADDING_MM / 2), px_per_mm, zero);
  for (int y = int_max((int)low.y, tile.y); y < int_min((int)high.y, tile.y + tile.height); y++)
    for (int x = int_max((int)low.x, tile.x); x < int_min((int)high.x, tile.x + tile.width); x++) {
      vec2s point = glms_vec2_divs(glms_vec2_sub(float2((float)x + 0.5F, (float)y + 0.5F), zero), px_per_mm);
      float distance = INFINITY;
      array_each (mark, &marks) distance = glm_min(distance, distance_to(mark, point));
      size_t at = (size_t)(y - tile.y) * (size_t)pixels.stride + (size_t)(x - tile.x);
      int stain = pixels.ink[at] <= DEEPEST_STAIN ? pixels.ink[at] : 0;
      pixels.ink[at] = (uint8_t)int_max(stain, (int)(255 * glm_clamp_zo(0.5F - distance * px_per_mm)));
      if (pixels.wash) memset(&pixels.wash[3 * at], 255, 3);
    }
  array_free(&marks);
}
