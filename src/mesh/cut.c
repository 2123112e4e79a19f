#include "mesh/cut.h"

#include <string.h>

void cut_begin(Mesh *cut, const Mesh *source) {
  mesh_clear(cut);
  int count = source->vertices.count;
  if (count)
    memcpy(array_extend(&cut->vertices, count), source->vertices.items, (size_t)count * sizeof(Vertex));
}

static float height_above(vec4s plane, vec3s point) {
  return glms_vec3_dot(glms_vec3(plane), point) + plane.w;
}

// Keeps only the planes that pass through the box. Fails if the box is wholly outside.
static bool planes_through(Region *through, const Region *region, const vec3s box[2]) {
  through->count = 0;
  for (int i = 0; i < region->count; i++) {
    vec4s plane = region->planes[i];
    if (height_above(plane, float3(box[plane.x > 0].x, box[plane.y > 0].y, box[plane.z > 0].z)) < 0)
      return false;
    if (height_above(plane, float3(box[plane.x <= 0].x, box[plane.y <= 0].y, box[plane.z <= 0].z)) < 0)
      through->planes[through->count++] = plane;
  }
  return true;
}

// Always from the inner end, so that two triangles that share an edge agree on where it is cut.
static uint32_t split_edge(Mesh *mesh, uint32_t inner, uint32_t outer, float share) {
  Vertex vertex = mesh->vertices.items[inner], far = mesh->vertices.items[outer];
  vertex.position = glms_vec3_lerp(vertex.position, far.position, share);
  vertex.normal = glms_vec3_normalize(glms_vec3_lerp(vertex.normal, far.normal, share));
  vertex.hatch = glms_vec2_lerp(vertex.hatch, far.hatch, share);
  array_push(&mesh->vertices, vertex);
  return (uint32_t)mesh->vertices.count - 1;
}

typedef struct {
  uint32_t corners[3 + 2 * CUT_PLANE_LIMIT];
  int count;
} Polygon;

static void clip(Mesh *mesh, Polygon *polygon, vec4s plane) {
  uint32_t kept[COUNT_OF(polygon->corners)];
  int count = 0;
  for (int i = 0; i < polygon->count && count + 2 <= COUNT_OF(kept); i++) {
    uint32_t from = polygon->corners[i], to = polygon->corners[(i + 1) % polygon->count];
    float start = height_above(plane, mesh->vertices.items[from].position),
          end = height_above(plane, mesh->vertices.items[to].position);
    if (start >= 0) kept[count++] = from;
    if (start >= 0 && end < 0) kept[count++] = split_edge(mesh, from, to, start / (start - end));
    if (start < 0 && end >= 0) kept[count++] = split_edge(mesh, to, from, end / (end - start));
  }
  memcpy(polygon->corners, kept, (size_t)count * sizeof *kept);
  polygon->count = count;
}

static void keep_triangle(Mesh *cut, const uint32_t *corners, const Region *region) {
  Polygon polygon;
  polygon.count = 3;
  memcpy(polygon.corners, corners, 3 * sizeof *corners);
  for (int i = 0; i < region->count && polygon.count; i++) clip(cut, &polygon, region->planes[i]);
  for (int i = 2; i < polygon.count; i++) {
    uint32_t triangle[] = {polygon.corners[0], polygon.corners[i - 1], polygon.corners[i]};
    memcpy(array_extend(&cut->indices, 3), triangle, sizeof triangle);
  }
}

void cut_keep(Mesh *cut, const Mesh *source, const Region *region, int owner) {
  array_each (piece, &source->pieces) {
    Region through;
    if (!planes_through(&through, region, piece->bounds)) continue;
    Piece kept = {.detail_m = piece->detail_m, .owner = owner};
    for (int detail = 0; detail < DETAIL_COUNT; detail++) {
      kept.starts[detail] = (uint32_t)cut->indices.count;
      for (uint32_t i = piece->starts[detail]; i < piece->starts[detail + 1]; i += 3)
        keep_triangle(cut, &source->indices.items[i], &through);
    }
    mesh_add_piece(cut, kept);
  }
}
