#include "world/light/occlusion.h"

#include <string.h>

#include "base/memory.h"
#include "base/vectorised.h"

// Two blurs are averaged: a tight one for crevices, and a wide one for rooms. Radii are of one box pass.
enum { TIGHT = 1, WIDE = 3, MARGIN = OCCLUSION_APRON + 2 * WIDE, SIDE = HALL_VOXELS + 2 * MARGIN };
enum { FIELD = SIDE * SIDE * SIDE, SOLID = 255 * 32 };

static void gather(uint16_t *field, const Voxels *const stone[27]) {
  for (int z = HALL_VOXELS - MARGIN; z < 2 * HALL_VOXELS + MARGIN; z++)
    for (int y = HALL_VOXELS - MARGIN; y < 2 * HALL_VOXELS + MARGIN; y++) {
      int first = z / HALL_VOXELS * 9 + y / HALL_VOXELS * 3;
      uint64_t rows[3];
      for (int i = 0; i < 3; i++) rows[i] = stone[first + i]->rows[z % HALL_VOXELS][y % HALL_VOXELS];
      uint64_t bits =
          rows[0] >> (HALL_VOXELS - MARGIN) | rows[1] << MARGIN | rows[2] << (HALL_VOXELS + MARGIN);
      for (int x = 0; x < SIDE; x++) *field++ = bits >> x & 1 ? SOLID : 0;
    }
}

// Rows run on into each other, which spoils only the margin.
static inline void box_pass(uint16_t *restrict to, const uint16_t *restrict from, int stride, int radius) {
  for (int i = radius * stride; i < FIELD - radius * stride; i++) {
    uint16_t sum = 0;
    for (int tap = -radius; tap <= radius; tap++) sum = (uint16_t)(sum + from[i + tap * stride]);
    to[i] = (uint16_t)(sum / (2 * radius + 1));
  }
}

static inline void blur(uint16_t *field, uint16_t *scratch, int radius) {
  for (int stride = 1; stride < FIELD; stride *= SIDE) {
    box_pass(scratch, field, stride, radius);
    box_pass(field, scratch, stride, radius);
  }
}

VECTORISED static void blur_both(uint16_t *tight, uint16_t *wide, uint16_t *scratch) {
  blur(tight, scratch, TIGHT);
  blur(wide, scratch, WIDE);
}

static void pack(Occlusion *occlusion, const uint8_t *samples) {
  enum { SKIP = MARGIN - OCCLUSION_APRON };
  for (int z = 0; z < OCCLUSION_SIDE; z++)
    for (int y = 0; y < OCCLUSION_SIDE; y++)
      for (int x = 0; x < OCCLUSION_SIDE; x++)
        for (int edge = 0; edge < 4; edge++) {
          int at = ((z + SKIP + edge / 2) * SIDE + y + SKIP + edge % 2) * SIDE + x + SKIP, corner = 2 * edge;
          memcpy(&occlusion->cells[z][y][x][corner], &samples[at], 2);
        }
}

void occlusion_bake(Occlusion *occlusion, const Voxels *const stone[27]) {
  struct {
    uint16_t tight[FIELD], wide[FIELD], scratch[FIELD];
    uint8_t samples[FIELD];
  } *work = memory_new(1, sizeof *work);
  gather(work->tight, stone);
  memcpy(work->wide, work->tight, sizeof work->wide);
  blur_both(work->tight, work->wide, work->scratch);
  for (int i = 0; i < FIELD; i++)
    work->samples[i] = (uint8_t)((work->tight[i] + 3 * work->wide[i]) / (4 * SOLID / 255));
  pack(occlusion, work->samples);
  free(work);
}
