#include "render/lighting.h"

#include <string.h>

#include "render/units.h"
#include "world/light/occlusion.h"

enum {
  CELL_BYTES = 8,
  OCCLUSION_CELLS = sizeof(Occlusion) / CELL_BYTES,
  HALL_TABLE = HALL_TABLE_SIDE * HALL_TABLE_SIDE * HALL_TABLE_SIDE,
  TABLE = HALL_TABLE + CUBE_TABLE_SIDE * CUBE_TABLE_SIDE * CUBE_TABLE_SIDE,
  BAKES_AT_ONCE = 32, // bounds the memory that waits to be uploaded
  LEAST_SIDE = 8,
  SPARE_PAGES = 120, // of the largest: room for what comes into view before the pool is next emptied
};
static const double HALL_CUBE_M = 10; // so that no shadow reaches further than 20 m
static const float TEXEL_MM = 0.16F;  // the finest that is worth having

// A run of the pool. Cell 0 is never used, so that a table entry of 0 means "nothing baked".
typedef struct {
  int first_cell;
  int side; // of a shadow page; 0 for occlusion
} Baked;

typedef struct {
  Int3 at;
  int side;
  Baked *baked;
  const Hall *sources[27]; // what its baking reads
  int source_count;
  void *cells;
} Need;

typedef ARRAY(Need) Needs;

// Without halls a shadow need not end, so the cubes grow to suit the props.
static double cube_size(const Scene *scene, const Props *props) {
  double span = 0;
  array_each (placement, &props->placements) {
    double offset = double3_length(double3_sub(placement->position, props->placements.items[0].position));
    array_each (piece, &props->meshes.items[placement->mesh].pieces) {
      float radius = glm_max(glms_vec3_norm(piece->bounds[0]), glms_vec3_norm(piece->bounds[1]));
      span = fmax(span, offset + radius * glms_vec3_norm(placement->basis.col[0]));
    }
  }
  return scene->world.extent == EXTENT_NONE ? fmax(span / 2, 1) : HALL_CUBE_M;
}

Lighting lighting_create(const Scene *scene, const Props *props) {
  const Sheet *sheet = &scene->image.sheet;
  bool large = int_min(sheet->width, sheet->height) / sheet->px_per_mm > 200;
  Lighting lighting = {.cube_m = cube_size(scene, props),
                       .side_limit = large ? 512 : 256,
                       .table = memory_new(TABLE, sizeof(int))};
  glGenBuffers(2, lighting.buffers);
  glGenTextures(2, lighting.textures);
  glBindBuffer(GL_TEXTURE_BUFFER, lighting.buffers[1]);
  glBufferData(GL_TEXTURE_BUFFER, TABLE * sizeof(int), NULL, GL_DYNAMIC_DRAW);
  glActiveTexture(GL_TEXTURE0 + UNIT_TABLE);
  glBindTexture(GL_TEXTURE_BUFFER, lighting.textures[1]);
  glTexBuffer(GL_TEXTURE_BUFFER, GL_R32I, lighting.buffers[1]);
  return lighting;
}

static void forget_shadows(Lighting *lighting) {
  index_destroy(&lighting->shadows);
  array_each (caster, &lighting->prop_casters) caster_destroy(caster);
  array_free(&lighting->prop_casters);
}

void lighting_destroy(Lighting *lighting) {
  glDeleteTextures(2, lighting->textures);
  glDeleteBuffers(2, lighting->buffers);
  index_destroy(&lighting->occlusions);
  forget_shadows(lighting);
  free(lighting->table);
}

static int cells_of(const Need *need) {
  return need->side ? need->side * need->side / 2 * (int)sizeof(ShadowPair) / CELL_BYTES : OCCLUSION_CELLS;
}

// The world's box round a cube and the `above` cubes between it and the sun.
static void cube_bounds(const ShadowLattice *lattice, Int3 cube, int above, Double3 bounds[2]) {
  bounds[0] = bounds[1] = double3(0, 0, 0);
  for (int axis = 0; axis < 3; axis++) {
    Double3 side =
        double3_scale(lattice->axes[axis], 1 / double3_dot(lattice->axes[axis], lattice->axes[axis]));
    for (int k = 0; k < 3; k++) {
      double from = side.raw[k] * (cube.raw[axis] - (axis == 2 ? above : 0)),
             to = side.raw[k] * (cube.raw[axis] + 1);
      bounds[0].raw[k] += fmin(from, to);
      bounds[1].raw[k] += fmax(from, to);
    }
  }
}

// A page's resolution follows from its size on the sheet. It is 0 for a cube that is out of sight.
static int page_side(const Lighting *lighting, const ShadowLattice *lattice, const Viewer *viewer,
                     Int3 cube) {
  Double3 bounds[2];
  cube_bounds(lattice, cube, 0, bounds);
  vec3s box[2] = {viewer_place(viewer, bounds[0]), viewer_place(viewer, bounds[1])};
  Frustum frustum = viewer_frustum(viewer, WHOLE_WINDOW);
  float distance = viewer_distance(viewer, box),
        wanted = (float)lighting->cube_m * viewer_mm_per_m(viewer, distance) / TEXEL_MM;
  if (distance >= viewer->reach || !frustum_meets(&frustum, box)) return 0;
  int side = LEAST_SIDE;
  while (side < lighting->side_limit && (float)side < wanted) side *= 2;
  return side;
}

static void need_shadows(Needs *needs, const Lighting *lighting, const ShadowLattice *lattice,
                         const Cast *cast, const Viewer *viewer, Int3 base) {
  const float slack = 0.05F; // of a cube: surfaces are looked up a little off themselves
  Index cubes = {0};
  array_each (shown, &cast->shown) {
    vec3s box[2];
    glms_aabb_transform(shown->box, lighting->to_cubes, box);
    Int3 first = double3_floor(double3_from_float(glms_vec3_subs(box[0], slack))),
         last = double3_floor(double3_from_float(glms_vec3_adds(box[1], slack)));
    for (int z = first.z; z <= last.z; z++)
      for (int y = first.y; y <= last.y; y++)
        for (int x = first.x; x <= last.x; x++) index_obtain(&cubes, int3_add(base, int3(x, y, z)), 1);
  }
  array_each (entry, &cubes) {
    int side = page_side(lighting, lattice, viewer, entry->key);
    if (side) array_push(needs, (Need){.at = entry->key, .side = side});
  }
  index_destroy(&cubes);
}

// The pool is only ever appended to. When it is full it is emptied, and enlarged if this tile would crowd it.
static void make_room(Lighting *lighting, const Needs *needs) {
  int all = 1, missing = 0;
  array_each (need, needs) {
    const Baked *baked = index_find(need->side ? &lighting->shadows : &lighting->occlusions, need->at);
    all += cells_of(need);
    missing += baked && baked->side == need->side ? 0 : cells_of(need);
  }
  glBindBuffer(GL_TEXTURE_BUFFER, lighting->buffers[0]);
  if (lighting->capacity && lighting->used + missing <= lighting->capacity) return;
  index_destroy(&lighting->occlusions);
  index_destroy(&lighting->shadows);
  lighting->used = 1;
  int spare = SPARE_PAGES * cells_of(&(Need){.side = lighting->side_limit});
  if (lighting->capacity >= all + spare / 2) return;
  lighting->capacity = all + spare;
  glBufferData(GL_TEXTURE_BUFFER, (GLsizeiptr)lighting->capacity * CELL_BYTES, NULL, GL_DYNAMIC_DRAW);
  glActiveTexture(GL_TEXTURE0 + UNIT_POOL);
  glBindTexture(GL_TEXTURE_BUFFER, lighting->textures[0]);
  glTexBuffer(GL_TEXTURE_BUFFER, GL_RG32UI, lighting->buffers[0]);
}

static mat4s hall_to_cube(const ShadowLattice *lattice, Int3 hall, Int3 cube) {
  return shadow_transform(lattice, cube, glms_mat3_identity(), world_hall_origin(hall));
}

static void want_neighbours(Need *need, Halls *halls) {
  for (int i = 0; i < 27; i++)
    need->sources[need->source_count++] =
        halls_want(halls, int3_add(need->at, int3(i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1)), HALL_PLAN);
}

// A cube and the one above it are 25 m across at most, so they meet no more than 27 halls.
static void want_casters(Need *need, Halls *halls) {
  const World *world = &halls->scene->world;
  if (world->extent == EXTENT_NONE) return;
  Double3 bounds[2];
  cube_bounds(&halls->lattice, need->at, 1, bounds);
  Int3 first = world_hall_at(bounds[0]), last = world_hall_at(bounds[1]);
  vec3s hall[2] = {glms_vec3_zero(), glms_vec3_broadcast(HALL_M)},
        cubes[2] = {float3(0, 0, -1), float3(1, 1, 1)}, box[2];
  for (int z = first.z; z <= last.z; z++)
    for (int y = first.y; y <= last.y; y++)
      for (int x = first.x; x <= last.x; x++) {
        Int3 at = int3(x, y, z);
        glms_aabb_transform(hall, hall_to_cube(&halls->lattice, at, need->at), box);
        if (world_has_hall(world, at) && glms_aabb_aabb(box, cubes))
          need->sources[need->source_count++] = halls_want(halls, at, HALL_CASTER);
      }
}

static void bake_occlusion(const Need *need) {
  const Voxels *stone[27];
  for (int i = 0; i < 27; i++) stone[i] = &need->sources[i]->plan->stone;
  occlusion_bake(need->cells, stone);
}

static void bake_shadows(const Need *need, const Lighting *lighting) {
  ShadowPage page = shadow_page_begin(need->at, need->side);
  for (int i = 0; i < need->source_count; i++) shadow_page_cast(&page, &need->sources[i]->caster);
  array_each (caster, &lighting->prop_casters) shadow_page_cast(&page, caster);
  shadow_page_end(&page, need->cells);
}

static void bake(const Lighting *lighting, Need *needs, int count, Halls *halls) {
  for (int i = 0; i < count; i++) {
    if (needs[i].side)
      want_casters(&needs[i], halls);
    else
      want_neighbours(&needs[i], halls);
  }
  halls_make(halls);
  for (int i = 0; i < count; i++) {
    needs[i].cells = memory_resize(NULL, (size_t)cells_of(&needs[i]), CELL_BYTES);
#pragma omp task
    (needs[i].side ? bake_shadows(&needs[i], lighting) : bake_occlusion(&needs[i]));
  }
#pragma omp taskwait
  for (int i = 0; i < count; i++) {
    glBufferSubData(GL_TEXTURE_BUFFER, (GLintptr)needs[i].baked->first_cell * CELL_BYTES,
                    (GLsizeiptr)cells_of(&needs[i]) * CELL_BYTES, needs[i].cells);
    free(needs[i].cells);
  }
}

static void bake_missing(Lighting *lighting, const Needs *needs, Halls *halls) {
  Needs missing = {0};
  array_each (need, needs) {
    need->baked =
        index_obtain(need->side ? &lighting->shadows : &lighting->occlusions, need->at, sizeof(Baked));
    if (need->baked->first_cell && need->baked->side == need->side) continue;
    *need->baked = (Baked){lighting->used, need->side};
    lighting->used += cells_of(need);
    array_push(&missing, *need);
  }
  for (int done = 0; done < missing.count; done += BAKES_AT_ONCE)
    bake(lighting, &missing.items[done], int_min(BAKES_AT_ONCE, missing.count - done), halls);
  array_free(&missing);
}

static int table_slot(Int3 at, int side) {
  return ((at.z & (side - 1)) * side + (at.y & (side - 1))) * side + (at.x & (side - 1));
}

// An entry is the first cell, above four bits for the logarithm of a page's side.
static void write_table(Lighting *lighting, const Needs *needs, Int3 base_hall, Int3 base_cube) {
  memset(lighting->table, 0, TABLE * sizeof(int));
  array_each (need, needs) {
    int slot = need->side ? HALL_TABLE + table_slot(int3_sub(need->at, base_cube), CUBE_TABLE_SIDE)
                          : table_slot(int3_sub(need->at, base_hall), HALL_TABLE_SIDE);
    lighting->table[slot] =
        need->baked->first_cell << 4 | (need->side ? __builtin_ctz((unsigned)need->side) : 0);
  }
  glBindBuffer(GL_TEXTURE_BUFFER, lighting->buffers[1]);
  glBufferSubData(GL_TEXTURE_BUFFER, 0, TABLE * sizeof(int), lighting->table);
}

void lighting_aim(Lighting *lighting, Halls *halls, const Props *props, Double3 sun) {
  if (!halls_face_sun(halls, shadow_lattice(sun, lighting->cube_m))) return;
  forget_shadows(lighting);
  array_each (placement, &props->placements) {
    // The shadow of a prop that turns with the camera would move with it.
    if (placement->faces_camera) continue;
    array_push(&lighting->prop_casters, caster_create(&halls->lattice, &props->meshes.items[placement->mesh],
                                                      placement->basis, placement->position));
  }
}

void lighting_update(Lighting *lighting, Halls *halls, const Cast *cast) {
  const Viewer *viewer = cast_viewer(cast);

  Int3 base_cube = double3_floor(shadow_place(&halls->lattice, viewer->base_origin));
  lighting->to_cubes = hall_to_cube(&halls->lattice, viewer->base, base_cube);

  Needs needs = {0};
  array_each (sighting, &cast->sightings) array_push(&needs, (Need){.at = sighting->hall->at});
  if (halls->scene->style.shadows > 0)
    need_shadows(&needs, lighting, &halls->lattice, cast, viewer, base_cube);
  make_room(lighting, &needs);
  bake_missing(lighting, &needs, halls);
  write_table(lighting, &needs, viewer->base, base_cube);
  array_free(&needs);
}
