#include "world/voxels.h"

static uint64_t row_of(Box box) { return ((UINT64_C(1) << box.high.x) - 1) >> box.low.x << box.low.x; }

void voxels_add(Voxels *voxels, Box box) {
  uint64_t row = row_of(box);
  for (int z = box.low.z; z < box.high.z; z++)
    for (int y = box.low.y; y < box.high.y; y++) voxels->rows[z][y] |= row;
}

void voxels_remove(Voxels *voxels, Box box) {
  uint64_t row = row_of(box);
  for (int z = box.low.z; z < box.high.z; z++)
    for (int y = box.low.y; y < box.high.y; y++) voxels->rows[z][y] &= ~row;
}

static bool any_differs(const Voxels *voxels, Box box, uint64_t wanted) {
  uint64_t row = row_of(box);
  for (int z = box.low.z; z < box.high.z; z++) {
    uint64_t found = 0;
    for (int y = box.low.y; y < box.high.y; y++) found |= voxels->rows[z][y] ^ wanted;
    if (found & row) return true;
  }
  return false;
}

bool voxels_any(const Voxels *voxels, Box box) { return any_differs(voxels, box, 0); }
bool voxels_all(const Voxels *voxels, Box box) { return !any_differs(voxels, box, UINT64_MAX); }
