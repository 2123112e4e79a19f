#include "survey/segments.h"

#include "base/vector.h"

enum {
  LARGEST_COPY_PX = 2048, // the longer side
  SMALLEST_COPY_PX = 300,
  FEWEST_EDGELS = 12,
  BLANK_RANGE = 40, // grey levels within which a row of the margin stays
};
#define BLUR_PX 0.9F
#define WEAKEST_SLOPE 2.0F // grey levels a pixel
#define ALIGNED_COSINE 0.93
#define STRAIGHT_PX 0.9 // how far an edgel may lie from its segment
#define FRAME_ZONE 0.04 // of the picture's side
#define FRAME_SINE 0.035

typedef struct {
  float *levels;
  int width, height;
} Plane;

// Where the slope of the grey levels peaks, to a fraction of a pixel.
typedef struct {
  float x, y;
  float nx, ny; // uphill, unit length
  float slope;
  int pixel;
} Edgel;
typedef ARRAY(Edgel) Edgels;

// Sums for the straight line through some edgels.
typedef struct {
  double count, x, y, xx, xy, yy, nx, ny;
} Moments;

static Plane plane_create(int width, int height) {
  return (Plane){memory_new((size_t)width * (size_t)height, sizeof(float)), width, height};
}

static Plane plane_from_gray(const uint8_t *gray, int width, int height, int factor) {
  Plane plane = plane_create(width / factor, height / factor);
  float share = 1 / (float)(factor * factor);
  for (int y = 0; y < plane.height * factor; y++) {
    const uint8_t *from = gray + (size_t)y * (size_t)width;
    float *to = plane.levels + y / factor * plane.width;
    for (int x = 0; x < plane.width; x++) {
      int sum = 0;
      for (int i = 0; i < factor; i++) sum += *from++;
      to[x] += share * (float)sum;
    }
  }
  return plane;
}

static Plane plane_halved(Plane plane) {
  Plane half = plane_create(plane.width / 2, plane.height / 2);
  for (int y = 0; y < half.height; y++)
    for (int x = 0; x < half.width; x++) {
      const float *from = plane.levels + 2 * (y * plane.width + x);
      half.levels[y * half.width + x] = (from[0] + from[1] + from[plane.width] + from[plane.width + 1]) / 4;
    }
  return half;
}

static void plane_blur(Plane plane) {
  enum { REACH = 3 };
  float weights[2 * REACH + 1], sum = 0;
  for (int i = -REACH; i <= REACH; i++)
    sum += weights[i + REACH] = expf((float)(-i * i) / (2 * BLUR_PX * BLUR_PX));
  Plane across = plane_create(plane.width, plane.height);
  for (int y = 0; y < plane.height; y++)
    for (int i = -REACH; i <= REACH; i++) {
      const float *from = plane.levels + int_clamp(y + i, 0, plane.height - 1) * plane.width;
      for (int x = 0; x < plane.width; x++)
        across.levels[y * plane.width + x] += weights[i + REACH] * from[x];
    }
  for (int y = 0; y < plane.height; y++)
    for (int x = 0; x < plane.width; x++) {
      float level = 0;
      for (int i = -REACH; i <= REACH; i++)
        level += weights[i + REACH] * across.levels[y * plane.width + int_clamp(x + i, 0, plane.width - 1)];
      plane.levels[y * plane.width + x] = level / (sum * sum);
    }
  free(across.levels);
}

static vec2s gradient(Plane plane, int pixel) {
  const float *at = plane.levels + pixel;
  return float2((at[1] - at[-1]) / 2, (at[plane.width] - at[-plane.width]) / 2);
}

static Edgels edgels_find(Plane plane) {
  Plane slopes = plane_create(plane.width, plane.height);
  for (int pixel = plane.width; pixel < (plane.height - 1) * plane.width; pixel++)
    slopes.levels[pixel] = glms_vec2_norm(gradient(plane, pixel));
  Edgels edgels = {0};
  for (int y = 2; y < plane.height - 2; y++)
    for (int x = 2; x < plane.width - 2; x++) {
      int pixel = y * plane.width + x;
      float slope = slopes.levels[pixel];
      if (slope < WEAKEST_SLOPE) continue;
      vec2s uphill = glms_vec2_divs(gradient(plane, pixel), slope);
      bool sideways = fabsf(uphill.x) > fabsf(uphill.y);
      int step = sideways ? 1 : plane.width;
      float before = slopes.levels[pixel - step], after = slopes.levels[pixel + step];
      if (slope <= before || slope < after) continue;
      float peak = (before - after) / (2 * (before - 2 * slope + after));
      array_push(&edgels, {(float)x + (sideways ? peak : 0), (float)y + (sideways ? 0 : peak), uphill.x,
                           uphill.y, slope, pixel});
    }
  free(slopes.levels);
  return edgels;
}

static void moments_add(Moments *sums, const Edgel *edgel) {
  double x = edgel->x, y = edgel->y;
  *sums = (Moments){sums->count + 1,  sums->x + x,      sums->y + y,          sums->xx + x * x,
                    sums->xy + x * y, sums->yy + y * y, sums->nx + edgel->nx, sums->ny + edgel->ny};
}

// Uphill is (-dy, dx). A few edgels know their direction better from their slopes than from their places.
static Segment moments_line(const Moments *sums) {
  double x = sums->x / sums->count, y = sums->y / sums->count, dx = sums->ny, dy = -sums->nx;
  double xx = sums->xx / sums->count - x * x, yy = sums->yy / sums->count - y * y;
  double xy = sums->xy / sums->count - x * y;
  // Points along a line have one long axis, so two steps of power iteration reach it.
  for (int i = 0; i < 2 && sums->count >= FEWEST_EDGELS / 2.0; i++) {
    double turned = xx * dx + xy * dy;
    dy = xy * dx + yy * dy;
    dx = turned;
  }
  double norm = sqrt(dx * dx + dy * dy);
  return (Segment){.x = x, .y = y, .dx = dx / norm, .dy = dy / norm, .length = sqrt(12 * fmax(0, xx + yy))};
}

static bool continues(const Segment *line, const Edgel *edgel) {
  return edgel->ny * line->dx - edgel->nx * line->dy > ALIGNED_COSINE &&
         fabs((edgel->y - line->y) * line->dx - (edgel->x - line->x) * line->dy) < STRAIGHT_PX;
}

// Gathers the unused edgels that are in line with `seed`, across gaps of one pixel.
static Moments grow(const Edgel *seed, const Edgel **unused, int width, int *queue) {
  Moments sums = {0};
  moments_add(&sums, seed);
  Segment line = moments_line(&sums);
  unused[seed->pixel] = NULL;
  queue[0] = seed->pixel;
  for (int next = 0, count = 1; next < count; next++)
    for (int row = -2; row <= 2; row++)
      for (int column = -2; column <= 2; column++) {
        int pixel = queue[next] + row * width + column;
        if (!unused[pixel] || !continues(&line, unused[pixel])) continue;
        moments_add(&sums, unused[pixel]);
        line = moments_line(&sums);
        unused[pixel] = NULL;
        queue[count++] = pixel;
      }
  return sums;
}

static void search_copy(Plane plane, double grain, Segments *segments) {
  Edgels edgels = edgels_find(plane);
  const Edgel **unused = memory_new((size_t)plane.width * (size_t)plane.height, sizeof(const Edgel *));
  int *queue = memory_new((size_t)edgels.count + 1, sizeof *queue);
  array_each (edgel, &edgels) unused[edgel->pixel] = edgel;
  // Steep edgels have the surest directions, so they seed first.
  for (int octave = 4; octave >= 0; octave--)
    array_each (seed, &edgels) {
      if (seed->slope < WEAKEST_SLOPE * (float)(1 << octave) || !unused[seed->pixel]) continue;
      Moments sums = grow(seed, unused, plane.width, queue);
      if (sums.count < FEWEST_EDGELS) continue;
      Segment line = moments_line(&sums);
      array_push(segments, {(line.x + 0.5) * grain - 0.5, (line.y + 0.5) * grain - 0.5, line.dx, line.dy,
                            line.length * grain, grain});
    }
  free(queue);
  free(unused);
  array_free(&edgels);
}

// Counts the blank lines from `first` inwards.
static int blank_lines(const float *first, int lines, int line_step, int length, int step) {
  for (int line = 0; line < lines / 2; line++) {
    float low = INFINITY, high = -INFINITY;
    for (int i = 0; i < length; i++) {
      low = fminf(low, first[line * line_step + i * step]);
      high = fmaxf(high, first[line * line_step + i * step]);
    }
    if (high - low > BLANK_RANGE) return line;
  }
  return 0;
}

// Whether a segment runs along a side of the picture, as a plate mark, a border or a scanner's lid does.
static bool is_frame(double across, double sine, double low, double high) {
  double zone = FRAME_ZONE * (high - low);
  return fabs(sine) < FRAME_SINE && (across < low + zone || across > high - zone);
}

static void drop_frame(Segments *segments, Plane plane, double grain) {
  int width = plane.width, height = plane.height;
  const float *first = plane.levels, *last = first + width * height - 1;
  int left = blank_lines(first, width, 1, height, width), top = blank_lines(first, height, width, width, 1);
  int right = width - blank_lines(last, width, -1, height, -width);
  int bottom = height - blank_lines(last, height, -width, width, -1);
  int kept = 0;
  array_each (segment, segments)
    if (!is_frame(segment->x / grain, segment->dx, left, right) &&
        !is_frame(segment->y / grain, segment->dy, top, bottom))
      segments->items[kept++] = *segment;
  segments->count = kept;
}

static int longest_first(const void *a, const void *b) {
  double first = ((const Segment *)a)->length, second = ((const Segment *)b)->length;
  return (first < second) - (first > second);
}

// Keeps the longest few of each direction in each part of the picture, so that one ruled face does not
// outvote the building.
static void thin_out(Segments *segments, int longer_side) {
  enum { CELLS = 12, HEADINGS = 16, CROWD = 6 };
  uint8_t taken[CELLS][CELLS][HEADINGS] = {0};
  int kept = 0;
  array_each (segment, segments) {
    int heading = (int)lround(atan2(segment->dy, segment->dx) * HEADINGS / M_PI + HEADINGS) % HEADINGS;
    uint8_t *count =
        &taken[(int)(segment->y * CELLS / longer_side)][(int)(segment->x * CELLS / longer_side)][heading];
    if (*count == CROWD) continue;
    ++*count;
    segments->items[kept++] = *segment;
  }
  segments->count = kept;
}

Segments segments_find(const uint8_t *gray, int width, int height) {
  Segments segments = {0};
  int grain = (int_max(width, height) + LARGEST_COPY_PX - 1) / LARGEST_COPY_PX;
  if (int_min(width, height) < grain * FEWEST_EDGELS) return segments;
  Plane plane = plane_from_gray(gray, width, height, grain);
  for (;; grain *= 2) {
    plane_blur(plane);
    search_copy(plane, grain, &segments);
    if (int_max(plane.width, plane.height) < 2 * SMALLEST_COPY_PX ||
        int_min(plane.width, plane.height) < 2 * FEWEST_EDGELS)
      break;
    Plane half = plane_halved(plane);
    free(plane.levels);
    plane = half;
  }
  drop_frame(&segments, plane, grain);
  free(plane.levels);
  if (segments.count) qsort(segments.items, (size_t)segments.count, sizeof(Segment), longest_first);
  thin_out(&segments, int_max(width, height));
  return segments;
}
