#include "mesh/obj.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/file.h"
#include "base/hash.h"
#include "base/index.h"
#include "base/part_file.h"

enum { POSITION_PLACES = 6, NORMAL_PLACES = 4, BUFFER_BYTES = 1 << 20 };

// sRGB, as the materials might look in daylight.
static const uint8_t COLORS[MATERIAL_COUNT][3] = {
    [MATERIAL_ASHLAR] = {204, 196, 180},  [MATERIAL_STONE] = {218, 212, 200},
    [MATERIAL_PLASTER] = {238, 234, 224}, [MATERIAL_WOOD] = {140, 102, 66},
    [MATERIAL_IRON] = {70, 70, 76},       [MATERIAL_SOIL] = {150, 150, 96},
    [MATERIAL_FOLIAGE] = {86, 128, 70},   [MATERIAL_SKIN] = {226, 208, 188},
    [MATERIAL_CLOTH] = {200, 196, 204},   [MATERIAL_WATER] = {110, 160, 200},
    [MATERIAL_SWATCH] = {128, 128, 128},
};

struct ObjWriter {
  PartFile file;
  char *library_path;
  ARRAY(char) text; // not yet written
  Index materials;  // by material and wash, with nothing as values
  long position_count, normal_count, triangle_count;
};

// Numbers the distinct vectors of one object, as they are after rounding.
typedef struct {
  struct Slot {
    int64_t units[3];
    long number; // 0 while it is free
  } * slots;
  size_t size;
  const char *keyword;
  int places;
  long *count;
} Table;

static void add_text(ObjWriter *writer, const char *text) {
  int length = (int)strlen(text);
  memcpy(array_extend(&writer->text, length), text, (size_t)length);
}

// In units of the last decimal place. printf would take most of an export's time.
static void add_number(ObjWriter *writer, int64_t units, int places) {
  char digits[32], *first = &digits[sizeof digits - 1];
  *first = 0;
  int64_t rest = labs(units);
  for (; places > 0 && rest % 10 == 0; places--) rest /= 10;
  for (int place = 0; rest || place <= places; place++, rest /= 10) {
    if (place && place == places) *--first = '.';
    *--first = (char)('0' + rest % 10);
  }
  if (units < 0) *--first = '-';
  add_text(writer, first);
}

static Table table_create(const Mesh *mesh, const char *keyword, int places, long *count) {
  size_t size = 2 * (size_t)mesh->vertices.count + 1;
  return (Table){memory_new(size, sizeof(struct Slot)), size, keyword, places, count};
}

// Writes the vector if it is new.
static long table_number(ObjWriter *writer, Table *table, Double3 vector) {
  int64_t units[3];
  uint64_t hash = 0;
  double scale = exp10(table->places);
  for (int axis = 0; axis < 3; axis++) {
    units[axis] = llround(vector.raw[axis] * scale);
    hash = hash_add(hash, (uint64_t)units[axis]);
  }
  size_t at = hash % table->size;
  while (table->slots[at].number && memcmp(table->slots[at].units, units, sizeof units) != 0)
    at = (at + 1) % table->size;
  struct Slot *slot = &table->slots[at];
  if (slot->number) return slot->number;
  memcpy(slot->units, units, sizeof units);
  add_text(writer, table->keyword);
  for (int axis = 0; axis < 3; axis++) {
    add_text(writer, " ");
    add_number(writer, units[axis], table->places);
  }
  add_text(writer, "\n");
  return slot->number = ++*table->count;
}

enum { NO_WASH = 0xffffff };

static Int3 material_key(const Vertex *vertex) {
  return int3(vertex->material, vertex->wash[0] << 16 | vertex->wash[1] << 8 | vertex->wash[2], 0);
}

static char *material_name(Int3 key) {
  return key.y == NO_WASH ? memory_format("%s", MATERIAL_NAMES[key.x])
                          : memory_format("%s_%06x", MATERIAL_NAMES[key.x], (unsigned)key.y);
}

static void use_material(ObjWriter *writer, Int3 key) {
  index_obtain(&writer->materials, key, 1);
  char *name = material_name(key);
  add_text(writer, "usemtl ");
  add_text(writer, name);
  add_text(writer, "\n");
  free(name);
}

static bool flush(ObjWriter *writer, int threshold, Error *error) {
  if (writer->text.count < threshold) return true;
  bool ok = part_file_append(&writer->file, writer->text.items, (size_t)writer->text.count);
  writer->text.count = 0;
  return ok || part_file_error(&writer->file, error);
}

typedef struct {
  const Mesh *mesh;
  mat3s basis;
  Double3 origin;
  Table positions, normals;
  long (*numbers)[2]; // of each vertex's position and normal, once written
  Int3 material;
} Object;

static void add_triangle(ObjWriter *writer, Object *object, const uint32_t *corners) {
  const long *numbers[3];
  for (int i = 0; i < 3; i++) {
    const Vertex *vertex = &object->mesh->vertices.items[corners[i]];
    long *own = object->numbers[corners[i]];
    numbers[i] = own;
    if (own[0]) continue;
    Double3 offset = double3_from_float(glms_mat3_mulv(object->basis, vertex->position));
    own[0] = table_number(writer, &object->positions, double3_add(object->origin, offset));
    own[1] =
        table_number(writer, &object->normals,
                     double3_from_float(glms_vec3_normalize(glms_mat3_mulv(object->basis, vertex->normal))));
  }
  if (*numbers[0] == *numbers[1] || *numbers[1] == *numbers[2] || *numbers[2] == *numbers[0]) return;
  Int3 material = material_key(&object->mesh->vertices.items[corners[2]]);
  if (!int3_equal(material, object->material)) use_material(writer, object->material = material);
  for (int i = 0; i < 3; i++) {
    add_text(writer, i ? " " : "f ");
    add_number(writer, numbers[i][0], 0);
    add_text(writer, "//");
    add_number(writer, numbers[i][1], 0);
  }
  add_text(writer, "\n");
  writer->triangle_count++;
}

bool obj_add(ObjWriter *writer, const char *name, const Mesh *mesh, mat3s basis, Double3 origin,
             Error *error) {
  if (!mesh->indices.count) return true;
  add_text(writer, "o ");
  add_text(writer, name);
  add_text(writer, "\n");
  Object object = {mesh,
                   basis,
                   origin,
                   table_create(mesh, "v", POSITION_PLACES, &writer->position_count),
                   table_create(mesh, "vn", NORMAL_PLACES, &writer->normal_count),
                   memory_new((size_t)mesh->vertices.count, sizeof *object.numbers),
                   int3(-1, 0, 0)};
  bool ok = true;
  array_each (piece, &mesh->pieces)
    for (uint32_t i = piece->starts[DETAIL_FINE]; i < piece->starts[DETAIL_COARSE] && ok; i += 3) {
      add_triangle(writer, &object, &mesh->indices.items[i]);
      ok = flush(writer, BUFFER_BYTES, error);
    }
  free(object.positions.slots);
  free(object.normals.slots);
  free(object.numbers);
  return ok;
}

char *obj_library_path(const char *path) {
  const char *dot = strrchr(basename(path), '.');
  char *library = memory_format("%.*s.mtl", (int)(dot ? (size_t)(dot - path) : strlen(path)), path);
  for (char *c = basename(library); *c; c++)
    if (isspace((unsigned char)*c) || *c == '#') *c = '_';
  return library;
}

ObjWriter *obj_open(const char *path, Error *error) {
  PartFile file = {0};
  if (!part_file_open(&file, path, error)) return NULL;
  ObjWriter *writer = memory_new(1, sizeof *writer);
  *writer = (ObjWriter){.file = file, .library_path = obj_library_path(path)};
  add_text(writer, "# relativity " RELATIVITY_VERSION ": metres, +Y up\nmtllib ");
  add_text(writer, basename(writer->library_path));
  add_text(writer, "\n");
  return writer;
}

long obj_triangle_count(const ObjWriter *writer) { return writer->triangle_count; }

// Readers take Kd to be linear.
static double linear(int byte) {
  double coded = byte / (double)UINT8_MAX;
  return coded <= 0.04045 ? coded / 12.92 : pow((coded + 0.055) / 1.055, 2.4);
}

static bool write_library(ObjWriter *writer, Error *error) {
  array_each (entry, &writer->materials) {
    Int3 key = entry->key;
    double color[3];
    for (int c = 0; c < 3; c++)
      color[c] = linear(key.y == NO_WASH ? COLORS[key.x][c] : key.y >> (16 - 8 * c) & UINT8_MAX);
    char *name = material_name(key);
    char *lines = memory_format("newmtl %s\nKd %.4f %.4f %.4f\nKs 0 0 0\nillum 1\n\n", name, color[0],
                                color[1], color[2]);
    add_text(writer, lines);
    free(lines);
    free(name);
  }
  return file_write(writer->library_path, writer->text.items, (size_t)writer->text.count, error);
}

bool obj_close(ObjWriter *writer, bool keep, Error *error) {
  keep =
      part_file_close(&writer->file, keep && flush(writer, 0, error) && write_library(writer, error), error);
  array_free(&writer->text);
  index_destroy(&writer->materials);
  free(writer->library_path);
  free(writer);
  return keep;
}
