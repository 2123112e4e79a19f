#include "scene/keys.h"
#include "scene/scene.h"

enum { USUAL_DPI = 300, SHEET_LIMIT_MM = 100000 };

static const char *const PAPER_NAMES[] = {"A0", "A1", "A2",     "A3",      "A4",
                                          "A5", "A6", "Letter", "Tabloid", NULL};
static const double PAPER_MM[][2] = {{841, 1189}, {594, 841}, {420, 594},     {297, 420},    {210, 297},
                                     {148, 210},  {105, 148}, {215.9, 279.4}, {279.4, 431.8}};

static const char *const COLOR_NAMES[] = {"tinted", "rgb", "gray", "alpha", "bilevel", NULL};

#define SIZE(type, field) FIELD(type, ImageSettings, size.field)

const Key IMAGE_KEYS[] = {
    {"width", SIZE(KEY_INT, width), "pixels across the file", "1920", .low = 1, .high = SHEET_LIMIT_PX,
     .excludes = "paper landscape width_mm height_mm"},
    {"height", SIZE(KEY_INT, height), "pixels down the file", "1080", .low = 1, .high = SHEET_LIMIT_PX,
     .excludes = "paper landscape width_mm height_mm"},
    {"sheet_mm", SIZE(KEY_NUMBER, sheet_mm),
     "shorter side of a sheet sized in pixels; a larger sheet has more lines", "120", .low = 1,
     .high = SHEET_LIMIT_MM, .excludes = "paper width_mm height_mm dpi"},
    {"paper", SIZE(KEY_CHOICE, paper), "size of the sheet, by name", .choices = PAPER_NAMES,
     .excludes = "width height sheet_mm width_mm height_mm"},
    {"landscape", SIZE(KEY_BOOL, landscape), "lays the sheet on its long side", "false"},
    {"width_mm", SIZE(KEY_NUMBER, width_mm), "width of the trimmed sheet", .low = 1, .high = SHEET_LIMIT_MM,
     .excludes = "width height sheet_mm paper"},
    {"height_mm", SIZE(KEY_NUMBER, height_mm), "height of the trimmed sheet", .low = 1,
     .high = SHEET_LIMIT_MM, .excludes = "width height sheet_mm paper"},
    {"dpi", SIZE(KEY_NUMBER, dpi), "pixels an inch; 300 for a sheet sized by name or in millimetres",
     .low = 1, .high = 20000, .excludes = "sheet_mm"},
    {"margin_mm", SIZE(KEY_NUMBER, margin_mm), "bare paper round the picture", "0", .high = SHEET_LIMIT_MM},
    {"bleed_mm", SIZE(KEY_NUMBER, bleed_mm),
     "added outside the trimmed sheet; it widens the view and moves nothing", "0", .high = 100},
    {"border", FIELD(KEY_BOOL, ImageSettings, border), "rules a line round the picture", "false"},
    {"plate_mark", FIELD(KEY_BOOL, ImageSettings, plate_mark), "presses the plate's edge into the margin",
     "false"},
    {"color", FIELD(KEY_CHOICE, ImageSettings, color), "how ink and paper are stored", "\"tinted\"",
     .choices = COLOR_NAMES},
    {"mirror", FIELD(KEY_BOOL, ImageSettings, mirror), "swaps left and right, for a plate", "false"},
    {"invert", FIELD(KEY_BOOL, ImageSettings, invert), "swaps ink and paper, for a negative", "false"},
    {"min_line_mm", FIELD(KEY_NUMBER, ImageSettings, min_line_mm), "thinnest line that is drawn", "0",
     .high = 5},
    {"min_gap_mm", FIELD(KEY_NUMBER, ImageSettings, min_gap_mm), "narrowest gap left between lines", "0",
     .high = 5},
    {"max_ink", FIELD(KEY_NUMBER, ImageSettings, max_ink), "largest share of any area that is inked", "1",
     .low = 0.05, .high = 1},
    {0},
};

// The bleed is whole pixels, so that adding it leaves every other pixel where it was.
static bool size_from_paper(KeyReader *reader, SheetSize size, Sheet *sheet) {
  if (isnan(size.width_mm) || isnan(size.height_mm))
    return key_fail(reader, "give both width_mm and height_mm");
  bool turned = size.landscape && size.height_mm > size.width_mm;
  sheet->px_per_mm = (isnan(size.dpi) ? USUAL_DPI : size.dpi) / MM_PER_INCH;
  double bleed = round(size.bleed_mm * sheet->px_per_mm);
  double width = round((turned ? size.height_mm : size.width_mm) * sheet->px_per_mm) + 2 * bleed;
  double height = round((turned ? size.width_mm : size.height_mm) * sheet->px_per_mm) + 2 * bleed;
  if (fmax(width, height) > SHEET_LIMIT_PX)
    return key_fail(reader, "the sheet is %.0fx%.0f pixels, and the limit is %d a side; lower the dpi", width,
                    height, SHEET_LIMIT_PX);
  sheet->width = (int)width;
  sheet->height = (int)height;
  return true;
}

static void size_from_pixels(SheetSize size, Sheet *sheet) {
  sheet->width = size.width;
  sheet->height = size.height;
  sheet->px_per_mm = isnan(size.dpi) ? int_min(size.width, size.height) / (size.sheet_mm + 2 * size.bleed_mm)
                                     : size.dpi / MM_PER_INCH;
}

bool finish_image(KeyReader *reader, const cJSON *json, void *target) {
  ImageSettings *image = target;
  SheetSize *size = &image->size;
  Sheet *sheet = &image->sheet;
  if (json_get(json, "paper")) {
    size->width_mm = PAPER_MM[size->paper][0];
    size->height_mm = PAPER_MM[size->paper][1];
  }
  if (isnan(size->width_mm) && isnan(size->height_mm)) {
    size_from_pixels(*size, sheet);
    if (!isnan(size->dpi))
      size->sheet_mm = int_min(size->width, size->height) / sheet->px_per_mm - 2 * size->bleed_mm;
  } else {
    if (!size_from_paper(reader, *size, sheet)) return false;
    size->sheet_mm = fmin(size->width_mm, size->height_mm);
  }
  double inset = round(size->bleed_mm * sheet->px_per_mm) + size->margin_mm * sheet->px_per_mm;
  if (2 * inset >= int_min(sheet->width, sheet->height))
    return key_fail(
        reader, "no room is left for the picture on a sheet %g mm across; lower margin_mm or raise the size",
        size->sheet_mm);
  sheet->picture = (SheetArea){inset, inset, sheet->width - inset, sheet->height - inset};
  sheet->inked = size->margin_mm > 0 ? sheet->picture : (SheetArea){0, 0, sheet->width, sheet->height};
  return true;
}
