#include "render/model.h"

#include <string.h>

// A corner is three numbers, two bits each: 0, a half or 1. A face's edges lie where one of them is 0 or 1.
// Triangles use barycentric weights; quads use two coordinates, so that their diagonal is no edge.
enum { X = 2, Y = 2 << 2, Z = 2 << 4, QUAD = 1 << 4, UNSET = 0xff };
static const uint8_t TRIANGLE_CORNERS[][4] = {{X, Y, Z}, {Y, Z, X}, {Z, X, Y},
                                              {X, Z, Y}, {Z, Y, X}, {Y, X, Z}};
static const uint8_t QUAD_CORNERS[][4] = {
    {QUAD, QUAD | X, QUAD | X | Y, QUAD | Y}, {QUAD | X, QUAD, QUAD | Y, QUAD | X | Y},
    {QUAD | Y, QUAD | X | Y, QUAD | X, QUAD}, {QUAD | X | Y, QUAD | Y, QUAD, QUAD | X},
    {QUAD, QUAD | Y, QUAD | X | Y, QUAD | X}, {QUAD | Y, QUAD, QUAD | X, QUAD | X | Y},
    {QUAD | X, QUAD | X | Y, QUAD | Y, QUAD}, {QUAD | X | Y, QUAD | X, QUAD, QUAD | Y},
};

enum { PART_LABELS = 4095 };

// Each material's own darkness, in 127ths of full tone.
static const int MATERIAL_SHADES[MATERIAL_COUNT] = {
    [MATERIAL_STONE] = -6, [MATERIAL_PLASTER] = -9, [MATERIAL_WOOD] = -12, [MATERIAL_IRON] = -16,
    [MATERIAL_SOIL] = -12, [MATERIAL_FOLIAGE] = 0,  [MATERIAL_SKIN] = -2,  [MATERIAL_CLOTH] = 4,
};

static int8_t to_byte(float value) { return (int8_t)((int)(value * 127 + 128.5F) - 128); }

static ModelVertex pack_vertex(const Vertex *vertex) {
  return (ModelVertex){
      .position = vertex->position,
      .hatch = vertex->hatch,
      .facing = {to_byte(vertex->normal.x), to_byte(vertex->normal.y), to_byte(vertex->normal.z),
                 (int8_t)int_clamp(vertex->shade + MATERIAL_SHADES[vertex->material], -127, 127)},
      .label = (vertex->part ? 1U + vertex->part % PART_LABELS : 0) | (uint32_t)vertex->material << 12 |
               (uint32_t)vertex->ruling << 16,
      .wash = {vertex->wash[0], vertex->wash[1], vertex->wash[2]},
      .corner = UNSET,
  };
}

// The way of marking a face's corners that agrees best with the marks that they already have.
static const uint8_t *best_corners(const Model *model, const uint32_t *face, int count) {
  const uint8_t(*ways)[4] = count == 4 ? QUAD_CORNERS : TRIANGLE_CORNERS;
  int way_count = count == 4 ? COUNT_OF(QUAD_CORNERS) : COUNT_OF(TRIANGLE_CORNERS), best = 0,
      fewest = count + 1;
  for (int way = 0; way < way_count && fewest > 0; way++) {
    int clashes = 0;
    for (int i = 0; i < count; i++) {
      uint8_t corner = model->vertices.items[face[i]].corner;
      clashes += corner != UNSET && corner != ways[way][i];
    }
    if (clashes >= fewest) continue;
    fewest = clashes;
    best = way;
  }
  return ways[best];
}

static void pack_face(Model *model, uint32_t face[4], int count) {
  const uint8_t *corners = best_corners(model, face, count);
  for (int i = 0; i < count; i++) {
    ModelVertex vertex = model->vertices.items[face[i]];
    if (vertex.corner != UNSET && vertex.corner != corners[i]) {
      face[i] = (uint32_t)model->vertices.count;
      array_push(&model->vertices, vertex);
    }
    model->vertices.items[face[i]].corner = corners[i];
  }
  uint32_t indices[] = {face[0], face[1], face[2], face[0], face[2], face[3]};
  int used = 3 * (count - 2);
  memcpy(array_extend(&model->indices, used), indices, (size_t)used * sizeof *indices);
}

// `places` holds one more than each vertex's place in the model, or 0 until it is first used.
static void pack_run(Model *model, const Mesh *mesh, uint32_t *places, uint32_t start, uint32_t end,
                     Ruling ruling) {
  for (uint32_t i = start; i < end;) {
    const uint32_t *at = mesh->indices.items + i;
    bool quad = i + 6 <= end && at[3] == at[0] && at[4] == at[2];
    i += quad ? 6 : 3;
    if (mesh->vertices.items[at[0]].ruling != ruling) continue;
    uint32_t face[4] = {at[0], at[1], at[2], at[quad ? 5 : 2]};
    for (int k = 0; k < 4; k++) {
      if (!places[face[k]]) {
        array_push(&model->vertices, pack_vertex(&mesh->vertices.items[face[k]]));
        places[face[k]] = (uint32_t)model->vertices.count;
      }
      face[k] = places[face[k]] - 1;
    }
    pack_face(model, face, quad ? 4 : 3);
  }
}

void model_pack(Model *model, const Mesh *mesh) {
  model->vertices.count = model->indices.count = model->pieces.count = 0;
  uint32_t *places = memory_new((size_t)mesh->vertices.count, sizeof *places);
  array_each (piece, &mesh->pieces) {
    ModelPiece runs;
    for (Ruling ruling = RULING_PLANE; ruling <= RULING_MESH; ruling++)
      for (int detail = 0; detail <= DETAIL_COUNT; detail++) {
        runs.starts[ruling][detail] = (uint32_t)model->indices.count;
        if (detail < DETAIL_COUNT)
          pack_run(model, mesh, places, piece->starts[detail], piece->starts[detail + 1], ruling);
      }
    array_push(&model->pieces, runs);
  }
  free(places);
}

void model_destroy(Model *model) {
  if (model->vertex_buffer) glDeleteBuffers(2, (GLuint[]){model->vertex_buffer, model->index_buffer});
  array_free(&model->vertices);
  array_free(&model->indices);
  array_free(&model->pieces);
  *model = (Model){0};
}

void model_describe_vertices(void) {
  glVertexAttribFormat(0, 3, GL_FLOAT, GL_FALSE, offsetof(ModelVertex, position));
  glVertexAttribFormat(1, 2, GL_FLOAT, GL_FALSE, offsetof(ModelVertex, hatch));
  glVertexAttribIFormat(2, 3, GL_UNSIGNED_INT, offsetof(ModelVertex, facing));
  for (GLuint attribute = 0; attribute < 3; attribute++) {
    glVertexAttribBinding(attribute, 0);
    glEnableVertexAttribArray(attribute);
  }
}

void model_bind(Model *model) {
  if (!model->vertex_buffer) {
    glGenBuffers(1, &model->vertex_buffer);
    glGenBuffers(1, &model->index_buffer);
  }
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, model->index_buffer);
  if (model->vertices.items) {
    glBindBuffer(GL_ARRAY_BUFFER, model->vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER, model->vertices.count * (GLsizeiptr)sizeof(ModelVertex),
                 model->vertices.items, GL_STATIC_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, model->indices.count * (GLsizeiptr)sizeof(uint32_t),
                 model->indices.items, GL_STATIC_DRAW);
    array_free(&model->vertices);
    array_free(&model->indices);
  }
  glBindVertexBuffer(0, model->vertex_buffer, 0, sizeof(ModelVertex));
}
