#include "cli/contact.h"

#include <stb_easy_font.h>
#include <string.h>

#include "cli/preview.h"
#include "image/png_write.h"
#include "scene/source.h"

enum {
  PICTURE_AREA_PX = 600 * 340,
  LONGEST_SIDE_PX = 1200,
  GAP_PX = 16,
  CAPTION_PX = 28,
  LETTER_SCALE = 2,
  PAGE_GREY = 255,
  LETTER_GREY = 40
};
#define PAGE_ASPECT 1.6
#define PX_PER_MM 4.0 // the least at which lines stay lines

typedef struct {
  int width, height; // of one picture
  int columns, rows;
  int page_width, page_height;
  uint8_t *rgb;
} Page;

static Page page_create(double aspect, int count) {
  Page page = {.width = int_clamp((int)sqrt(PICTURE_AREA_PX * aspect), 1, LONGEST_SIDE_PX),
               .height = int_clamp((int)sqrt(PICTURE_AREA_PX / aspect), 1, LONGEST_SIDE_PX)};
  page.columns = int_clamp((int)ceil(sqrt(count * PAGE_ASPECT / aspect)), 1, count);
  page.rows = (count + page.columns - 1) / page.columns;
  page.columns = (count + page.rows - 1) / page.rows;
  page.page_width = page.columns * (page.width + GAP_PX) + GAP_PX;
  page.page_height = page.rows * (page.height + CAPTION_PX + GAP_PX / 2) + GAP_PX;
  size_t size = (size_t)page.page_width * (size_t)page.page_height * 3;
  page.rgb = memset(memory_new(size, 1), PAGE_GREY, size);
  return page;
}

static uint8_t *page_pixel(const Page *page, int index, int x, int y) {
  x += GAP_PX + index % page->columns * (page->width + GAP_PX);
  y += GAP_PX + index / page->columns * (page->height + CAPTION_PX + GAP_PX / 2);
  return page->rgb + 3 * ((size_t)y * (size_t)page->page_width + (size_t)x);
}

static void write_caption(const Page *page, int index, Contact contact) {
  typedef struct {
    float x, y, z;
    uint8_t color[4];
  } Corner;
  enum { MOST_STROKES = 12 * sizeof contact.caption };
  Corner strokes[MOST_STROKES][4];
  int count = stb_easy_font_print(0, 3, contact.caption, NULL, strokes, sizeof strokes);
  for (int i = 0; i < count; i++)
    for (int y = (int)strokes[i][0].y * LETTER_SCALE; y < (int)strokes[i][2].y * LETTER_SCALE; y++)
      for (int x = (int)strokes[i][0].x * LETTER_SCALE;
           x < int_min((int)strokes[i][2].x * LETTER_SCALE, page->width); x++)
        memset(page_pixel(page, index, x, page->height + y), LETTER_GREY, 3);
}

// The picture alone, on a sheet as small as its pixels can bear.
static bool make_small(Scene *small, const cJSON *source, const Page *page, Error *error) {
  cJSON *copy = cJSON_Duplicate(source, true);
  cJSON_DeleteItemFromObjectCaseSensitive(copy, "image");
  cJSON_DeleteItemFromObjectCaseSensitive(copy, "shutter");
  source_put(copy, "image", "width", cJSON_CreateNumber(page->width));
  source_put(copy, "image", "height", cJSON_CreateNumber(page->height));
  source_put(copy, "image", "sheet_mm",
             cJSON_CreateNumber(fmax(int_min(page->width, page->height) / PX_PER_MM, 1)));
  return scene_create(small, copy, error);
}

bool contact_sheet_write(const Scene *scene, const Props *props, const Contact *contacts, int count,
                         int device, const char *path, Error *error) {
  Page page = page_create(sheet_aspect(&scene->image.sheet), count);
  Scene small;
  bool ok = make_small(&small, scene->source, &page, error);
  Preview *previews = memory_new((size_t)count, sizeof *previews);
  for (int i = 0; i < count; i++) {
    previews[i] = (Preview){&small, props, contacts[i].frame, page_pixel(&page, i, 0, 0), page.page_width};
    write_caption(&page, i, contacts[i]);
  }
  ok = ok && preview_draw(previews, count, device, QUALITY_STANDARD, error) &&
       png_write(path, page.rgb, page.page_width, page.page_height, 3, error);
  scene_destroy(&small);
  free(previews);
  free(page.rgb);
  return ok;
}
