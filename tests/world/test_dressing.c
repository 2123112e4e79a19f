// The meshes against the plans that they dress. DRESSING_HALLS in the environment asks for more of them.
#include "base/hash.h"
#include "support/test.h"
#include "world/dressing.h"
#include "world/masonry/masonry.h"

typedef void Check(const World *world, const Plan *plan, const Mesh *mesh);

// Each hall is a world of its own, so that it is closed from outside too.
static void check_halls(Check *check) {
  const char *wanted = getenv("DRESSING_HALLS");
  Mesh mesh = {0};
  for (long seed = wanted ? strtol(wanted, NULL, 10) : 30; seed > 0; seed--) {
    World world = world_default((uint64_t)seed);
    world.extent = EXTENT_BOX;
    Plan *plan = plan_create(&world, int3(0, 0, 0));
    mesh_clear(&mesh);
    dressing_build(&world, plan, &mesh);
    check(&world, plan, &mesh);
    plan_destroy(plan);
  }
  mesh_destroy(&mesh);
}

static const char *owner_name(const Plan *plan, int owner) {
  return owner == NO_FEATURE ? "a wall" : KIND_NAMES[plan->features.items[owner].kind];
}

static Int3 voxel_at(vec3s point, float offset) {
  Int3 voxel;
  for (int axis = 0; axis < 3; axis++)
    voxel.raw[axis] = int_clamp((int)floorf((point.raw[axis] + offset) / VOXEL_M), 0, HALL_VOXELS - 1);
  return voxel;
}

static void check_covered(const World *world, const Plan *plan, const Mesh *mesh) {
  const float slack = MASONRY_PROUD_M + 0.005F;
  array_each (piece, &mesh->pieces)
    for (uint32_t i = piece->starts[0]; i < piece->starts[DETAIL_COUNT]; i++) {
      vec3s at = mesh->vertices.items[mesh->indices.items[i]].position;
      if (!voxels_any(&plan->solid,
                      (Box){voxel_at(at, -slack), int3_add(voxel_at(at, slack), int3(1, 1, 1))}))
        fail_msg("seed %d: %s reaches %g,%g,%g", (int)world->seed, owner_name(plan, piece->owner), at.x, at.y,
                 at.z);
    }
}

TEST(solid_voxels_cover_all_that_is_drawn) { check_halls(check_covered); }

// The nearest face that looks at the ray's start, and the nearest plain masonry that looks away.
typedef struct {
  float front, back;
  int back_owner;
} Hits;

static bool passes_through(const Piece *piece, vec3s from, vec3s heading) {
  float enter = 0, leave = INFINITY;
  for (int axis = 0; axis < 3; axis++) {
    float a = (piece->bounds[0].raw[axis] - 0.01F - from.raw[axis]) / heading.raw[axis];
    float b = (piece->bounds[1].raw[axis] + 0.01F - from.raw[axis]) / heading.raw[axis];
    enter = fmaxf(enter, fminf(a, b));
    leave = fminf(leave, fmaxf(a, b));
  }
  return enter <= leave;
}

static Hits cast(const Mesh *mesh, Detail first, vec3s from, vec3s heading) {
  Hits hits = {INFINITY, INFINITY, NO_FEATURE};
  array_each (piece, &mesh->pieces) {
    if (!passes_through(piece, from, heading)) continue;
    for (uint32_t i = piece->starts[first]; i < piece->starts[first + 2]; i += 3) {
      Vertex *a = &mesh->vertices.items[mesh->indices.items[i]],
             *b = &mesh->vertices.items[mesh->indices.items[i + 1]];
      Vertex *c = &mesh->vertices.items[mesh->indices.items[i + 2]];
      float distance = 0;
      if (!glm_ray_triangle(from.raw, heading.raw, a->position.raw, b->position.raw, c->position.raw,
                            &distance))
        continue;
      vec3s normal =
          glms_vec3_cross(glms_vec3_sub(b->position, a->position), glms_vec3_sub(c->position, a->position));
      if (glms_vec3_dot(normal, heading) < 0) {
        hits.front = fminf(hits.front, distance);
      } else if ((c->material == MATERIAL_ASHLAR || c->material == MATERIAL_PLASTER) &&
                 distance < hits.back) {
        hits.back = distance;
        hits.back_owner = piece->owner;
      }
    }
  }
  return hits;
}

static vec3s some_point(Dice *dice, float low, float high) {
  vec3s point;
  for (int axis = 0; axis < 3; axis++) point.raw[axis] = dice_float(dice, low, high);
  return point;
}

// A hole lets a ray see masonry from within. One ray may graze the lap of a seam instead.
static void check_closed(const World *world, const Plan *plan, const Mesh *mesh) {
  Dice dice = {.key = world->seed};
  int leaks = 0;
  for (int ray = 0; ray < 3000; ray++) {
    vec3s from = some_point(&dice, -3, HALL_M + 3);
    vec3s heading = glms_vec3_normalize(glms_vec3_sub(some_point(&dice, 0, HALL_M), from));
    if (voxels_any(&plan->solid, (Box){voxel_at(from, -0.2F), int3_add(voxel_at(from, 0.2F), int3(1, 1, 1))}))
      continue;
    Hits hits = cast(mesh, ray % 2 ? DETAIL_FINE : DETAIL_BOTH, from, heading);
    vec3s at = glms_vec3_muladds(heading, hits.back, from);
    if (hits.back < hits.front - 0.02F && ++leaks > 1)
      fail_msg("seed %d: the inside of %s shows at %g,%g,%g", (int)world->seed,
               owner_name(plan, hits.back_owner), at.x, at.y, at.z);
  }
}

TEST(the_masonry_is_closed_from_within_the_hall_and_from_outside) { check_halls(check_closed); }

static void require_ground(const World *world, const Mesh *mesh, vec3s ground, Direction direction) {
  vec3s up = int3_to_float(direction_step(direction));
  // The ray leans a little, so as not to run along an edge.
  vec3s heading = glms_vec3_normalize(glms_vec3_sub(float3(0.011F, 0.017F, 0.023F), up));
  float distance = cast(mesh, DETAIL_FINE, glms_vec3_muladds(up, 0.2F, ground), heading).front;
  if (fabsf(distance - 0.2F) > 0.005F)
    fail_msg("seed %d: the ground at %g,%g,%g (up %s) is %g m out", (int)world->seed, ground.x, ground.y,
             ground.z, DIRECTION_NAMES[direction], distance - 0.2F);
}

static void check_ground(const World *world, const Plan *plan, const Mesh *mesh) {
  array_each (spot, &plan->spots)
    for (int along = 0; along <= spot->length && spot->kind != SPOT_TABLE; along++)
      require_ground(world, mesh,
                     steps_to_metres(int3_add(spot->at, int3_scale(direction_step(spot->facing), along))),
                     spot->up);
  array_each (listed, &plan->flights)
    for (int tread = 0; tread < 2 * listed->steps; tread++) {
      Flight flight = tread % 2 ? *listed : flight_other_way(*listed);
      Int3 ahead = direction_step(flight.ahead), slope = int3_add(ahead, direction_step(flight.up));
      vec3s back = steps_to_metres(int3_add(flight.foot, int3_scale(slope, tread / 2 + 1)));
      require_ground(world, mesh, glms_vec3_muladds(int3_to_float(ahead), -STEP_M / 2, back), flight.up);
    }
}

TEST(every_spot_and_tread_is_drawn_where_the_plan_has_it) { check_halls(check_ground); }

TEST(an_omitted_feature_is_not_drawn_and_the_rest_are) {
  World world = world_default(4);
  Mesh whole = {0}, less = {0};
  Plan *plan = plan_create(&world, int3(0, 0, 0));
  dressing_build(&world, plan, &whole);
  array_push(&world.omit, (Id){.index = 0});
  dressing_build(&world, plan, &less);
  int others = 0;
  array_each (piece, &whole.pieces) others += piece->owner != 0;
  array_each (piece, &less.pieces) assert_int_not_equal(piece->owner, 0);
  assert_true(others < whole.pieces.count);
  assert_int_equal(less.pieces.count, others);
  mesh_destroy(&whole);
  mesh_destroy(&less);
  plan_destroy(plan);
  array_free(&world.omit);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(solid_voxels_cover_all_that_is_drawn),
      cmocka_unit_test(the_masonry_is_closed_from_within_the_hall_and_from_outside),
      cmocka_unit_test(every_spot_and_tread_is_drawn_where_the_plan_has_it),
      cmocka_unit_test(an_omitted_feature_is_not_drawn_and_the_rest_are),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
