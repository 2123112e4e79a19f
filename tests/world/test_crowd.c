#include "base/float3.h"
#include "support/test.h"
#include "world/crowd.h"
#include "world/dressing.h"

enum { HALLS = 40 };

static const float ROUGH_MM = 10;
static const float GIVE_M = 0.035F; // by which flesh may sink into a seat or a rail

typedef struct {
  World world;
  Plan *plan;
  Crowd *crowd;
} Sample;

static Sample sample_create(int number, double inhabitants, double loop_s) {
  Sample sample = {.world = world_default(100 + (uint64_t)number)};
  sample.world.inhabitants = inhabitants;
  sample.plan = plan_create(&sample.world, int3(number % 7 - 3, number % 5 - 2, number));
  sample.crowd = crowd_create(&sample.world, sample.plan, loop_s);
  return sample;
}

static void sample_destroy(Sample *sample) {
  crowd_destroy(sample->crowd);
  plan_destroy(sample->plan);
}

static void build(Mesh *mesh, const Crowd *crowd, int person, double time_s) {
  MeshDraft draft;
  mesh_clear(mesh);
  Builder builder = builder_begin(&draft, mesh);
  crowd_build(crowd, person, time_s, ROUGH_MM, builder);
  builder_end(builder);
}

typedef struct {
  vec3s corners[3], normal, box[2];
} Facet;

typedef ARRAY(Facet) Facets;

// The fine triangles that may reach into a box.
static void gather(Facets *near, const Mesh *mesh, vec3s *box) {
  near->count = 0;
  array_each (piece, &mesh->pieces) {
    if (!glms_aabb_aabb(piece->bounds, box)) continue;
    for (uint32_t i = piece->starts[DETAIL_FINE]; i < piece->starts[DETAIL_COARSE]; i += 3) {
      Facet facet;
      vec3s *at = facet.corners;
      for (uint32_t k = 0; k < 3; k++) at[k] = mesh->vertices.items[mesh->indices.items[i + k]].position;
      facet.box[0] = glms_vec3_minv(at[0], glms_vec3_minv(at[1], at[2]));
      facet.box[1] = glms_vec3_maxv(at[0], glms_vec3_maxv(at[1], at[2]));
      if (!glms_aabb_aabb(facet.box, box)) continue;
      facet.normal =
          glms_vec3_normalize(glms_vec3_cross(glms_vec3_sub(at[1], at[0]), glms_vec3_sub(at[2], at[0])));
      array_push(near, facet);
    }
  }
}

// Whether going from one point to another enters a face, and ends more than `depth` behind it.
static bool enters(const Facets *near, vec3s from, vec3s to, float depth) {
  vec3s box[2] = {glms_vec3_minv(from, to), glms_vec3_maxv(from, to)};
  array_each (facet, near) {
    if (!glms_aabb_aabb(facet->box, box)) continue;
    float before = glms_vec3_dot(facet->normal, glms_vec3_sub(from, facet->corners[0]));
    float after = glms_vec3_dot(facet->normal, glms_vec3_sub(to, facet->corners[0]));
    if (before < 0 || after >= -depth) continue;
    vec3s hit = glms_vec3_lerp(from, to, before / (before - after));
    bool inside = true;
    for (int k = 0; k < 3; k++) {
      vec3s side = glms_vec3_sub(facet->corners[(k + 1) % 3], facet->corners[k]);
      inside &=
          glms_vec3_dot(glms_vec3_cross(side, glms_vec3_sub(hit, facet->corners[k])), facet->normal) >= 0;
    }
    if (inside) return true;
  }
  return false;
}

// An edge that sinks in must do so by more than GIVE_M whichever way one would push it out.
static bool sinks(const Facets *near, vec3s from, vec3s to, vec3s up) {
  vec3s lift = glms_vec3_scale(up, GIVE_M);
  return enters(near, from, to, GIVE_M) &&
         enters(near, glms_vec3_add(from, lift), glms_vec3_add(to, lift), 0);
}

static bool passes_into(const Mesh *body, const Facets *near, vec3s up) {
  for (int i = 0; i < body->indices.count; i++) {
    vec3s from = body->vertices.items[body->indices.items[i]].position;
    vec3s to = body->vertices.items[body->indices.items[i % 3 == 2 ? i - 2 : i + 1]].position;
    if (sinks(near, from, to, up)) return true;
  }
  return false;
}

static bool is_on_ground(const Mesh *body, const Facets *near, Inhabitant who) {
  const float within_m = 0.015F, knee_m = 0.3F;
  vec3s up = int3_to_float(direction_step(who.up));
  array_each (vertex, &body->vertices) {
    vec3s at = vertex->position;
    if (glms_vec3_dot(glms_vec3_sub(at, who.position), up) < knee_m &&
        enters(near, float3_along(at, up, within_m), float3_along(at, up, -within_m), 0))
      return true;
  }
  return false;
}

#define fail_for(who, time_s, fault)                                                                         \
  fail_msg("%s (%s) %s at %g s", id_text((who).id).text, ACTIVITY_NAMES[(who).activity], fault, time_s)

TEST(everyone_is_on_the_ground_and_clear_of_all_that_is_built) {
  Mesh hall = {0}, body = {0};
  Facets near = {0};
  for (int number = 0; number < HALLS; number++) {
    Sample sample = sample_create(number, 4, 0);
    mesh_clear(&hall);
    dressing_build(&sample.world, sample.plan, &hall);
    for (int person = 0; person < crowd_count(sample.crowd); person++)
      for (int moment = 0; moment < 6; moment++) {
        double time_s = 4.37 * moment * moment;
        Inhabitant who = crowd_describe(sample.crowd, person, time_s);
        build(&body, sample.crowd, person, time_s);
        vec3s *bounds = body.pieces.items[0].bounds;
        gather(&near, &hall, (vec3s[]){glms_vec3_subs(bounds[0], GIVE_M), glms_vec3_adds(bounds[1], GIVE_M)});
        if (!is_on_ground(&body, &near, who)) fail_for(who, time_s, "is off the ground");
        if (passes_into(&body, &near, int3_to_float(direction_step(who.up))))
          fail_for(who, time_s, "is in stone");
      }
    sample_destroy(&sample);
  }
  array_free(&near);
  mesh_destroy(&hall);
  mesh_destroy(&body);
}

TEST(people_stay_in_their_bounds_and_out_of_one_another) {
  Mesh body = {0}, other_body = {0};
  Facets near = {0};
  for (int trial = 0; trial < 8 * HALLS; trial++) {
    Sample sample = sample_create(trial, 4, 0);
    double time_s = 0.73 * trial;
    for (int person = 0; person < crowd_count(sample.crowd); person++) {
      Inhabitant who = crowd_describe(sample.crowd, person, time_s);
      vec4s ball = crowd_bounds(sample.crowd, person, time_s);
      build(&body, sample.crowd, person, time_s);
      array_each (vertex, &body.vertices)
        if (glms_vec3_distance(vertex->position, glms_vec3(ball)) > ball.w)
          fail_for(who, time_s, "is out of bounds");
      for (int other = 0; other < person; other++) {
        bool embraced = who.activity == ACTIVITY_STROLL && other + 1 == person;
        if (embraced || !glms_sphere_sphere(ball, crowd_bounds(sample.crowd, other, time_s))) continue;
        build(&other_body, sample.crowd, other, time_s);
        gather(&near, &other_body, body.pieces.items[0].bounds);
        if (passes_into(&body, &near, glms_vec3_zero())) fail_for(who, time_s, "meets another");
      }
    }
    sample_destroy(&sample);
  }
  array_free(&near);
  mesh_destroy(&body);
  mesh_destroy(&other_body);
}

TEST(halls_hold_every_activity_load_and_gravity_and_two_peoples_abreast) {
  enum { MANY = 200 };
  int activities[ACTIVITY_COUNT] = {0}, loads[LOAD_COUNT] = {0}, ups[DIRECTION_COUNT] = {0}, people = 0,
      abreast = 0;
  for (int number = 0; number < MANY; number++) {
    Sample sample = sample_create(number, 1, 0);
    for (int person = 0; person < crowd_count(sample.crowd); person++, people++) {
      Inhabitant who = crowd_describe(sample.crowd, person, 100),
                 last = crowd_describe(sample.crowd, int_max(person - 1, 0), 100);
      activities[who.activity]++, loads[who.load]++, ups[who.up]++;
      abreast += who.activity + last.activity == ACTIVITY_CLIMB + ACTIVITY_DESCEND && who.up != last.up &&
                 glms_vec3_distance(who.position, last.position) < 1;
    }
    sample_destroy(&sample);
  }
  print_message("%.1f people and %.2f pairs abreast in a hall\n", (double)people / MANY,
                (double)abreast / MANY);
  assert_in_range(people, 14 * MANY, 26 * MANY);
  assert_true(abreast > MANY / 2);
  for (int i = 0; i < ACTIVITY_COUNT; i++) assert_true(activities[i] > people / 100);
  for (int i = 0; i < LOAD_COUNT; i++) assert_true(loads[i] > people / 100);
  for (int i = 0; i < DIRECTION_COUNT; i++) assert_true(ups[i] > people / 10);
}

TEST(density_sets_the_number_of_people) {
  static const double DENSITIES[] = {0, 0.3, 1, 3};
  int fewer = -1;
  for (int i = 0; i < COUNT_OF(DENSITIES); i++) {
    int people = 0;
    for (int number = 0; number < 10; number++) {
      Sample sample = sample_create(number, DENSITIES[i], 0);
      people += crowd_count(sample.crowd);
      sample_destroy(&sample);
    }
    assert_true(i == 0 ? people == 0 : people > fewer);
    fewer = people;
  }
}

static void assert_only_takes_out(const Sample *whole, Id omitted) {
  World world = world_default(whole->world.seed);
  world.inhabitants = whole->world.inhabitants;
  array_push(&world.omit, omitted);
  Plan *plan = plan_create(&world, whole->plan->at);
  Crowd *crowd = crowd_create(&world, plan, 0);
  int kept = 0;
  for (int person = 0; person < crowd_count(whole->crowd); person++) {
    Inhabitant before = crowd_describe(whole->crowd, person, 3);
    if ((omitted.person ? before.id.index : before.feature) == omitted.index) continue;
    assert_true(kept < crowd_count(crowd));
    Inhabitant after = crowd_describe(crowd, kept++, 3);
    assert_int_equal(after.id.index, before.id.index);
    assert_true(glms_vec3_eqv(after.position, before.position));
  }
  assert_int_equal(kept, crowd_count(crowd));
  assert_true(kept < crowd_count(whole->crowd));
  crowd_destroy(crowd);
  plan_destroy(plan);
  array_free(&world.omit);
}

TEST(omitting_a_person_or_their_feature_moves_nobody_else) {
  for (int number = 0; number < 10; number++) {
    Sample sample = sample_create(number, 2, 0);
    Inhabitant who = crowd_describe(sample.crowd, number % crowd_count(sample.crowd), 0);
    assert_only_takes_out(&sample, who.id);
    if (who.feature != NO_FEATURE)
      assert_only_takes_out(&sample, (Id){.hall = who.id.hall, .index = who.feature});
    sample_destroy(&sample);
  }
}

TEST(couples_stay_side_by_side_and_come_round_in_any_loop) {
  int couples = 0;
  for (int number = 0; number < HALLS; number++) {
    double loop_s = 3.0 * number;
    Sample sample = sample_create(number, 4, loop_s);
    for (int person = 0; person < crowd_count(sample.crowd); person++) {
      Inhabitant who = crowd_describe(sample.crowd, person, 0);
      assert_near(glms_vec3_distance(who.position, crowd_describe(sample.crowd, person, loop_s).position), 0,
                  1e-4);
      if (who.activity != ACTIVITY_STROLL) continue;
      for (int second = 0; second < 60; second++)
        assert_near(glms_vec3_distance(crowd_describe(sample.crowd, person, second).position,
                                       crowd_describe(sample.crowd, person + 1, second).position),
                    COUPLE_APART_M, 0.04);
      person++, couples++;
    }
    sample_destroy(&sample);
  }
  assert_true(couples > 10);
}

TEST(people_placed_by_hand_are_the_only_ones) {
  Sample sample = sample_create(0, 1, 0);
  Role role = {
      .activity = ACTIVITY_READ, .height_m = 2, .at = float3(1, 2, 3), .up = PLUS_X, .facing = AXIS_Y};
  array_push(&sample.plan->roles, role);
  Crowd *crowd = crowd_create(&sample.world, sample.plan, 0);
  assert_int_equal(crowd_count(crowd), 1);
  assert_true(glms_vec3_eqv(crowd_describe(crowd, 0, 5).position, role.at));
  crowd_destroy(crowd);
  sample_destroy(&sample);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(everyone_is_on_the_ground_and_clear_of_all_that_is_built),
      cmocka_unit_test(people_stay_in_their_bounds_and_out_of_one_another),
      cmocka_unit_test(halls_hold_every_activity_load_and_gravity_and_two_peoples_abreast),
      cmocka_unit_test(density_sets_the_number_of_people),
      cmocka_unit_test(omitting_a_person_or_their_feature_moves_nobody_else),
      cmocka_unit_test(couples_stay_side_by_side_and_come_round_in_any_loop),
      cmocka_unit_test(people_placed_by_hand_are_the_only_ones),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
