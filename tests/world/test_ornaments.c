#include "support/test.h"
#include "world/ornaments/ornaments.h"

enum { SEEDS = 40 };

typedef void Ornament(Builder builder, Room room, Dice *dice);

typedef struct {
  float radius_m, half_side_m, low_m, high_m;
  int fine, coarse; // triangles
} Extent;

// Builds it on a wall, far from the origin, and measures it in its own frame.
static Extent measure(Ornament *ornament, Room room, int seed) {
  Mesh mesh = {0};
  MeshDraft draft;
  Builder builder =
      builder_spun(builder_at(builder_begin(&draft, &mesh), float3(3, 11, 7)), GLMS_ZUP, GLM_PI_2f);
  ornament(builder, room, &(Dice){.key = (uint64_t)seed});
  builder_end(builder);

  assert_int_equal(mesh.pieces.count, 1);
  const uint32_t *starts = mesh.pieces.items[0].starts;
  Extent extent = {.low_m = INFINITY,
                   .fine = (int)(starts[DETAIL_COARSE] - starts[DETAIL_FINE]) / 3,
                   .coarse = (int)(starts[DETAIL_COUNT] - starts[DETAIL_BOTH]) / 3};
  array_each (vertex, &mesh.vertices) {
    vec3s at =
        glms_mat3_mulv(glms_mat3_transpose(builder.basis), glms_vec3_sub(vertex->position, builder.origin));
    assert_true(glms_vec3_isvalid(at));
    assert_near(glms_vec3_norm(vertex->normal), 1, 1e-4);
    extent.radius_m = fmaxf(extent.radius_m, hypotf(at.x, at.z));
    extent.half_side_m = fmaxf(extent.half_side_m, fmaxf(fabsf(at.x), fabsf(at.z)));
    extent.low_m = fminf(extent.low_m, at.y);
    extent.high_m = fmaxf(extent.high_m, at.y);
  }
  mesh_destroy(&mesh);
  assert_near(extent.low_m, 0, 0.03);
  assert_true(extent.coarse > 0 && extent.coarse < extent.fine);
  return extent;
}

static void assert_fills(Ornament *ornament, Room room, int seed, int most_fine, int most_coarse) {
  Extent extent = measure(ornament, room, seed);
  assert_true(extent.radius_m <= room.radius_m + 1e-4F && extent.high_m <= room.height_m + 1e-4F);
  assert_true(extent.high_m > 0.55F * room.height_m);
  assert_in_range(extent.fine, 1, most_fine);
  assert_in_range(extent.coarse, 1, most_coarse);
}

static void each_species(Builder builder, Room room, Dice *dice) {
  ornament_tree(builder, dice->key % SPECIES_COUNT, room, dice);
}

TEST(trees_fill_their_room_and_keep_to_their_budget) {
  for (int seed = 0; seed < 3 * SEEDS; seed++) {
    Dice dice = {.key = (uint64_t)seed};
    Room room = {.radius_m = dice_float(&dice, 0.75F, 3)};
    room.height_m = dice_float(&dice, 2.5F, 8);
    assert_fills(each_species, room, seed, 2300, 800);
  }
}

TEST(small_plants_and_urns_fill_their_room_and_keep_to_their_budget) {
  for (int seed = 0; seed < SEEDS; seed++) {
    assert_fills(ornament_shrub, (Room){0.6F, 1}, seed, 650, 200);
    assert_fills(ornament_grass, (Room){0.25F, 0.4F}, seed, 80, 12);
    assert_fills(ornament_pot, (Room){0.5F, 1.5F}, seed, 1150, 330);
    assert_fills(ornament_urn, (Room){0.5F, 1.5F}, seed, 950, 130);
  }
}

TEST(a_statue_stays_over_its_square) {
  for (int seed = 0; seed < SEEDS; seed++) {
    Extent extent = measure(ornament_statue, (Room){0.5F, 3}, seed);
    assert_true(extent.half_side_m <= 0.5F);
    assert_near(extent.high_m, 2.9, 0.1);
  }
}

static void table(Builder builder, Room room __attribute__((unused)), Dice *dice) {
  ornament_table(builder, dice);
}

TEST(a_table_and_its_chairs_stay_in_their_square) {
  assert_true(measure(table, (Room){0}, 1).half_side_m <= 1.4F);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(trees_fill_their_room_and_keep_to_their_budget),
      cmocka_unit_test(small_plants_and_urns_fill_their_room_and_keep_to_their_budget),
      cmocka_unit_test(a_statue_stays_over_its_square),
      cmocka_unit_test(a_table_and_its_chairs_stay_in_their_square),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
