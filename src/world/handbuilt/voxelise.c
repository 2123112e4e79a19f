#include "world/handbuilt/voxelise.h"

#define SAMPLE_VOXELS 0.4F
#define INSET_VOXELS 0.02F // more than faces lap

// Where a piece's faces cross the rows of voxel centres: bit x is the stretch that ends at centre x.
typedef struct {
  uint64_t exits;
  float last[HALL_VOXELS + 1]; // the last crossing in each stretch, negative for an exit
} Row;

typedef struct {
  vec3s corners[3]; // in voxels
  vec3s normal;     // of any length
} Triangle;

static Triangle triangle_at(const Mesh *mesh, uint32_t index) {
  Triangle triangle;
  vec3s *corners = triangle.corners;
  for (uint32_t i = 0; i < 3; i++)
    corners[i] = glms_vec3_divs(mesh->vertices.items[mesh->indices.items[index + i]].position, VOXEL_M);
  triangle.normal =
      glms_vec3_cross(glms_vec3_sub(corners[1], corners[0]), glms_vec3_sub(corners[2], corners[0]));
  return triangle;
}

static int voxel_at(float place) { return int_clamp((int)floorf(place), 0, HALL_VOXELS - 1); }

static bool covers(const Triangle *triangle, float y, float z) {
  for (int i = 0; i < 3; i++) {
    vec3s from = triangle->corners[i], to = triangle->corners[(i + 1) % 3];
    if (((to.y - from.y) * (z - from.z) - (to.z - from.z) * (y - from.y)) * triangle->normal.x < 0)
      return false;
  }
  return true;
}

static void cross_rows(const Triangle *triangle, Row rows[HALL_VOXELS][HALL_VOXELS]) {
  const vec3s *corners = triangle->corners, normal = triangle->normal;
  vec3s low = glms_vec3_minv(corners[0], glms_vec3_minv(corners[1], corners[2]));
  vec3s high = glms_vec3_maxv(corners[0], glms_vec3_maxv(corners[1], corners[2]));
  for (int z = voxel_at(low.z); z <= voxel_at(high.z); z++)
    for (int y = voxel_at(low.y); y <= voxel_at(high.y); y++) {
      // A little off the centre, to miss the edges and diagonals of whatever is built on the grid.
      float at_y = (float)y + 0.5113F, at_z = (float)z + 0.5171F;
      if (!covers(triangle, at_y, at_z)) continue;
      float x =
          corners[0].x - (normal.y * (at_y - corners[0].y) + normal.z * (at_z - corners[0].z)) / normal.x;
      x = glm_clamp(x, INSET_VOXELS, HALL_VOXELS);
      float *last = &rows[z][y].last[(int)(x + 0.5F)];
      // Where two parts meet, one is left before the other is entered.
      float crossing = normal.x < 0 ? x + INSET_VOXELS : -x;
      if (fabsf(crossing) > fabsf(*last)) *last = crossing;
      if (normal.x > 0) rows[z][y].exits |= 1ULL << (int)(x + 0.5F);
    }
}

void voxelise_inside(const Mesh *mesh, Voxels *voxels) {
  const Piece *piece = mesh->pieces.items;
  if (!mesh->pieces.count) return;
  Row(*rows)[HALL_VOXELS] = memory_new(HALL_VOXELS, sizeof *rows);
  for (uint32_t i = piece->starts[DETAIL_FINE]; i < piece->starts[DETAIL_COARSE]; i += 3) {
    Triangle triangle = triangle_at(mesh, i);
    if (fabsf(triangle.normal.x) > 1e-3F * glms_vec3_norm(triangle.normal)) cross_rows(&triangle, rows);
  }
  for (int z = 0; z < HALL_VOXELS; z++)
    for (int y = 0; y < HALL_VOXELS; y++) {
      const Row *row = &rows[z][y];
      bool inside = false;
      for (int x = 0; row->exits >> (x + 1); x++) {
        if (row->last[x] != 0) inside = row->last[x] > 0;
        voxels->rows[z][y] |= (uint64_t)inside << x;
      }
    }
  free(rows);
}

void voxelise_surface(const Mesh *mesh, const Voxels *stone, Voxels *voxels) {
  const Piece *piece = mesh->pieces.items;
  if (!mesh->pieces.count) return;
  for (uint32_t index = piece->starts[DETAIL_FINE]; index < piece->starts[DETAIL_COARSE]; index += 3) {
    Triangle triangle = triangle_at(mesh, index);
    vec3s along = glms_vec3_sub(triangle.corners[1], triangle.corners[0]);
    vec3s across = glms_vec3_sub(triangle.corners[2], triangle.corners[1]);
    vec3s start = glms_vec3_sub(triangle.corners[0], glms_vec3_scale_as(triangle.normal, INSET_VOXELS));
    vec3s half_voxel = glms_vec3_scale_as(triangle.normal, 0.5F);
    int rows =
        1 + (int)(fmaxf(glms_vec3_norm(along), glms_vec3_norm(glms_vec3_add(along, across))) / SAMPLE_VOXELS);
    for (int i = 0; i < rows; i++) {
      float share = ((float)i + 0.5F) / (float)rows;
      int columns = 1 + (int)(share * glms_vec3_norm(across) / SAMPLE_VOXELS);
      for (int j = 0; j < columns; j++) {
        vec3s at = glms_vec3_add(along, glms_vec3_scale(across, ((float)j + 0.5F) / (float)columns));
        at = glms_vec3_add(start, glms_vec3_scale(at, share));
        vec3s behind = glms_vec3_sub(at, half_voxel);
        if (voxels_has(stone, int3(voxel_at(behind.x), voxel_at(behind.y), voxel_at(behind.z)))) continue;
        voxels->rows[voxel_at(at.z)][voxel_at(at.y)] |= 1ULL << voxel_at(at.x);
      }
    }
  }
}
