#include "mesh/mesh.h"

#include <string.h>

void mesh_clear(Mesh *mesh) { mesh->vertices.count = mesh->indices.count = mesh->pieces.count = 0; }

void mesh_destroy(Mesh *mesh) {
  array_free(&mesh->vertices);
  array_free(&mesh->indices);
  array_free(&mesh->pieces);
}

void mesh_coarsen(Mesh *mesh) {
  array_each (piece, &mesh->pieces) {
    piece->starts[DETAIL_FINE] = piece->starts[DETAIL_BOTH];
    piece->detail_m = 0;
  }
}

Builder builder_begin(MeshDraft *draft, Mesh *mesh) {
  *draft = (MeshDraft){.mesh = mesh};
  return (Builder){
      .draft = draft, .basis = GLMS_MAT3_IDENTITY_INIT, .detail = DETAIL_BOTH, .wash = {255, 255, 255}};
}

static void bound_piece(Piece *piece, const Mesh *mesh) {
  vec3s low = glms_vec3_broadcast(INFINITY), high = glms_vec3_broadcast(-INFINITY);
  for (uint32_t i = piece->starts[0]; i < piece->starts[DETAIL_COUNT]; i++) {
    vec3s position = mesh->vertices.items[mesh->indices.items[i]].position;
    low = glms_vec3_minv(low, position);
    high = glms_vec3_maxv(high, position);
  }
  piece->bounds[0] = low;
  piece->bounds[1] = high;
}

void mesh_add_piece(Mesh *mesh, Piece piece) {
  piece.starts[DETAIL_COUNT] = (uint32_t)mesh->indices.count;
  if (piece.starts[DETAIL_COUNT] == piece.starts[0]) return;
  bound_piece(&piece, mesh);
  array_push(&mesh->pieces, piece);
}

static void close_piece(MeshDraft *draft) {
  Mesh *mesh = draft->mesh;
  Piece piece = draft->piece;
  for (int detail = 0; detail < DETAIL_COUNT; detail++) {
    int count = draft->pending[detail].count;
    piece.starts[detail] = (uint32_t)mesh->indices.count;
    if (count)
      memcpy(array_extend(&mesh->indices, count), draft->pending[detail].items,
             (size_t)count * sizeof(uint32_t));
    draft->pending[detail].count = 0;
  }
  mesh_add_piece(mesh, piece);
}

void builder_end(Builder builder) {
  close_piece(builder.draft);
  for (int detail = 0; detail < DETAIL_COUNT; detail++) array_free(&builder.draft->pending[detail]);
}

void builder_piece(Builder builder, int owner, float detail_m) {
  close_piece(builder.draft);
  builder.draft->piece = (Piece){.owner = owner, .detail_m = detail_m};
}

Builder builder_at(Builder builder, vec3s offset) {
  builder.origin = glms_vec3_add(builder.origin, glms_mat3_mulv(builder.basis, offset));
  return builder;
}

Builder builder_turned(Builder builder, mat3s rotation) {
  builder.basis = glms_mat3_mul(builder.basis, rotation);
  return builder;
}

Builder builder_spun(Builder builder, vec3s axis, float radians) {
  return builder_turned(builder, glms_mat4_pick3(glms_rotate_make(radians, axis)));
}

Builder builder_scaled(Builder builder, float factor) {
  builder.basis = glms_mat3_scale(builder.basis, factor);
  return builder;
}

Builder builder_mirrored(Builder builder, int axis) {
  builder.basis.col[axis] = glms_vec3_negate(builder.basis.col[axis]);
  return builder;
}

Builder builder_in(Builder builder, Material material) {
  builder.material = material;
  return builder;
}

Builder builder_for(Builder builder, Detail detail) {
  builder.detail = detail;
  return builder;
}

Builder builder_new_part(Builder builder) {
  builder.part = builder.draft->last_part = (uint16_t)(builder.draft->last_part % UINT16_MAX + 1);
  return builder;
}

static uint32_t add_vertex(Builder *builder, vec3s position, vec3s normal, vec2s hatch, Ruling ruling) {
  Mesh *mesh = builder->draft->mesh;
  *array_extend(&mesh->vertices, 1) = (Vertex){
      .position = glms_vec3_add(builder->origin, glms_mat3_mulv(builder->basis, position)),
      .normal = glms_vec3_normalize(glms_mat3_mulv(builder->basis, normal)),
      .hatch = hatch,
      .part = builder->part,
      .material = (uint8_t)builder->material,
      .ruling = (uint8_t)ruling,
      .wash = {builder->wash[0], builder->wash[1], builder->wash[2]},
      .shade = (int8_t)(builder->shade * 127 + copysignf(0.5F, builder->shade)),
  };
  return (uint32_t)mesh->vertices.count - 1;
}

uint32_t builder_vertex(Builder builder, vec3s position, vec3s normal, vec2s hatch) {
  return add_vertex(&builder, position, normal, hatch, RULING_MESH);
}

uint32_t builder_flat_vertex(Builder builder, vec3s position, vec3s normal) {
  return add_vertex(&builder, position, normal, glms_vec2_zero(), RULING_PLANE);
}

static bool is_mirrored(const Builder *builder) { return glms_mat3_det(builder->basis) < 0; }

void builder_triangle(Builder builder, uint32_t a, uint32_t b, uint32_t c) {
  bool mirrored = is_mirrored(&builder);
  uint32_t corners[] = {a, mirrored ? c : b, mirrored ? b : c};
  memcpy(array_extend(&builder.draft->pending[builder.detail], 3), corners, sizeof corners);
}

void builder_quad(Builder builder, uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
  bool mirrored = is_mirrored(&builder);
  uint32_t corners[] = {a, mirrored ? d : b, c, a, c, mirrored ? b : d};
  memcpy(array_extend(&builder.draft->pending[builder.detail], 6), corners, sizeof corners);
}
