// What holds for the plans of any seed, taken together.
#include "base/hash.h"
#include "support/test.h"
#include "world/plan.h"

enum { SIDE = 10, HALLS = SIDE * SIDE * SIDE };

static Int3 nth_hall(int n) { return int3(n % SIDE - 4, n / SIDE % SIDE - 5, n / (SIDE * SIDE) - 6); }

static bool is_stair(Kind kind) { return kind >= KIND_CORNER_STAIR && kind <= KIND_SPIRAL_STAIR; }

TEST(a_thousand_halls_have_the_whole_vocabulary) {
  World world = world_default(1953);
  int kinds[KIND_COUNT] = {0}, orientations[ORIENTATION_COUNT] = {0}, characters[CHARACTER_COUNT] = {0};
  int missing = 0, with_stair = 0, structures = 0;
  for (int n = 0; n < HALLS; n++) {
    Plan *plan = plan_create(&world, nth_hall(n));
    bool stair = false;
    array_each (feature, &plan->features) {
      kinds[feature->kind]++;
      orientations[feature->orientation] += is_stair(feature->kind);
      stair |= is_stair(feature->kind);
      structures += feature->kind < KIND_TABLE;
    }
    for (Direction side = 0; side < DIRECTION_COUNT; side++) missing += plan->walls[side].style == WALL_NONE;
    with_stair += stair;
    characters[plan->character]++;
    plan_destroy(plan);
  }
  print_message("%d of 6000 walls missing, %d halls with a stair, %d features that are not ornaments\n",
                missing, with_stair, structures);
  assert_in_range(missing, DIRECTION_COUNT * HALLS * 30 / 100, DIRECTION_COUNT * HALLS * 37 / 100);
  assert_true(with_stair >= HALLS * 95 / 100);
  assert_true(structures >= 12 * HALLS);
  for (Kind kind = 0; kind < KIND_COUNT; kind++) assert_true(kinds[kind] >= 50);
  for (Orientation i = 0; i < ORIENTATION_COUNT; i++) assert_true(orientations[i] >= 50);
  for (Character i = 0; i < CHARACTER_COUNT; i++) assert_true(characters[i] >= 20);
}

static void assert_faces_agree(const Plan *near, const Plan *far, int axis) {
  Direction side = direction_of(axis, 1);
  assert_int_equal(near->walls[side].style, far->walls[direction_opposite(side)].style);
  for (int cell = 0; cell < HALL_VOXELS * HALL_VOXELS; cell++) {
    Int3 first = {0};
    first.raw[(axis + 1) % 3] = cell % HALL_VOXELS;
    first.raw[(axis + 2) % 3] = cell / HALL_VOXELS;
    Int3 last = first;
    last.raw[axis] = HALL_VOXELS - 1;
    if (voxels_has(&near->stone, last) != voxels_has(&far->stone, first))
      fail_msg("hall %d,%d,%d disagrees with its neighbour", near->at.x, near->at.y, near->at.z);
  }
}

TEST(neighbours_agree_on_every_voxel_of_their_wall) {
  World world = world_default(7);
  world.density = 0;
  for (int n = 0; n < HALLS; n++) {
    Plan *near = plan_create(&world, nth_hall(n));
    for (int axis = 0; axis < 3; axis++) {
      Plan *far = plan_create(&world, int3_add(near->at, direction_step(direction_of(axis, 1))));
      assert_faces_agree(near, far, axis);
      plan_destroy(far);
    }
    plan_destroy(near);
  }
}

// `stride` shuffles the order in which the halls are made.
static uint64_t hash_of_halls(int threads, int stride) {
  enum { COUNT = 64 };
  World world = world_default(1953);
  uint64_t hashes[COUNT];
#pragma omp parallel for num_threads(threads) schedule(dynamic)
  for (int i = 0; i < COUNT; i++) {
    int n = i * stride % COUNT;
    Plan *plan = plan_create(&world, int3_scale(nth_hall(n * 15), n % 2 ? 1 : 50000));
    hashes[n] = plan_hash(plan);
    plan_destroy(plan);
  }
  uint64_t hash = 0;
  for (int n = 0; n < COUNT; n++) hash = hash_add(hash, hashes[n]);
  return hash;
}

// A change to this number moves stone in front of every saved camera.
TEST(the_plan_is_pinned_for_any_threads_and_order) {
  const uint64_t pinned = 0x43f4fa4733d06c0eU;
  assert_int_equal(hash_of_halls(1, 1), pinned);
  assert_int_equal(hash_of_halls(2, 63), pinned);
  assert_int_equal(hash_of_halls(8, 27), pinned);
}

static int count_kind(const World *world, Kind kind) {
  int count = 0;
  for (int n = 0; n < 30; n++) {
    Plan *plan = plan_create(world, nth_hall(n));
    array_each (feature, &plan->features) count += feature->kind == kind;
    plan_destroy(plan);
  }
  return count;
}

TEST(weights_and_density_scale_the_number_of_features) {
  World world = world_default(3);
  int usual = count_kind(&world, KIND_BALCONY);
  world.weights[KIND_BALCONY] = 0;
  assert_int_equal(count_kind(&world, KIND_BALCONY), 0);
  world.weights[KIND_BALCONY] = 4;
  assert_true(count_kind(&world, KIND_BALCONY) > 3 * usual / 2);
  world.density = 0;
  for (Kind kind = 0; kind < KIND_COUNT; kind++) assert_int_equal(count_kind(&world, kind), 0);
}

TEST(more_ornaments_move_no_stone) {
  World plain = world_default(5), adorned = plain;
  for (Kind kind = KIND_TABLE; kind < KIND_COUNT; kind++) adorned.weights[kind] = WORLD_MAX_WEIGHT;
  for (int n = 0; n < 20; n++) {
    Plan *before = plan_create(&plain, nth_hall(n)), *after = plan_create(&adorned, nth_hall(n));
    assert_true(after->features.count > before->features.count);
    assert_memory_equal(&before->stone, &after->stone, sizeof(Voxels));
    plan_destroy(before);
    plan_destroy(after);
  }
}

TEST(omitting_a_feature_empties_its_voxels_and_no_others) {
  World world = world_default(11);
  Plan *whole = plan_create(&world, int3(2, 0, -1));
  Id id;
  assert_true(id_parse("2,0,-1:f1", &id));
  array_push(&world.omit, id);
  Plan *less = plan_create(&world, whole->at);
  assert_int_equal(less->features.count, whole->features.count);
  assert_int_equal(less->spots.count, whole->spots.count);
  int emptied = 0;
  for (int i = 0; i < HALL_VOXELS * HALL_VOXELS * HALL_VOXELS; i++) {
    Int3 at = int3(i % HALL_VOXELS, i / HALL_VOXELS % HALL_VOXELS, i / (HALL_VOXELS * HALL_VOXELS));
    bool was = voxels_has(&whole->solid, at), its = was && plan_owner(whole, at) == id.index;
    assert_int_equal(voxels_has(&less->solid, at), was && !its);
    emptied += its;
  }
  assert_true(emptied > 0);
  plan_destroy(whole);
  plan_destroy(less);
  array_free(&world.omit);
}

TEST(ids_are_read_as_they_are_written) {
  Id id;
  assert_true(id_parse("-3,0,500000:p12", &id));
  assert_string_equal(id_text(id).text, "-3,0,500000:p12");
  static const char *const BAD[] = {"",          "1,2:f3",    "1,2,3:x3",          "1,2,3:f",
                                    "1,2,3:f-1", "1,2,3:f1 ", "1,2,99999999999:f1"};
  for (int i = 0; i < COUNT_OF(BAD); i++) assert_false(id_parse(BAD[i], &id));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_thousand_halls_have_the_whole_vocabulary),
      cmocka_unit_test(neighbours_agree_on_every_voxel_of_their_wall),
      cmocka_unit_test(the_plan_is_pinned_for_any_threads_and_order),
      cmocka_unit_test(weights_and_density_scale_the_number_of_features),
      cmocka_unit_test(more_ornaments_move_no_stone),
      cmocka_unit_test(omitting_a_feature_empties_its_voxels_and_no_others),
      cmocka_unit_test(ids_are_read_as_they_are_written),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
