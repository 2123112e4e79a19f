#include "base/hash.h"
#include "support/test.h"
#include "world/people/gait.h"
#include "world/people/person.h"

enum { ROLES = 120, STEPS = 9 };
static const float ROUGH_MM = 10, PLAIN_MM = 30;

static void build(Mesh *mesh, const Person *person, double time_s, float height_mm) {
  MeshDraft draft;
  mesh_clear(mesh);
  Builder builder = builder_begin(&draft, mesh);
  person_build(person, time_s, height_mm, builder);
  builder_end(builder);
}

// Every activity, with +Y up. Steps rise towards +Z from the origin, and walkers go past both their ends.
static Role some_role(int number) {
  Dice dice = {.key = (uint64_t)number};
  Role role = {
      .activity = number % ACTIVITY_COUNT, .up = PLUS_Y, .facing = AXIS_Z, .ahead_m = 2.2F, .behind_m = 2.2F};
  role.load = dice_int(&dice, 0, LOAD_COUNT - 1);
  role.height_m = dice_float(&dice, 1.6F, 1.85F);
  role.manner = (unsigned)dice_bits(&dice);
  role.rail_m = 0.45F * (float)dice_int(&dice, -1, 1);
  role.partner_m = number % 2 ? COUPLE_APART_M : -COUPLE_APART_M;
  if (role.activity == ACTIVITY_CLIMB || role.activity == ACTIVITY_DESCEND) {
    role.steps = (Steps){.count = STEPS, .tread_m = 0.25F, .riser_m = 0.25F};
    if (dice_percent(&dice, 40)) role.steps = (Steps){.count = STEPS, .tread_m = 0.3F, .riser_m = 0.18F};
    role.at = float3(0, 4 * role.steps.riser_m, 4 * role.steps.tread_m);
    role.facing.z = role.activity == ACTIVITY_CLIMB ? 1 : -1;
  } else {
    role.gown = dice_percent(&dice, 30);
  }
  return role;
}

static float ground_at(Steps steps, float z) {
  return steps.count ? steps.riser_m * glm_clamp(floorf(z / steps.tread_m) + 1, 0, (float)steps.count) : 0;
}

static float farthest_moved(const Mesh *from, const Mesh *to) {
  assert_int_equal(from->vertices.count, to->vertices.count);
  float farthest = 0;
  for (int i = 0; i < from->vertices.count; i++)
    farthest =
        fmaxf(farthest, glms_vec3_distance(from->vertices.items[i].position, to->vertices.items[i].position));
  return farthest;
}

// Within four seconds. Any one moment might find a breath where it began.
static bool stirs(const Person *person, double from_s) {
  Mesh first = {0}, later = {0};
  float farthest = 0;
  build(&first, person, from_s, ROUGH_MM);
  for (int second = 1; second <= 4; second++) {
    build(&later, person, from_s + second, ROUGH_MM);
    farthest = fmaxf(farthest, farthest_moved(&first, &later));
  }
  mesh_destroy(&first);
  mesh_destroy(&later);
  return farthest > 0.003F;
}

TEST(everyone_touches_the_ground_and_never_sinks_into_it) {
  const float give_m = 0.012F;
  Mesh mesh = {0};
  for (int number = 0; number < ROLES; number++) {
    Person person = person_create(some_role(number), 0);
    for (int moment = 0; moment < (person.route.prints.count ? 250 : 10); moment++) {
      build(&mesh, &person, 0.113 * moment, PLAIN_MM);
      float lowest = INFINITY;
      array_each (vertex, &mesh.vertices)
        lowest =
            fminf(lowest, vertex->position.y - ground_at(person.role.steps, vertex->position.z - give_m));
      if (!(fabsf(lowest) < give_m))
        fail_msg("%s %d is %.3f m above the ground at %.2f s", ACTIVITY_NAMES[person.role.activity], number,
                 lowest, 0.113 * moment);
    }
    person_destroy(&person);
  }
  mesh_destroy(&mesh);
}

TEST(the_toes_of_a_planted_foot_do_not_slide) {
  for (int number = 0; number < ROLES; number++) {
    Person person = person_create(some_role(number), 0);
    float scale = person.role.height_m / PERSON_HEIGHT_M;
    for (int k = 0; k < person.route.prints.count; k++) {
      Side side = route_foot(&person.route, k);
      vec3s planted = {0};
      for (int tenth = 3; tenth <= 12; tenth++) {
        Gait gait = gait_at(&person.route, (float)k + 0.1F * (float)tenth, scale);
        Skeleton skeleton;
        skeleton_pose_trunk(&skeleton, gait.trunk);
        skeleton_pose_leg(&skeleton, side, gait.feet[side]);
        vec3s toe = bone_point(&skeleton.bones[side][BONE_TOES], on_side(side, float3(HIP_X, 0, TOE_Z)));
        if (tenth == 3) planted = toe;
        assert_near(glms_vec3_distance(toe, planted), 0, 0.001);
      }
    }
    person_destroy(&person);
  }
}

TEST(nothing_jumps_between_frames_and_lines_stay_on_the_body) {
  const double frame_s = 1.0 / 48, fastest_m_per_s = 4.5;
  Mesh frames[2] = {0};
  for (int number = 0; number < 3 * ACTIVITY_COUNT; number++) {
    Person person = person_create(some_role(number), 12);
    build(&frames[1], &person, -frame_s, ROUGH_MM);
    for (int frame = 0; frame < 12 / frame_s; frame++) {
      build(&frames[frame % 2], &person, frame * frame_s, ROUGH_MM);
      assert_near(farthest_moved(&frames[0], &frames[1]) / frame_s, 0, fastest_m_per_s);
      for (int i = 0; i < frames[0].vertices.count; i++)
        assert_near(glms_vec2_distance(frames[0].vertices.items[i].hatch, frames[1].vertices.items[i].hatch),
                    0, 1e-5);
    }
    person_destroy(&person);
  }
  mesh_destroy(&frames[0]);
  mesh_destroy(&frames[1]);
}

TEST(a_loop_of_any_length_closes_and_a_long_one_has_motion) {
  static const double LOOPS_S[] = {0.04, 1, 5, 7.5, 13, 30, 600};
  Mesh first = {0}, later = {0};
  for (int number = 0; number < ROLES; number++) {
    Role role = some_role(number);
    role.waits = number % 4 == 0;
    role.start_s = 2;
    double loop_s = LOOPS_S[number % COUNT_OF(LOOPS_S)], time_s = 0.37 * number;
    Person person = person_create(role, loop_s);
    build(&first, &person, time_s, ROUGH_MM);
    build(&later, &person, time_s + loop_s, ROUGH_MM);
    assert_near(farthest_moved(&first, &later), 0, 1e-4);
    build(&first, &person, 0, ROUGH_MM);
    build(&later, &person, loop_s - 1e-5, ROUGH_MM);
    assert_near(farthest_moved(&first, &later), 0, 1e-3);
    if (loop_s > 10) assert_true(stirs(&person, 2));
    person_destroy(&person);
  }
  mesh_destroy(&first);
  mesh_destroy(&later);
}

TEST(one_who_waits_is_in_place_and_still_until_the_start) {
  Mesh held = {0}, later = {0};
  for (int number = 0; number < ROLES; number++) {
    Role role = some_role(number);
    role.waits = true;
    role.start_s = 3;
    Person person = person_create(role, 0);
    vec3s position = person_whereabouts(&person, 0).position;
    assert_near(hypotf(position.x - role.at.x, position.z - role.at.z), 0, 0.01);
    build(&held, &person, 0, ROUGH_MM);
    build(&later, &person, 3, ROUGH_MM);
    assert_near(farthest_moved(&held, &later), 0, 0);
    assert_true(stirs(&person, 3));
    person_destroy(&person);
  }
  mesh_destroy(&held);
  mesh_destroy(&later);
}

TEST(small_figures_are_cheap_and_large_ones_are_fine) {
  Person person = person_create((Role){.height_m = PERSON_HEIGHT_M, .up = PLUS_Y, .facing = AXIS_Z}, 0);
  Mesh mesh = {0};
  build(&mesh, &person, 0, ROUGH_MM);
  assert_in_range(mesh.indices.count / 3, 200, 400);
  build(&mesh, &person, 0, PLAIN_MM);
  assert_in_range(mesh.indices.count / 3, 800, 1250);
  build(&mesh, &person, 0, 200);
  assert_in_range(mesh.indices.count / 3, 5000, 12000);
  mesh_destroy(&mesh);
  person_destroy(&person);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(everyone_touches_the_ground_and_never_sinks_into_it),
      cmocka_unit_test(the_toes_of_a_planted_foot_do_not_slide),
      cmocka_unit_test(nothing_jumps_between_frames_and_lines_stay_on_the_body),
      cmocka_unit_test(a_loop_of_any_length_closes_and_a_long_one_has_motion),
      cmocka_unit_test(one_who_waits_is_in_place_and_still_until_the_start),
      cmocka_unit_test(small_figures_are_cheap_and_large_ones_are_fine),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
