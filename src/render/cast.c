#include "render/cast.h"

#include "scene/section.h"

static const float FINE_DETAIL_MM = 0.25F, DRAFT_DETAIL_MM = 0.75F; // see Piece.detail_m
static const float PERSON_M = 1.8F;

Cast cast_create(const Scene *scene, const Props *props, bool draft) {
  Cast cast = {.scene = scene, .props = props, .detail_mm = draft ? DRAFT_DETAIL_MM : FINE_DETAIL_MM};
  bool shared = !scene->cubism.used;
  for (int i = 0; i < (shared ? props->meshes.count : props->placements.count); i++) {
    Placement placement = shared ? (Placement){.mesh = i} : props->placements.items[i];
    Body body = {0};
    body_prepare(&body, &props->meshes.items[placement.mesh], &scene->cubism, placement.basis,
                 placement.position);
    array_push(&cast.prop_bodies, body);
  }
  return cast;
}

void cast_destroy(Cast *cast) {
  array_each (body, &cast->prop_bodies) body_destroy(body);
  array_free(&cast->prop_bodies);
  body_destroy(&cast->people);
  facets_destroy(&cast->facets);
  array_free(&cast->sightings);
  array_free(&cast->shown);
  array_free(&cast->batches);
}

static int nearer_first(float distance, float other_distance, int order, int other_order) {
  return distance != other_distance ? (distance > other_distance ? 1 : -1) : order - other_order;
}

static int compare_shown(const void *a, const void *b) {
  const Shown *first = a, *second = b;
  return nearer_first(first->distance, second->distance, first->piece, second->piece);
}

static int compare_batches(const void *a, const void *b) {
  const Batch *first = a, *second = b;
  return nearer_first(first->distance, second->distance, first->first, second->first);
}

static void add_batch(Cast *cast, Batch batch, const Body *body, int first_piece, int end_piece,
                      Window window) {
  const Viewer *viewer = cast_viewer(cast);
  const Int3 *cell = body->cells.count ? &body->cells.items[body->pieces.items[first_piece].owner] : NULL;
  Facet facet = cell ? facets_make(&cast->facets, *cell) : cast->facets.list.items[0];
  Frustum frustum = viewer_frustum(&facet.viewer, window);
  float scale = glms_vec3_norm(glms_vec3(batch.to_place.col[0]));
  batch.first = cast->shown.count;
  for (int i = first_piece; i < end_piece; i++) {
    Piece *piece = &body->pieces.items[i];
    Shown shown = {.piece = i};
    glms_aabb_transform(piece->bounds, batch.to_place, shown.box);
    shown.distance = viewer_distance(viewer, shown.box);
    if (shown.distance >= viewer->reach || !frustum_meets(&frustum, shown.box)) continue;
    shown.fine = piece->detail_m * scale * viewer_mm_per_m(viewer, shown.distance) >= cast->detail_mm;
    array_push(&cast->shown, shown);
    cast->triangles += (piece->starts[DETAIL_COUNT - shown.fine] - piece->starts[!shown.fine]) / 3;
  }
  batch.count = cast->shown.count - batch.first;
  if (batch.count == 0) return;
  qsort(&cast->shown.items[batch.first], (size_t)batch.count, sizeof(Shown), compare_shown);
  if (cell) batch.facet = facets_place(&cast->facets, *cell, &facet);
  batch.distance = cast->shown.items[batch.first].distance;
  array_push(&cast->batches, batch);
}

static void add_body(Cast *cast, Body *body, mat4s to_place, Window window) {
  Batch batch = {.model = &body->model, .to_place = to_place};
  if (body->cells.count == 0) add_batch(cast, batch, body, 0, body->pieces.count, window);
  for (int cell = 0, end = 0; cell < body->cells.count; cell++) {
    int first = end;
    while (end < body->pieces.count && body->pieces.items[end].owner == cell) end++;
    add_batch(cast, batch, body, first, end, window);
  }
}

// People whose ground the section has taken away go with it. Both are in the hall's metres.
static bool keeps_ground(const Region *kept, const Body *hall, vec4s ball) {
  for (int i = 0; i < kept->count; i++)
    if (glms_vec4_dot(kept->planes[i], glms_vec4(glms_vec3(ball), 1)) < PERSON_M / 2) return false;
  vec3s box[2] = {glms_vec3_subs(glms_vec3(ball), ball.w), glms_vec3_adds(glms_vec3(ball), ball.w)};
  array_each (piece, &hall->pieces)
    if (glms_aabb_aabb(piece->bounds, box)) return true;
  return false;
}

static void build_people(const Cast *cast, Builder builder, const Sighting *sighting, double time_s) {
  const Viewer *viewer = cast_viewer(cast);
  const Crowd *crowd = sighting->hall->crowd;
  Frustum frustum = viewer_frustum(viewer, sighting->window);
  Region kept = section_region(cast->scene, world_hall_origin(sighting->hall->at));
  builder = builder_at(builder, viewer_place(viewer, world_hall_origin(sighting->hall->at)));
  for (int person = 0; person < crowd_count(crowd); person++) {
    vec4s ball = crowd_bounds(crowd, person, time_s);
    vec3s centre = glms_vec3_add(builder.origin, glms_vec3(ball));
    vec3s box[2] = {glms_vec3_subs(centre, ball.w), glms_vec3_adds(centre, ball.w)};
    if (viewer_distance(viewer, box) >= viewer->reach || !frustum_meets(&frustum, box)) continue;
    if (kept.count && !keeps_ground(&kept, sighting->body, ball)) continue;
    float mm_per_m = viewer_mm_per_m(viewer, glms_vec3_distance(centre, viewer->eye));
    crowd_build(crowd, person, time_s, PERSON_M * mm_per_m, builder);
    if (cast->scene->style.shadows > 0) crowd_build_shadow(crowd, person, time_s, builder);
  }
}

static void add_people(Cast *cast, double time_s) {
  Mesh mesh = {0};
  MeshDraft draft;
  Builder builder = builder_begin(&draft, &mesh);
  array_each (sighting, &cast->sightings) build_people(cast, builder, sighting, time_s);
  builder_end(builder);
  body_prepare(&cast->people, &mesh, &cast->scene->cubism, glms_mat3_identity(),
               cast_viewer(cast)->base_origin);
  mesh_destroy(&mesh);
  add_body(cast, &cast->people, glms_mat4_identity(), WHOLE_WINDOW);
}

static mat4s placement_transform(const Placement *placement, const Viewer *viewer) {
  vec3s position = viewer_place(viewer, placement->position);
  vec3s to_eye =
      viewer->parallel ? glms_vec3_negate(viewer->ray.at_corner) : glms_vec3_sub(viewer->eye, position);
  return transform_from(placement_facing(placement, to_eye), position);
}

void cast_gather(Cast *cast, Halls *halls, const Moment *moment, const Sheet *sheet, Rect area) {
  cast->shown.count = cast->batches.count = 0;
  facets_begin(&cast->facets, &cast->scene->cubism, moment, sheet, area);
  sight_halls(&cast->sightings, halls, cast_viewer(cast));
  array_each (sighting, &cast->sightings) {
    vec3s origin = viewer_place(cast_viewer(cast), world_hall_origin(sighting->hall->at));
    add_body(cast, sighting->body, glms_translate_make(origin), sighting->window);
  }
  for (int i = 0; i < cast->props->placements.count; i++) {
    const Placement *placement = &cast->props->placements.items[i];
    Body *body = &cast->prop_bodies.items[cast->scene->cubism.used ? i : placement->mesh];
    add_body(cast, body, placement_transform(placement, cast_viewer(cast)), WHOLE_WINDOW);
  }
  add_people(cast, moment->time_s);
  if (cast->batches.items)
    qsort(cast->batches.items, (size_t)cast->batches.count, sizeof(Batch), compare_batches);
}
