#include "explore/probe.h"

#include "mesh/query.h"
#include "scene/section.h"
#include "world/dressing.h"

enum { KEPT_MESHES = 12, FINEST_PERSON_MM = 200, INSIDE_VOTES = 3 };
#define MOULDING_M 0.1 // the most by which anything drawn stands out from the solid voxels
#define INSIDE_REACH_M 12.0

typedef struct {
  Int3 at;
  long used; // 0 while it is empty
  Mesh mesh;
} KeptMesh;

struct Probe {
  const Scene *scene;
  Props props;
  Atlas *atlas;
  KeptMesh kept[KEPT_MESHES];
  long clock;
  Mesh person;
};

Probe *probe_create(const Scene *scene, const Props *props) {
  Probe *probe = memory_new(1, sizeof *probe);
  probe->scene = scene;
  if (props) probe->props = *props;
  probe->atlas = atlas_create(&scene->world, scene->loop_s);
  return probe;
}

void probe_destroy(Probe *probe) {
  for (int i = 0; i < KEPT_MESHES; i++) mesh_destroy(&probe->kept[i].mesh);
  mesh_destroy(&probe->person);
  atlas_destroy(probe->atlas);
  free(probe);
}

Atlas *probe_atlas(Probe *probe) { return probe->atlas; }

static const Mesh *hall_mesh(Probe *probe, Int3 at) {
  KeptMesh *oldest = probe->kept;
  for (KeptMesh *kept = probe->kept; kept < probe->kept + KEPT_MESHES; kept++) {
    if (kept->used && int3_equal(kept->at, at)) return kept->used = ++probe->clock, &kept->mesh;
    if (kept->used < oldest->used) oldest = kept;
  }
  oldest->at = at;
  oldest->used = ++probe->clock;
  mesh_clear(&oldest->mesh);
  dressing_build(&probe->scene->world, atlas_hall(probe->atlas, at)->plan, &oldest->mesh);
  return &oldest->mesh;
}

static const Mesh *person_mesh(Probe *probe, const Crowd *crowd, int person, double time_s) {
  MeshDraft draft;
  mesh_clear(&probe->person);
  Builder builder = builder_begin(&draft, &probe->person);
  crowd_build(crowd, person, time_s, FINEST_PERSON_MM, builder);
  builder_end(builder);
  return &probe->person;
}

static vec3s within(Int3 hall, Double3 point) {
  return double3_to_float(double3_sub(point, world_hall_origin(hall)));
}

// A ray on its way, and the nearest thing that it has met.
typedef struct {
  Ray ray;
  bool backs; // faces that are turned away count too
  Hit hit;    // whose distance starts as the reach
  int owner;
} Trace;

static bool trace_mesh(Trace *trace, const Mesh *mesh, Double3 origin, mat3s basis) {
  mat3s inverse = glms_mat3_inv(basis);
  vec3s from = glms_mat3_mulv(inverse, double3_to_float(double3_sub(trace->ray.origin, origin)));
  vec3s along = glms_mat3_mulv(inverse, double3_to_float(trace->ray.direction));
  MeshHit met = mesh_cast(mesh, from, along, (float)trace->hit.distance, trace->backs);
  if (!met.piece) return false;
  trace->owner = met.piece->owner;
  trace->hit = (Hit){.distance = met.distance,
                     .position = double3_along(trace->ray.origin, trace->ray.direction, met.distance),
                     .normal = double3_unit(double3_from_float(glms_mat3_mulv(basis, met.normal))),
                     .material = met.material};
  return true;
}

static void trace_people(Probe *probe, Trace *trace, Int3 at, double time_s) {
  const Crowd *crowd = atlas_hall(probe->atlas, at)->crowd;
  vec3s from = within(at, trace->ray.origin), along = double3_to_float(double3_unit(trace->ray.direction));
  for (int person = 0; person < crowd_count(crowd); person++) {
    vec4s ball = crowd_bounds(crowd, person, time_s);
    if (glms_vec3_norm(glms_vec3_cross(glms_vec3_sub(glms_vec3(ball), from), along)) > ball.w) continue;
    if (!trace_mesh(trace, person_mesh(probe, crowd, person, time_s), world_hall_origin(at),
                    glms_mat3_identity()))
      continue;
    trace->hit.thing = THING_PERSON;
    trace->hit.id = crowd_describe(crowd, person, time_s).id;
  }
}

// With a time of NAN there are no people.
static void trace_halls(Probe *probe, Trace *trace, double time_s) {
  Int3 at = world_hall_at(trace->ray.origin);
  for (double entered = 0; entered < trace->hit.distance;) {
    if (trace_mesh(trace, hall_mesh(probe, at), world_hall_origin(at), glms_mat3_identity())) {
      trace->hit.thing = trace->owner == NO_FEATURE ? THING_WALL : THING_FEATURE;
      trace->hit.id = (Id){.hall = at, .index = trace->owner};
    }
    if (!isnan(time_s)) trace_people(probe, trace, at, time_s);
    Direction side = PLUS_X;
    entered = INFINITY;
    for (int axis = 0; axis < 3; axis++) {
      double speed = trace->ray.direction.raw[axis];
      double leaves = ((at.raw[axis] + (speed > 0)) * (double)HALL_M - trace->ray.origin.raw[axis]) / speed;
      if (speed != 0 && leaves < entered) entered = leaves, side = direction_of(axis, speed > 0 ? 1 : -1);
    }
    at = int3_add(at, direction_step(side));
  }
}

static void trace_props(Probe *probe, Trace *trace) {
  array_each (placement, &probe->props.placements) {
    mat3s basis =
        placement_facing(placement, double3_to_float(double3_sub(trace->ray.origin, placement->position)));
    if (!trace_mesh(trace, &probe->props.meshes.items[placement->mesh], placement->position, basis)) continue;
    trace->hit.thing = THING_PROP;
    trace->hit.prop = placement->prop;
  }
}

// A parallel view with no fog shows what is behind the eye too.
static Trace trace_for(const Moment *moment, double x, double y) {
  Ray ray = view_ray(&moment->view, x, y);
  if (!isinf(moment->fog.end))
    return (Trace){ray, .hit.distance = moment->fog.end / double3_length(ray.direction)};
  if (moment->view.parallel) ray.origin = double3_along(ray.origin, ray.direction, -FOG_LIMIT_M);
  return (Trace){ray, .hit.distance = 3 * FOG_LIMIT_M};
}

static void start_at_cut(const Scene *scene, Ray *ray) {
  Region kept = section_region(scene, ray->origin);
  double start = 0;
  for (int i = 0; i < kept.count; i++)
    start = fmax(start, -kept.planes[i].w /
                            double3_dot(double3_from_float(glms_vec3(kept.planes[i])), ray->direction));
  ray->origin = double3_along(ray->origin, ray->direction, start);
}

Hit probe_pixel(Probe *probe, int frame, double x, double y) {
  const ImageSettings *image = &probe->scene->image;
  const SheetArea *picture = &image->sheet.picture, *inked = &image->sheet.inked;
  if (image->mirror) x = image->sheet.width - x;
  if (x < inked->left || x > inked->right || y < inked->top || y > inked->bottom) return (Hit){0};
  Moment moment = scene_moment(probe->scene, frame);
  Trace trace = trace_for(&moment, 2 * (x - picture->left) / (picture->right - picture->left) - 1,
                          1 - 2 * (y - picture->top) / (picture->bottom - picture->top));
  start_at_cut(probe->scene, &trace.ray);
  trace_props(probe, &trace);
  trace_halls(probe, &trace, moment.time_s);
  trace.hit.distance = double3_distance(trace.hit.position, moment.view.eye);
  return trace.hit;
}

// From outside only fronts are seen. Solids overlap and leave out their hidden faces, so a few rays must
// vote.
static bool is_inside(Probe *probe, Double3 point) {
  static const Double3 WAYS[] = {{{0.9, 0.3, 0.1}},   {{-0.9, 0.1, -0.3}}, {{0.1, 0.9, 0.3}},
                                 {{-0.3, -0.9, 0.1}}, {{0.3, 0.1, 0.9}},   {{0.1, -0.3, -0.9}},
                                 {{0.6, 0.5, -0.7}},  {{0.5, -0.7, 0.6}},  {{-0.7, 0.6, 0.5}},
                                 {{-0.6, -0.5, -0.7}}};
  int votes = 0;
  for (int i = 0; i < COUNT_OF(WAYS) && votes < INSIDE_VOTES; i++) {
    Trace trace = {{point, WAYS[i]}, .backs = true, .hit.distance = INSIDE_REACH_M};
    trace_props(probe, &trace);
    trace_halls(probe, &trace, NAN);
    votes += trace.hit.thing != THING_NONE && double3_dot(trace.hit.normal, WAYS[i]) > 0;
  }
  return votes == INSIDE_VOTES;
}

double probe_stone_distance(Probe *probe, Double3 point, double reach) {
  double to_voxel = atlas_nearest_solid(probe->atlas, point, reach + MOULDING_M).distance, least = reach;
  bool may_be_inside = to_voxel == 0;
  Box halls = halls_around(point, reach);
  if (to_voxel < reach + MOULDING_M)
    box_each (at, halls)
      least = fmin(least, mesh_distance(hall_mesh(probe, at), within(at, point), (float)least));
  array_each (placement, &probe->props.placements) {
    const Mesh *mesh = &probe->props.meshes.items[placement->mesh];
    float scale = glms_vec3_norm(placement->basis.col[0]);
    vec3s local = glms_mat3_mulv(glms_mat3_inv(placement->basis),
                                 double3_to_float(double3_sub(point, placement->position)));
    least = fmin(least, scale * mesh_distance(mesh, local, (float)least / scale));
    array_each (piece, &mesh->pieces) may_be_inside |= glms_aabb_point(piece->bounds, local);
  }
  return may_be_inside && is_inside(probe, point) ? 0 : least;
}

double probe_person_distance(Probe *probe, Double3 point, double time_s, double reach) {
  Box halls = halls_around(point, reach + VOXEL_M);
  box_each (at, halls) {
    const Crowd *crowd = atlas_hall(probe->atlas, at)->crowd;
    for (int person = 0; person < crowd_count(crowd); person++) {
      vec4s ball = crowd_bounds(crowd, person, time_s);
      if (glms_vec3_distance(glms_vec3(ball), within(at, point)) < ball.w + reach)
        reach = fmin(
            reach, mesh_distance(person_mesh(probe, crowd, person, time_s), within(at, point), (float)reach));
    }
  }
  return reach;
}
