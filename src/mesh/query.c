#include "mesh/query.h"

#define SLACK 1e-4F // so that a ray along an edge meets one of its two triangles

static bool ray_meets_bounds(const Piece *piece, vec3s origin, vec3s direction, float reach) {
  float enters = 0;
  for (int axis = 0; axis < 3; axis++) {
    float low = (piece->bounds[0].raw[axis] - SLACK - origin.raw[axis]) / direction.raw[axis];
    float high = (piece->bounds[1].raw[axis] + SLACK - origin.raw[axis]) / direction.raw[axis];
    enters = fmaxf(enters, fminf(low, high));
    reach = fminf(reach, fmaxf(low, high));
  }
  return enters <= reach;
}

typedef struct {
  vec3s corners[3];
  vec3s normal;
} Triangle;

static Triangle triangle_at(const Mesh *mesh, uint32_t index) {
  Triangle triangle;
  for (uint32_t i = 0; i < 3; i++)
    triangle.corners[i] = mesh->vertices.items[mesh->indices.items[index + i]].position;
  triangle.normal = glms_vec3_cross(glms_vec3_sub(triangle.corners[1], triangle.corners[0]),
                                    glms_vec3_sub(triangle.corners[2], triangle.corners[0]));
  return triangle;
}

// Whether the point lies within the triangle, as seen along its normal.
static bool triangle_covers(const Triangle *triangle, vec3s point) {
  float least = -SLACK * glms_vec3_norm2(triangle->normal);
  for (int i = 0; i < 3; i++) {
    vec3s edge = glms_vec3_sub(triangle->corners[(i + 1) % 3], triangle->corners[i]);
    if (glms_vec3_dot(glms_vec3_cross(edge, glms_vec3_sub(point, triangle->corners[i])), triangle->normal) <=
        least)
      return false;
  }
  return true;
}

MeshHit mesh_cast(const Mesh *mesh, vec3s origin, vec3s direction, float reach, bool backs) {
  MeshHit hit = {.distance = reach};
  array_each (piece, &mesh->pieces) {
    if (!ray_meets_bounds(piece, origin, direction, hit.distance)) continue;
    for (uint32_t i = piece->starts[DETAIL_FINE]; i < piece->starts[DETAIL_COARSE]; i += 3) {
      Triangle triangle = triangle_at(mesh, i);
      float approach = glms_vec3_dot(triangle.normal, direction);
      if (approach == 0 || (approach > 0 && !backs)) continue;
      float distance = glms_vec3_dot(triangle.normal, glms_vec3_sub(triangle.corners[0], origin)) / approach;
      if (distance > 0 && distance < hit.distance &&
          triangle_covers(&triangle, glms_vec3_muladds(direction, distance, origin)))
        hit = (MeshHit){piece, distance, triangle.normal,
                        mesh->vertices.items[mesh->indices.items[i + 2]].material};
    }
  }
  return hit;
}

static float segment_distance(vec3s from, vec3s to, vec3s point) {
  vec3s edge = glms_vec3_sub(to, from);
  float share = glms_vec3_dot(glms_vec3_sub(point, from), edge) / fmaxf(glms_vec3_norm2(edge), FLT_MIN);
  return glms_vec3_distance(glms_vec3_muladds(edge, glm_clamp_zo(share), from), point);
}

static float triangle_distance(const Triangle *triangle, vec3s point) {
  if (triangle_covers(triangle, point))
    return fabsf(glms_vec3_dot(glms_vec3_sub(point, triangle->corners[0]), triangle->normal)) /
           glms_vec3_norm(triangle->normal);
  float least = INFINITY;
  for (int i = 0; i < 3; i++)
    least = fminf(least, segment_distance(triangle->corners[i], triangle->corners[(i + 1) % 3], point));
  return least;
}

float mesh_distance(const Mesh *mesh, vec3s point, float reach) {
  float least = reach;
  array_each (piece, &mesh->pieces) {
    if (glms_vec3_distance(glms_vec3_minv(glms_vec3_maxv(point, piece->bounds[0]), piece->bounds[1]),
                           point) >= least)
      continue;
    for (uint32_t i = piece->starts[DETAIL_FINE]; i < piece->starts[DETAIL_COARSE]; i += 3) {
      Triangle triangle = triangle_at(mesh, i);
      least = fminf(least, triangle_distance(&triangle, point));
    }
  }
  return least < reach ? least : INFINITY;
}
