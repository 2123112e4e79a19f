#include "render/cast.h"

static const float FINE_DETAIL_MM = 0.5F; // see Piece.detail_m
static const float PERSON_M = 1.8F;

Cast cast_create(const Props *props) {
  Cast cast = {.props = props, .prop_models = memory_new((size_t)props->meshes.count, sizeof(Model))};
  for (int i = 0; i < props->meshes.count; i++) model_pack(&cast.prop_models[i], &props->meshes.items[i]);
  return cast;
}

void cast_destroy(Cast *cast) {
  for (int i = 0; cast->props && i < cast->props->meshes.count; i++) model_destroy(&cast->prop_models[i]);
  free(cast->prop_models);
  mesh_destroy(&cast->people);
  model_destroy(&cast->people_model);
  array_free(&cast->sightings);
  array_free(&cast->shown);
  array_free(&cast->batches);
}

static int closest_first(const void *a, const void *b) {
  const Shown *first = a, *second = b;
  return first->distance != second->distance ? (first->distance > second->distance ? 1 : -1)
                                             : first->piece - second->piece;
}

static void add_batch(Cast *cast, const Viewer *viewer, const Frustum *frustum, const Mesh *mesh, Batch batch,
                      float detail) {
  batch.first = cast->shown.count;
  float scale = detail * glms_vec3_norm(glms_vec3(batch.to_place.col[0]));
  array_each (piece, &mesh->pieces) {
    Shown shown = {.piece = (int)(piece - mesh->pieces.items)};
    glms_aabb_transform(piece->bounds, batch.to_place, shown.box);
    shown.distance = viewer_distance(viewer, shown.box);
    if (shown.distance >= viewer->reach || !frustum_meets(frustum, shown.box)) continue;
    shown.fine = piece->detail_m * scale * viewer_mm_per_m(viewer, shown.distance) >= FINE_DETAIL_MM;
    array_push(&cast->shown, shown);
    cast->triangles += (piece->starts[DETAIL_COUNT - shown.fine] - piece->starts[!shown.fine]) / 3;
  }
  batch.count = cast->shown.count - batch.first;
  if (batch.count == 0) return;
  qsort(&cast->shown.items[batch.first], (size_t)batch.count, sizeof(Shown), closest_first);
  array_push(&cast->batches, batch);
}

static void add_people(Builder builder, const Viewer *viewer, const Frustum *frustum, const Crowd *crowd,
                       double time_s, float detail) {
  for (int person = 0; person < crowd_count(crowd); person++) {
    vec4s ball = crowd_bounds(crowd, person, time_s);
    vec3s centre = glms_vec3_add(builder.origin, glms_vec3(ball));
    vec3s box[2] = {glms_vec3_subs(centre, ball.w), glms_vec3_adds(centre, ball.w)};
    if (viewer_distance(viewer, box) >= viewer->reach || !frustum_meets(frustum, box)) continue;
    crowd_build(crowd, person, time_s,
                PERSON_M * detail * viewer_mm_per_m(viewer, glms_vec3_distance(centre, viewer->eye)),
                builder);
  }
}

static mat4s placement_transform(const Placement *placement, const Viewer *viewer) {
  vec3s position = viewer_place(viewer, placement->position);
  mat4s transform = glms_translate_make(position);
  for (int axis = 0; axis < 3; axis++) transform.col[axis] = glms_vec4(placement->basis.col[axis], 0);
  if (!placement->faces_camera) return transform;
  vec3s to_eye =
      viewer->parallel ? glms_vec3_negate(viewer->ray.at_corner) : glms_vec3_sub(viewer->eye, position);
  return glms_rotate_y(transform, atan2f(glms_vec3_dot(to_eye, placement->basis.col[0]),
                                         glms_vec3_dot(to_eye, placement->basis.col[2])));
}

static int closest_batch_first(const void *a, const void *b, void *shown) {
  const Batch *first = a, *second = b;
  float difference = ((Shown *)shown)[first->first].distance - ((Shown *)shown)[second->first].distance;
  return difference != 0 ? (difference > 0) - (difference < 0) : first->first - second->first;
}

void cast_gather(Cast *cast, Halls *halls, const Viewer *viewer, double time_s, float detail) {
  cast->shown.count = cast->batches.count = 0;
  mesh_clear(&cast->people);
  MeshDraft draft;
  Builder people = builder_begin(&draft, &cast->people);
  sight_halls(&cast->sightings, halls, viewer);
  array_each (sighting, &cast->sightings) {
    Hall *hall = sighting->hall;
    Frustum frustum = viewer_frustum(viewer, sighting->window);
    vec3s origin = viewer_place(viewer, world_hall_origin(hall->at));
    add_batch(cast, viewer, &frustum, &hall->mesh,
              (Batch){.model = &hall->model, .to_place = glms_translate_make(origin)}, detail);
    add_people(builder_at(people, origin), viewer, &frustum, hall->crowd, time_s, detail);
  }
  builder_end(people);
  model_pack(&cast->people_model, &cast->people);

  Frustum whole = viewer_frustum(viewer, WHOLE_WINDOW);
  int first_prop = cast->batches.count;
  array_each (placement, &cast->props->placements) {
    Batch batch = {.model = &cast->prop_models[placement->mesh],
                   .to_place = placement_transform(placement, viewer)};
    add_batch(cast, viewer, &whole, &cast->props->meshes.items[placement->mesh], batch, detail);
  }
  if (cast->batches.count > first_prop)
    qsort_r(&cast->batches.items[first_prop], (size_t)(cast->batches.count - first_prop), sizeof(Batch),
            closest_batch_first, cast->shown.items);
  add_batch(cast, viewer, &whole, &cast->people,
            (Batch){.model = &cast->people_model, .to_place = GLMS_MAT4_IDENTITY_INIT}, detail);
}
