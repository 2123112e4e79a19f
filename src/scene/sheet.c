#include "scene/sheet.h"

#include <math.h>

static SheetArea area_scaled(SheetArea area, double across, double down) {
  return (SheetArea){area.left * across, area.top * down, area.right * across, area.bottom * down};
}

Sheet sheet_scaled(Sheet sheet, double factor) {
  double width = fmax(1, round(sheet.width * factor)), height = fmax(1, round(sheet.height * factor));
  double across = width / sheet.width, down = height / sheet.height;
  return (Sheet){.width = (int)width,
                 .height = (int)height,
                 .px_per_mm = sheet.px_per_mm * factor,
                 .picture = area_scaled(sheet.picture, across, down),
                 .inked = area_scaled(sheet.inked, across, down)};
}
