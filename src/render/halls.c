#include "render/halls.h"

#include <malloc.h>

#include "scene/section.h"
#include "world/dressing.h"

// An idle hall stays while there are fewer idle ones than this: enough to turn on the spot without remaking.
enum { IDLE_DRESSED_LIMIT = 16, IDLE_LIMIT = 256 };

Hall *halls_want(Halls *halls, Int3 at, unsigned parts) {
  Hall *hall = index_obtain(&halls->index, at, sizeof *hall);
  unsigned wanted = hall->wanted | parts | HALL_PLAN;
  if (wanted != hall->wanted && hall->wanted == hall->made) array_push(&halls->queue, hall);
  halls->planned += hall->wanted == 0;
  halls->dressed += hall->wanted <= HALL_PLAN && wanted > HALL_PLAN;
  hall->at = at;
  hall->wanted = wanted;
  hall->last_use = halls->clock;
  return hall;
}

// The mesh is not kept: it is several times the size of what is made from it, and quick to make again.
static void dress(Hall *hall, const Halls *halls, unsigned parts) {
  const Scene *scene = halls->scene;
  Double3 origin = world_hall_origin(hall->at);
  Mesh mesh = {0};
  dressing_build(&scene->world, hall->plan, &mesh);
  section_cut(scene, hall->at, &mesh);
  if (parts & HALL_CASTER) hall->caster = caster_create(&halls->lattice, &mesh, glms_mat3_identity(), origin);
  if (parts & HALL_BODY) body_prepare(&hall->body, &mesh, &scene->cubism, glms_mat3_identity(), origin);
  if (parts & HALL_DISTANT_BODY) {
    mesh_coarsen(&mesh);
    body_prepare(&hall->distant_body, &mesh, &scene->cubism, glms_mat3_identity(), origin);
  }
  mesh_destroy(&mesh);
}

static void advance(Hall *hall, const Halls *halls) {
  const Scene *scene = halls->scene;
  unsigned missing = hall->wanted & ~hall->made;
  if (missing & HALL_PLAN) hall->plan = plan_create(&scene->world, hall->at);
  if (missing > HALL_PLAN) dress(hall, halls, missing);
  if (missing >= HALL_BODY && !hall->crowd)
    hall->crowd = crowd_create(&scene->world, hall->plan, scene->loop_s);
  hall->made = hall->wanted;
}

void halls_make(Halls *halls) {
  for (int i = 0; i < halls->queue.count; i++) {
#pragma omp task
    advance(halls->queue.items[i], halls);
  }
#pragma omp taskwait
  halls->queue.count = 0;
}

bool halls_face_sun(Halls *halls, ShadowLattice lattice) {
  if (double3_length(double3_sub(lattice.axes[2], halls->lattice.axes[2])) == 0) return false;
  halls->lattice = lattice;
  array_each (entry, &halls->index) {
    Hall *hall = entry->value;
    caster_destroy(&hall->caster);
    hall->made = hall->wanted &= ~(unsigned)HALL_CASTER;
  }
  return true;
}

static void hall_destroy(Hall *hall) {
  if (hall->crowd) crowd_destroy(hall->crowd);
  if (hall->plan) plan_destroy(hall->plan);
  body_destroy(&hall->body);
  body_destroy(&hall->distant_body);
  caster_destroy(&hall->caster);
  free(hall);
}

static int by_latest_use(const void *a, const void *b) {
  const Hall *first = *(Hall *const *)a, *second = *(Hall *const *)b;
  return (first->last_use < second->last_use) - (first->last_use > second->last_use);
}

void halls_forget(Halls *halls) {
  int before = halls->index.count;
  ARRAY(Hall *) idle = {0};
  array_each (entry, &halls->index) {
    Hall *hall = entry->value;
    if (hall->last_use < halls->clock) array_push(&idle, hall);
  }
  if (idle.items) qsort(idle.items, (size_t)idle.count, sizeof(Hall *), by_latest_use);
  for (int i = 0, dressed = 0; i < idle.count; i++) {
    Hall *hall = idle.items[i];
    if (i < IDLE_LIMIT && (hall->made == HALL_PLAN || ++dressed <= IDLE_DRESSED_LIMIT)) continue;
    index_remove(&halls->index, hall->at);
    hall_destroy(hall);
  }
  // Halls come and go in every size, and would leave the heap full of holes.
  if (halls->index.count < before) malloc_trim(0);
  array_free(&idle);
  halls->clock++;
}

void halls_destroy(Halls *halls) {
  array_each (entry, &halls->index) hall_destroy(entry->value);
  array_free(&halls->index);
  array_free(&halls->queue);
}
