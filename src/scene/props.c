#include "scene/props.h"

#include <string.h>
#include <sys/stat.h>

#include "base/hash.h"
#include "base/index.h"
#include "base/json.h"
#include "image/read.h"
#include "image/seal.h"
#include "scene/prop_mesh.h"

enum { VERTEX_LIMIT = 20 * 1000 * 1000 }; // in all the meshes

typedef struct {
  Props *props;
  const char *folder;
  Index shapes; // from a hash of what shapes a prop, to one more than the number of its mesh
  long vertices;
} Loader;

static bool note_file(Props *props, const char *name, const char *path, Error *error) {
  array_each (file, &props->files)
    if (strcmp(file->name, name) == 0) return true;
  FILE *stream = image_file_open(path, error);
  if (!stream) return false;
  struct stat status;
  uint8_t sum[SEAL_BYTES] = {0};
  bool ok = fstat(fileno(stream), &status) == 0 && seal_compute(fileno(stream), status.st_size, sum);
  fclose(stream);
  PropFile file = {.name = name};
  for (size_t i = 0; i < sizeof sum; i++)
    snprintf(file.hash + 2 * i, sizeof file.hash - 2 * i, "%02x", sum[i]);
  array_push(&props->files, file);
  return ok || error_set(error, ERROR_INPUT, "%s cannot be read", path);
}

static bool read_picture(const Loader *loader, const char *name, int pixel_limit, Image *picture,
                         Error *error) {
  if (!name) return true;
  const char *folder = *name == '/' ? "" : loader->folder;
  char *path = memory_format("%s%s%s", folder, *basename(folder) ? "/" : "", name);
  bool ok =
      image_read_within(path, pixel_limit, picture, error) && note_file(loader->props, name, path, error);
  free(path);
  return ok;
}

static bool add_mesh(Loader *loader, const Prop *prop, int index, Error *error) {
  Image picture = {0}, texture = {0};
  Mesh mesh = {0};
  bool ok = (read_picture(loader, prop->file, prop_pixel_limit(prop), &picture, error) ||
             error_prefix(error, "props[%d].file", index)) &&
            (read_picture(loader, prop->texture, IMAGE_PIXEL_LIMIT, &texture, error) ||
             error_prefix(error, "props[%d].texture", index)) &&
            (prop_mesh_build(prop, index, &picture, prop->texture ? &texture : NULL, &mesh, error) ||
             error_prefix(error, "props[%d]", index));
  image_destroy(&picture);
  image_destroy(&texture);
  array_push(&loader->props->meshes, mesh);
  array_each (vertex, &mesh.vertices) loader->props->washed |= vertex_has_wash(vertex);
  loader->vertices += mesh.vertices.count;
  return ok && (loader->vertices <= VERTEX_LIMIT ||
                error_set(error, ERROR_INPUT,
                          "props[%d]: with it the props have more than the limit of %d vertices", index,
                          VERTEX_LIMIT));
}

// Props that differ only in where they stand share a mesh.
static Int3 shape_key(const Prop *prop) {
  static const char *const PLACING[] = {"position", "gravity",   "facing", "rotation",
                                        "scale",    "instances", "repeat"};
  cJSON *shape = cJSON_Duplicate(prop->source, true);
  for (int i = 0; i < COUNT_OF(PLACING); i++) cJSON_DeleteItemFromObjectCaseSensitive(shape, PLACING[i]);
  char *text = cJSON_PrintUnformatted(shape);
  uint64_t hash = hash_bytes(0, text, strlen(text));
  free(text);
  cJSON_Delete(shape);
  return int3((int)(hash & INT32_MAX), (int)(hash >> 33), 0);
}

static void add_placements(Props *props, const Prop *prop, int index, int mesh) {
  int count = (int)prop_placement_count(prop), instances = int_max(prop->instances.count, 1);
  for (int i = 0; i < count; i++) {
    PropPlace place = prop_instance(prop, i % instances);
    int copy = i / instances;
    array_each (repeat, &prop->repeat) {
      place.position = double3_along(place.position, repeat->step, copy % repeat->count);
      copy /= repeat->count;
    }
    array_push(&props->placements, (Placement){.prop = index,
                                               .mesh = mesh,
                                               .position = place.position,
                                               .basis = prop_basis(place),
                                               .faces_camera = prop->mount == MOUNT_CAMERA});
  }
}

bool props_load(Props *props, const Scene *scene, const char *folder, Error *error) {
  *props = (Props){0};
  Loader loader = {.props = props, .folder = folder};
  bool ok = true;
  for (int i = 0; i < scene->props.count && ok; i++) {
    const Prop *prop = &scene->props.items[i];
    int *known = index_obtain(&loader.shapes, shape_key(prop), sizeof *known);
    if (!*known) {
      ok = add_mesh(&loader, prop, i, error);
      *known = props->meshes.count;
    }
    add_placements(props, prop, i, *known - 1);
  }
  index_destroy(&loader.shapes);
  if (!ok) props_destroy(props);
  return ok;
}

void props_destroy(Props *props) {
  array_each (mesh, &props->meshes) mesh_destroy(mesh);
  array_free(&props->meshes);
  array_free(&props->placements);
  array_free(&props->files);
  props->washed = false;
}

mat3s placement_facing(const Placement *placement, vec3s to_eye) {
  if (!placement->faces_camera) return placement->basis;
  float bearing =
      atan2f(glms_vec3_dot(to_eye, placement->basis.col[0]), glms_vec3_dot(to_eye, placement->basis.col[2]));
  return glms_mat3_mul(placement->basis, glms_mat4_pick3(glms_rotate_make(bearing, float3(0, 1, 0))));
}
