#include "render/body.h"

#include "scene/cells.h"

static void keep_cell(Body *body, Mesh *shards, const Mesh *mesh, Region region, mat3s basis, Int3 cell) {
  for (int i = 0; i < region.count; i++)
    region.planes[i] = glms_vec4(glms_mat3_mulv(glms_mat3_transpose(basis), glms_vec3(region.planes[i])),
                                 region.planes[i].w);
  int before = shards->pieces.count;
  cut_keep(shards, mesh, &region, body->cells.count);
  if (shards->pieces.count > before) array_push(&body->cells, cell);
}

static void shatter(Body *body, Mesh *shards, const Mesh *mesh, const Cubism *cubism, mat3s basis,
                    Double3 origin) {
  vec3s local[2] = {mesh->pieces.items[0].bounds[0], mesh->pieces.items[0].bounds[1]}, box[2];
  array_each (piece, &mesh->pieces) glms_aabb_merge(local, piece->bounds, local);
  glms_aabb_transform(local, transform_from(basis, glms_vec3_zero()), box);
  Int3 block[2];
  cells_meeting(cubism, double3_add(origin, double3_from_float(box[0])),
                double3_add(origin, double3_from_float(box[1])), block);
  cut_begin(shards, mesh);
  for (int z = block[0].z; z <= block[1].z; z++)
    for (int y = block[0].y; y <= block[1].y; y++)
      for (int x = block[0].x; x <= block[1].x; x++)
        keep_cell(body, shards, mesh, cell_region(cubism, int3(x, y, z), origin), basis, int3(x, y, z));
}

void body_prepare(Body *body, const Mesh *mesh, const Cubism *cubism, mat3s basis, Double3 origin) {
  body->pieces.count = body->cells.count = 0;
  Mesh shards = {0};
  if (cubism->used && mesh->pieces.count) {
    shatter(body, &shards, mesh, cubism, basis, origin);
    mesh = &shards;
  }
  model_pack(&body->model, mesh);
  array_each (piece, &mesh->pieces) array_push(&body->pieces, *piece);
  mesh_destroy(&shards);
}

void body_destroy(Body *body) {
  model_destroy(&body->model);
  array_free(&body->pieces);
  array_free(&body->cells);
}
