// How much of a block of halls one walker can reach. WALKING_SEEDS in the environment asks for more blocks.
#include "support/test.h"
#include "world/walking.h"

enum { WIDE = 4, HIGH = 3, DEEP = 4, HALLS = WIDE * HIGH * DEEP };

typedef struct {
  Plan *plans[HALLS];
  Voxels reached[HALLS][DIRECTION_COUNT];
} Block;

static int hall_index(Int3 hall) { return hall.x + WIDE * (hall.y + HIGH * hall.z); }

static const Plan *block_plan(void *block, Int3 hall) {
  bool within = box_holds(box_of(0, 0, 0, WIDE, HIGH, DEEP), box_of(hall.x, hall.y, hall.z, 1, 1, 1));
  return within ? ((Block *)block)->plans[hall_index(hall)] : NULL;
}

// Marks a footing, and says whether it was new.
static bool visit(Block *block, Footing footing) {
  Int3 hall =
      int3(footing.voxel.x / HALL_VOXELS, footing.voxel.y / HALL_VOXELS, footing.voxel.z / HALL_VOXELS);
  Int3 at = int3_sub(footing.voxel, int3_scale(hall, HALL_VOXELS));
  Voxels *reached = &block->reached[hall_index(hall)][footing.up];
  if (voxels_has(reached, at)) return false;
  voxels_add(reached, box_of(at.x, at.y, at.z, 1, 1, 1));
  return true;
}

// The number of footings that can be reached from one, or 0 if it has been reached already.
static int flood(Block *block, Footing start) {
  ARRAY(Footing) open = {0};
  int count = 0;
  if (visit(block, start)) array_push(&open, start);
  for (; open.count; count++) {
    Footing moves[WALKING_MAX_MOVES];
    for (int i = walking_moves((PlanSource){block_plan, block}, open.items[--open.count], moves); i--;)
      if (visit(block, moves[i])) array_push(&open, moves[i]);
  }
  array_free(&open);
  return count;
}

static double reachable_share(uint64_t seed) {
  World world = world_default(seed);
  Block *block = memory_new(1, sizeof *block);
  for (int n = 0; n < HALLS; n++)
    block->plans[n] = plan_create(&world, int3(n % WIDE, n / WIDE % HIGH, n / (WIDE * HIGH)));
  int total = 0, largest = 0;
  for (int n = 0; n < HALLS; n++)
    for (int i = 0; i < HALL_VOXELS * HALL_VOXELS * HALL_VOXELS; i++) {
      Int3 at = int3(i % HALL_VOXELS, i / HALL_VOXELS % HALL_VOXELS, i / (HALL_VOXELS * HALL_VOXELS));
      for (Direction up = 0; up < DIRECTION_COUNT && voxels_has(&block->plans[n]->stone, at); up++) {
        Footing footing = {
            int3_add(int3_add(at, direction_step(up)), int3_scale(block->plans[n]->at, HALL_VOXELS)), up};
        int count = walking_stands((PlanSource){block_plan, block}, footing) ? flood(block, footing) : 0;
        total += count;
        largest = int_max(largest, count);
      }
    }
  for (int n = 0; n < HALLS; n++) plan_destroy(block->plans[n]);
  free(block);
  return (double)largest / total;
}

TEST(a_walker_reaches_nearly_every_standing_place) {
  const char *wanted = getenv("WALKING_SEEDS");
  double least = 1;
  for (long seed = wanted ? strtol(wanted, NULL, 10) : 3; seed > 0; seed--) {
    double share = reachable_share((uint64_t)seed);
    print_message("seed %ld: %.1f%%\n", seed, 100 * share);
    least = fmin(least, share);
  }
  assert_true(least >= 0.95);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(a_walker_reaches_nearly_every_standing_place)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
