#include "mesh/facets.h"

static const float COPLANAR_COSINE = 0.99999F;

// Round one point, a triangle is compared with this many either way: more than any pole has, but a bound on
// the work when a map has only a few colours.
enum { MOST_NEIGHBOURS = 256 };

typedef struct {
  vec3s point;
  int facet, corner;
} Use;

typedef struct {
  vec3s normal;
  float area;
  bool curved;
} Face;

static int compare_points(vec3s a, vec3s b) {
  for (int axis = 0; axis < 3; axis++)
    if (a.raw[axis] != b.raw[axis]) return a.raw[axis] < b.raw[axis] ? -1 : 1;
  return 0;
}

static int by_point(const void *a, const void *b) {
  const Use *first = a, *second = b;
  int order = compare_points(first->point, second->point);
  return order ? order : first->facet - second->facet;
}

// Sets that can be joined: each member names an earlier one of its set, but the first names itself.
static int *sets_create(int count) {
  int *sets = memory_new((size_t)count, sizeof *sets);
  for (int i = 0; i < count; i++) sets[i] = i;
  return sets;
}

static int sets_first(int *sets, int member) {
  while (sets[member] != member) member = sets[member] = sets[sets[member]];
  return member;
}

static void sets_join(int *sets, int a, int b) {
  int first = sets_first(sets, a), second = sets_first(sets, b);
  sets[int_max(first, second)] = int_min(first, second);
}

// The normal for one of the `count` uses of a point. Joins its triangle's patch with those that it blends.
static vec3s blend(const Use *uses, int count, int use, Face *faces, int *patches, float crease_cosine) {
  Face *own = &faces[uses[use].facet];
  vec3s sum = glms_vec3_zero();
  for (int i = int_max(use - MOST_NEIGHBOURS, 0); i < int_min(use + MOST_NEIGHBOURS, count); i++) {
    const Face *other = &faces[uses[i].facet];
    float cosine = glms_vec3_dot(own->normal, other->normal);
    if (cosine < crease_cosine) continue;
    sum = glms_vec3_muladds(other->normal, other->area, sum);
    own->curved |= cosine < COPLANAR_COSINE;
    sets_join(patches, uses[use].facet, uses[i].facet);
  }
  return glms_vec3_normalize(sum);
}

static Face face_of(const Facet *facet) {
  Double3 first = double3_from_float(facet->corners[0]);
  Double3 across = double3_cross(double3_sub(double3_from_float(facet->corners[1]), first),
                                 double3_sub(double3_from_float(facet->corners[2]), first));
  return (Face){.normal = double3_to_float(double3_unit(across)), .area = (float)double3_length(across) / 2};
}

int facets_survey(Facets *facets, float crease_degrees) {
  int count = facets->count, use_count = 3 * count, object_count = 0;
  Face *faces = memory_new((size_t)count, sizeof *faces);
  Use *uses = memory_new((size_t)use_count, sizeof *uses);
  int *patches = sets_create(count), *objects = sets_create(count);
  for (int i = 0; i < count; i++) faces[i] = face_of(&facets->items[i]);
  for (int i = 0; i < use_count; i++) uses[i] = (Use){facets->items[i / 3].corners[i % 3], i / 3, i % 3};
  qsort(uses, (size_t)use_count, sizeof *uses, by_point);

  for (int first = 0, end = 0; first < use_count; first = end) {
    while (end < use_count && !compare_points(uses[first].point, uses[end].point)) end++;
    for (int i = first; i < end; i++) {
      facets->items[uses[i].facet].normals[uses[i].corner] =
          blend(uses + first, end - first, i - first, faces, patches, cosf(glm_rad(crease_degrees)));
      sets_join(objects, uses[first].facet, uses[i].facet);
    }
  }
  for (int i = 0; i < count; i++) faces[sets_first(patches, i)].curved |= faces[i].curved;
  for (int i = 0; i < count; i++) {
    int first = sets_first(objects, i);
    facets->items[i].object = first == i ? object_count++ : facets->items[first].object;
    facets->items[i].flat = !faces[sets_first(patches, i)].curved;
  }
  free(faces);
  free(uses);
  free(patches);
  free(objects);
  return object_count;
}
