#include "mesh/sculpt_pack.h"

enum { PIXELS_PER_VERTEX = 2, BOX_ROWS = 4, RING = 4 };

// In a strip, two rows of a single point follow each box. A patch is a box's rows, each closed by a fifth
// vertex, in a border; a gutter follows it each way. The last box needs nothing after it.
enum { STRIP_ROWS = 256, STRIP_PITCH = BOX_ROWS + 2, STRIP_BOXES = (STRIP_ROWS + 2) / STRIP_PITCH };
enum { SHEET_SIDE = 32, PATCH_COLUMNS = RING + 1 + 2, PATCH_ROWS = BOX_ROWS + 2 };
enum {
  PATCHES_ACROSS = (SHEET_SIDE + 1) / (PATCH_COLUMNS + 1),
  PATCHES_UP = (SHEET_SIDE + 1) / (PATCH_ROWS + 1)
};

// A box in steps, as corners of the map's own colour cube.
typedef struct {
  Int3 ends[2];
} StepBox;

// Rows 1 and 2 are the bottom and top rings. Rows 0 and 3 are those rings folded onto one edge, which
// makes each cap a single quad.
static Int3 box_vertex(const StepBox *box, int column, int row) {
  static const int X[RING] = {0, 1, 1, 0}, Y[RING] = {0, 0, 1, 1};
  bool folded = row == 0 || row == BOX_ROWS - 1;
  return int3(box->ends[X[column % RING]].x, box->ends[folded ? 0 : Y[column % RING]].y,
              box->ends[row / 2].z);
}

static Int3 strip_vertex(const StepBox *boxes, int count, int column, int row) {
  int index = int_min(row / STRIP_PITCH, count - 1), place = row - index * STRIP_PITCH;
  if (place < BOX_ROWS) return box_vertex(&boxes[index], column, place);
  bool leaving = place == BOX_ROWS || index == count - 1;
  return leaving ? box_vertex(&boxes[index], 0, BOX_ROWS - 1) : box_vertex(&boxes[index + 1], 0, 0);
}

static Int3 sheet_vertex(const StepBox *boxes, int count, int column, int row) {
  int across = column / (PATCH_COLUMNS + 1), x = column % (PATCH_COLUMNS + 1), y = row % (PATCH_ROWS + 1);
  int index = row / (PATCH_ROWS + 1) * PATCHES_ACROSS + across;
  bool gutter = x == PATCH_COLUMNS || y == PATCH_ROWS || across >= PATCHES_ACROSS || index >= count;
  const StepBox *box = &boxes[gutter ? 0 : index];
  if (!gutter && x > 0 && y > 0 && x < PATCH_COLUMNS - 1 && y < PATCH_ROWS - 1)
    return box_vertex(box, x - 1, y - 1);
  Int3 doubled = int3_add(box->ends[0], box->ends[1]);
  return int3(doubled.x / 2, doubled.y / 2, doubled.z / 2);
}

static const struct {
  int columns, rows, capacity;
  int least_steps; // of a box's side: a patch needs a point inside
  Stitching stitching;
  Int3 (*vertex)(const StepBox *boxes, int count, int column, int row);
} GRIDS[] = {
    [SCULPT_GRID_4X256] = {RING, STRIP_ROWS, STRIP_BOXES, 1, STITCHING_CYLINDER, strip_vertex},
    [SCULPT_GRID_32X32] = {SHEET_SIDE, SHEET_SIDE, (PATCHES_ACROSS) * (PATCHES_UP), 2, STITCHING_PLANE,
                           sheet_vertex},
};

SculptBox sculpt_bounds(const SculptBox *boxes, int count) {
  SculptBox bounds = boxes[0];
  for (int i = 1; i < count; i++)
    for (int axis = 0; axis < 3; axis++) {
      bounds.low.raw[axis] = fmin(bounds.low.raw[axis], boxes[i].low.raw[axis]);
      bounds.high.raw[axis] = fmax(bounds.high.raw[axis], boxes[i].high.raw[axis]);
    }
  return bounds;
}

static StepBox round_box(SculptBox box, SculptBox bounds, int least_steps, double *largest_error) {
  Int3 low, high;
  for (int axis = 0; axis < 3; axis++) {
    double step = (bounds.high.raw[axis] - bounds.low.raw[axis]) / SCULPT_STEPS;
    double from = (box.low.raw[axis] - bounds.low.raw[axis]) / step,
           to = (box.high.raw[axis] - bounds.low.raw[axis]) / step;
    int first = (int)lround(from), last = (int)lround(to);
    if (last - first < least_steps) {
      first = int_clamp((int)lround((from + to - least_steps) / 2), 0, SCULPT_STEPS - least_steps);
      last = first + least_steps;
    }
    *largest_error = fmax(*largest_error, step * fmax(fabs(first - from), fabs(last - to)));
    low.raw[axis] = first;
    high.raw[axis] = last;
  }
  // Green runs against Z.
  return (StepBox){{sculpt_color(int3(low.x, low.y, high.z)), sculpt_color(int3(high.x, high.y, low.z))}};
}

static SculptMap draw_map(const SculptBox *boxes, int count, SculptGrid grid) {
  SculptBox bounds = sculpt_bounds(boxes, count);
  SculptMap map = {.image = {.width = GRIDS[grid].columns * PIXELS_PER_VERTEX,
                             .height = GRIDS[grid].rows * PIXELS_PER_VERTEX,
                             .channels = 3,
                             .maxval = SCULPT_STEPS},
                   .stitching = GRIDS[grid].stitching,
                   .position = double3_scale(double3_add(bounds.low, bounds.high), 0.5),
                   .size = double3_sub(bounds.high, bounds.low),
                   .box_count = count};
  StepBox rounded[STRIP_BOXES];
  for (int i = 0; i < count; i++)
    rounded[i] = round_box(boxes[i], bounds, GRIDS[grid].least_steps, &map.largest_error);
  uint8_t *sample = map.image.samples = memory_new((size_t)map.image.height, image_row_size(&map.image));
  for (int y = map.image.height - 1; y >= 0; y--) // a map's rows count from the bottom
    for (int x = 0; x < map.image.width; x++) {
      Int3 color = GRIDS[grid].vertex(rounded, count, x / PIXELS_PER_VERTEX, y / PIXELS_PER_VERTEX);
      for (int c = 0; c < 3; c++) *sample++ = (uint8_t)color.raw[c];
    }
  return map;
}

static int along_axis(const void *a, const void *b, void *context) {
  int axis = *(const int *)context;
  const SculptBox *first = a, *second = b;
  double gap = first->low.raw[axis] + first->high.raw[axis] - second->low.raw[axis] - second->high.raw[axis];
  return (gap > 0) - (gap < 0);
}

// Halves the boxes across their longest extent, giving each half its share of the maps.
static void pack(SculptBox *boxes, int count, int map_count, SculptGrid grid, SculptMaps *maps) {
  if (map_count == 1) {
    array_push(maps, draw_map(boxes, count, grid));
    return;
  }
  SculptBox bounds = sculpt_bounds(boxes, count);
  Double3 size = double3_sub(bounds.high, bounds.low);
  int axis = size.x >= fmax(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
  qsort_r(boxes, (size_t)count, sizeof *boxes, along_axis, &axis);
  int first_maps = map_count / 2, first_boxes = (int)((int64_t)count * first_maps / map_count);
  pack(boxes, first_boxes, first_maps, grid, maps);
  pack(boxes + first_boxes, count - first_boxes, map_count - first_maps, grid, maps);
}

SculptMaps sculpt_pack(SculptBoxes *boxes, SculptGrid grid) {
  SculptMaps maps = {0};
  if (boxes->count)
    pack(boxes->items, boxes->count, (boxes->count - 1) / GRIDS[grid].capacity + 1, grid, &maps);
  return maps;
}

void sculpt_maps_destroy(SculptMaps *maps) {
  array_each (map, maps) image_destroy(&map->image);
  array_free(maps);
}
