// The first bytes choose a kind of prop and a size, and the rest are its picture.
#include "image/decode.h"
#include "scene/prop_mesh.h"

enum { HEAD_BYTES = 4, LONGEST_SIDE = 12 };

static void check(const Mesh *mesh) {
  array_each (index, &mesh->indices)
    if (*index >= (uint32_t)mesh->vertices.count) abort();
  array_each (vertex, &mesh->vertices)
    if (!glms_vec3_isvalid(vertex->position) || !(fabsf(glms_vec3_norm(vertex->normal) - 1) < 0.01F)) abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  if (size <= HEAD_BYTES) return 0;
  int kind = bytes[0], flags = bytes[1];
  Prop prop = {.type = (PropType)(kind % 3),
               .file = "",
               .size = {1, NAN, NAN},
               .levels = kind / 16,
               .depth = NAN,
               .hotspot = {NAN, NAN, NAN},
               .smooth = flags & 1,
               .mount = (Mount)(flags / 2 % 3),
               .stitching = flags % 4,
               .sampling = flags / 4 % 2,
               .mirror = flags & 8,
               .invert = flags & 16,
               .height = NAN,
               .base = NAN,
               .water = flags,
               .resolution = 2 + kind / 16};
  Image picture;
  decode_describe(&picture, 1U + bytes[2] % LONGEST_SIDE, 1U + bytes[3] % LONGEST_SIDE, 1 + kind / 4 % 4,
                  UINT8_MAX);
  size_t count = (size_t)picture.height * image_row_size(&picture);
  picture.samples = memory_new(count, 1);
  for (size_t i = 0; i < count; i++) picture.samples[i] = bytes[HEAD_BYTES + i % (size - HEAD_BYTES)];
  Mesh mesh = {0};
  if (prop_mesh_build(&prop, 0, &picture, flags & 32 ? &picture : NULL, &mesh, &(Error){0})) check(&mesh);
  mesh_destroy(&mesh);
  image_destroy(&picture);
  return 0;
}
