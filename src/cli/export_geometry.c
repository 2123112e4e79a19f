// Halls, their people and the props, as OBJ.
#include <strings.h>

#include "cli/export.h"
#include "cli/input.h"
#include "cli/overwrite.h"
#include "cli/pattern.h"
#include "cli/report.h"
#include "mesh/obj.h"
#include "world/crowd.h"
#include "world/dressing.h"

enum { HALL_LIMIT = 1000 };
static const float PERSON_HEIGHT_MM = 60; // people are made as finely as for this size on a sheet

typedef struct {
  Input input;
  Props props;
  bool with_halls;
  HallBox halls;
  double time_s;
} Export;

static bool choose_halls(Export *export, const ExportOptions *options, Error *error) {
  const Scene *scene = &export->input.scene;
  int frame = options->frame >= 0 ? options->frame : int_max(export->input.frame, 0);
  if (frame >= scene->frame_count)
    return error_set(error, ERROR_INPUT, "--frame %d: the scene's last frame is %d", frame,
                     scene->frame_count - 1);
  Moment moment = scene_moment(scene, frame);
  export->time_s = moment.time_s;
  export->with_halls = !options->props && scene->world.extent != EXTENT_NONE;
  const World *world = &scene->world;
  Int3 own = world_hall_at(moment.view.eye);
  export->halls = (HallBox){.first = own, .last = own};
  if (world->extent == EXTENT_BOX)
    export->halls = (HallBox){.first = world->first_hall, .last = world->last_hall};
  if (options->halls.given) export->halls = options->halls;
  double count = hall_box_count(export->halls);
  return !export->with_halls || count <= HALL_LIMIT ||
         error_set(error, ERROR_INPUT, "that is %.0f halls, and the limit is %d; choose fewer with --halls",
                   count, HALL_LIMIT);
}

static bool add_named(ObjWriter *writer, char *name, const Mesh *mesh, mat3s basis, Double3 origin,
                      Error *error) {
  bool ok = obj_add(writer, name, mesh, basis, origin, error);
  free(name);
  return ok;
}

static void build_hall(const Export *export, Int3 at, Mesh *stone, Mesh *people) {
  const Scene *scene = &export->input.scene;
  Plan *plan = plan_create(&scene->world, at);
  dressing_build(&scene->world, plan, stone);
  Crowd *crowd = crowd_create(&scene->world, plan, scene->loop_s);
  MeshDraft draft;
  Builder builder = builder_begin(&draft, people);
  for (int person = 0; person < crowd_count(crowd); person++)
    crowd_build(crowd, person, export->time_s, PERSON_HEIGHT_MM, builder);
  builder_end(builder);
  crowd_destroy(crowd);
  plan_destroy(plan);
}

static bool add_halls(ObjWriter *writer, const Export *export, Error *error) {
  int count = (int)hall_box_count(export->halls);
  bool ok = true;
#pragma omp parallel for ordered schedule(dynamic)
  for (int i = 0; i < count; i++) {
    Int3 at = hall_box_at(export->halls, i);
    Mesh meshes[2] = {0};
    build_hall(export, at, &meshes[0], &meshes[1]);
#pragma omp ordered
    for (int m = 0; m < COUNT_OF(meshes); m++) {
      ok = ok && add_named(writer, memory_format("%s_%d_%d_%d", m ? "people" : "hall", at.x, at.y, at.z),
                           &meshes[m], glms_mat3_identity(), world_hall_origin(at), error);
      mesh_destroy(&meshes[m]);
    }
  }
  return ok;
}

// Only those that stand in the box, if there is one.
static bool add_props(ObjWriter *writer, const Export *export, Error *error) {
  bool anywhere = !export->with_halls && !export->halls.given;
  World box = {.extent = anywhere ? EXTENT_ENDLESS : EXTENT_BOX,
               .first_hall = export->halls.first,
               .last_hall = export->halls.last};
  int copy = 0, prop = -1;
  array_each (placement, &export->props.placements) {
    copy = placement->prop == prop ? copy + 1 : 0;
    prop = placement->prop;
    if (world_has_hall(&box, world_hall_at(placement->position)) &&
        !add_named(writer, memory_format("prop_%d_%d", prop, copy),
                   &export->props.meshes.items[placement->mesh], placement->basis, placement->position,
                   error))
      return false;
  }
  return true;
}

static bool write_obj(const Export *export, const Call *call, const char *path, Error *error) {
  if (strcasecmp(path_extension(path), ".obj") != 0)
    return error_set(error, ERROR_INPUT, "-o %s: end it in .obj", path);
  char *library = obj_library_path(path);
  bool free_to_write =
      overwrite_check(path, call->force, error) && overwrite_check(library, call->force, error);
  free(library);
  ObjWriter *writer = free_to_write ? obj_open(path, error) : NULL;
  if (!writer) return false;
  const ExportOptions *options = call->options;
  bool ok = (!export->with_halls || add_halls(writer, export, error)) && add_props(writer, export, error);
  long triangles = obj_triangle_count(writer);
  if (ok && !triangles)
    ok = error_set(error, ERROR_INPUT, "there is nothing to export: the scene has no %s%s",
                   options->props ? "props" : "halls or props", options->halls.given ? " in that box" : "");
  ok = obj_close(writer, ok, error);
  if (ok) report_status("%s: %ld triangles", path, triangles);
  return ok;
}

bool export_geometry(const Call *call, Error *error) {
  Export export = {0};
  const ExportOptions *options = call->options;
  bool needs_camera = !options->halls.given && !options->props; // finding a view for a bare seed is slow
  if (!(needs_camera ? input_load : input_load_unaimed)(&export.input, call, error)) return false;
  char *path =
      call->output ? memory_format("%s", call->output) : memory_format("out/%s.obj", export.input.name);
  bool ok = choose_halls(&export, options, error) && input_load_props(&export.input, &export.props, error) &&
            write_obj(&export, call, path, error);
  free(path);
  props_destroy(&export.props);
  input_destroy(&export.input);
  return ok;
}
