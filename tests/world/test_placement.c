// What holds in every hall. PLACEMENT_HALLS in the environment asks for more of them.
#include "support/test.h"
#include "world/walking.h"

typedef struct {
  int count;
  World *worlds;
  Plan **plans;
} Halls;

static int make_halls(void **state) {
  const char *wanted = getenv("PLACEMENT_HALLS");
  Halls *halls = *state = memory_new(1, sizeof *halls);
  halls->count = wanted ? (int)strtol(wanted, NULL, 10) : 300;
  halls->worlds = memory_new((size_t)halls->count, sizeof *halls->worlds);
  halls->plans = (Plan **)memory_new((size_t)halls->count, sizeof(Plan *));
  for (int n = 0; n < halls->count; n++) {
    halls->worlds[n] = world_default((uint64_t)n);
    if (n % 10 == 9) halls->worlds[n].density = WORLD_MAX_DENSITY;
    halls->plans[n] = plan_create(&halls->worlds[n], int3(0, 0, 0));
  }
  return 0;
}

static int destroy_halls(void **state) {
  Halls *halls = *state;
  for (int n = 0; n < halls->count; n++) plan_destroy(halls->plans[n]);
  free((void *)halls->plans);
  free(halls->worlds);
  free(halls);
  return 0;
}

// Defines a test whose body is run for each hall.
#define FOR_EACH_HALL(name)                                                                                  \
  static void name##_in(const World *world, const Plan *plan);                                               \
  static void name(void **state) {                                                                           \
    const Halls *halls = *state;                                                                             \
    for (int n = 0; n < halls->count; n++) name##_in(&halls->worlds[n], halls->plans[n]);                    \
  }                                                                                                          \
  static void name##_in(const World *world, const Plan *plan)

static void require(bool holds, const World *world, const Plan *plan, int feature, const char *what) {
  if (!holds)
    fail_msg("seed %d, feature %d (%s): %s", (int)world->seed, feature,
             feature == NO_FEATURE ? "a wall" : KIND_NAMES[plan->features.items[feature].kind], what);
}

static Voxels walls_alone(const World *world) {
  World bare = *world;
  bare.density = 0;
  Plan *plan = plan_create(&bare, int3(0, 0, 0));
  Voxels walls = plan->stone;
  plan_destroy(plan);
  return walls;
}

FOR_EACH_HALL(no_two_bodies_overlap) {
  Voxels filled = walls_alone(world);
  for (int feature = NO_FEATURE; feature < plan->features.count; feature++) {
    array_each (claim, &plan->claims) {
      if (claim->feature == feature && claim_is_body(claim->role))
        require(!voxels_any(&filled, claim->box), world, plan, feature, "it overlaps another");
    }
    array_each (claim, &plan->claims) {
      if (claim->feature == feature && claim_is_body(claim->role)) voxels_add(&filled, claim->box);
    }
  }
  assert_memory_equal(&filled, &plan->solid, sizeof filled);
}

FOR_EACH_HALL(clearances_stay_empty) {
  array_each (clear, &plan->claims) {
    if (clear->role != CLAIM_CLEAR && clear->role != CLAIM_STEPS) continue;
    if (!voxels_any(&plan->solid, clear->box)) continue;
    // A stair's own railings stand at the sides of its headroom.
    array_each (body, &plan->claims) {
      if (claim_is_body(body->role) && boxes_meet(body->box, clear->box))
        require(body->feature == clear->feature && body->role == CLAIM_RAIL, world, plan, clear->feature,
                "its clearance is filled");
    }
  }
}

FOR_EACH_HALL(every_feature_is_anchored_on_stone_that_was_there_before) {
  Voxels stone = walls_alone(world);
  for (int feature = 0; feature < plan->features.count; feature++) {
    int anchors = 0;
    array_each (claim, &plan->claims) {
      if (claim->feature != feature || (claim->role != CLAIM_SUPPORT && claim->role != CLAIM_FACE)) continue;
      require(voxels_all(&stone, claim->box), world, plan, feature, "an anchor is not stone");
      anchors++;
    }
    require(anchors > 0, world, plan, feature, "it has no anchor");
    array_each (claim, &plan->claims) {
      if (claim->feature == feature && claim->role <= CLAIM_STONE) voxels_add(&stone, claim->box);
    }
  }
}

static const Plan *only_hall(void *plan, Int3 hall) { return int3_equal(hall, int3(0, 0, 0)) ? plan : NULL; }

// The voxel that holds a point given in steps, moved by half a voxel in each of three directions.
static Int3 voxel_by(Int3 steps, Direction a, Direction b, Direction c) {
  Int3 at = int3_add(int3_add(steps, direction_step(a)), int3_add(direction_step(b), direction_step(c)));
  return int3(at.x / STEPS_PER_VOXEL, at.y / STEPS_PER_VOXEL, at.z / STEPS_PER_VOXEL);
}

static Direction across(Direction up, Direction ahead) {
  return orientation_direction(orientation_from(up, ahead), PLUS_X);
}

// On the flight's middle line, so many voxels along it.
static Footing on_flight(Flight flight, int column) {
  Int3 first = int3_add(voxel_by(flight.foot, flight.up, flight.ahead, across(flight.up, flight.ahead)),
                        direction_step(flight.up));
  Int3 slope = int3_add(direction_step(flight.up), direction_step(flight.ahead));
  return (Footing){int3_add(first, int3_scale(slope, column)), flight.up};
}

static bool can_move(PlanSource source, Footing from, Footing to) {
  Footing moves[WALKING_MAX_MOVES];
  int count = walking_stands(source, from) ? walking_moves(source, from, moves) : 0;
  for (int i = 0; i < count; i++)
    if (int3_equal(moves[i].voxel, to.voxel) && moves[i].up == to.up) return true;
  return false;
}

FOR_EACH_HALL(every_flight_is_walked_in_both_its_gravities) {
  PlanSource source = {only_hall, (void *)plan};
  array_each (flight, &plan->flights) {
    Flight ways[] = {*flight, flight_other_way(*flight)};
    for (int way = 0; way < 2; way++)
      for (int column = 1; column < flight->steps / STEPS_PER_VOXEL; column++)
        require(can_move(source, on_flight(ways[way], column - 1), on_flight(ways[way], column)), world, plan,
                flight->feature, "a step cannot be climbed");
  }
}

// Each stair has a flight's worth of level ground, with headroom, beyond its foot and its head.
FOR_EACH_HALL(every_stair_arrives_somewhere_at_both_ends) {
  PlanSource source = {only_hall, (void *)plan};
  array_each (flight, &plan->flights) {
    if (flight->up != orientation_direction(plan->features.items[flight->feature].orientation, PLUS_Y))
      continue;
    Footing foot = on_flight(*flight, -1), head = on_flight(*flight, flight->steps / STEPS_PER_VOXEL - 1);
    require(can_move(source, foot, on_flight(*flight, 0)), world, plan, flight->feature,
            "its foot is in the air");
    for (int pace = 0; pace < 2; pace++) {
      foot.voxel = int3_sub(foot.voxel, direction_step(flight->ahead));
      head.voxel = int3_add(head.voxel, direction_step(flight->ahead));
      require(walking_stands(source, foot) && walking_stands(source, head), world, plan, flight->feature,
              "an end has no ground");
    }
  }
}

// The lowest level that can be reached within a box without a change of gravity, measured along `up`.
static int lowest_reached(PlanSource source, Box box, Footing from, Voxels *seen) {
  Box here = box_of(from.voxel.x, from.voxel.y, from.voxel.z, 1, 1, 1);
  if (!box_holds(box, here) || voxels_any(seen, here)) return HALL_VOXELS;
  voxels_add(seen, here);
  int lowest = from.voxel.raw[direction_axis(from.up)] * direction_sign(from.up);
  Footing moves[WALKING_MAX_MOVES];
  for (int i = walking_moves(source, from, moves); i--;)
    if (moves[i].up == from.up) lowest = int_min(lowest, lowest_reached(source, box, moves[i], seen));
  return lowest;
}

FOR_EACH_HALL(every_spiral_is_walked_from_its_landing_to_the_ground) {
  array_each (spiral, &plan->elements) {
    if (spiral->type != ELEMENT_SPIRAL) continue;
    Direction up = orientation_direction(spiral->orientation, PLUS_Y);
    int height = box_size(spiral->box, spiral->orientation).y;
    Int3 corner = int3_add(box_origin(spiral->box, spiral->orientation),
                           orientation_turn(spiral->orientation, int3(1, height, 0)));
    Footing top = {
        box_between(corner, int3_add(corner, orientation_turn(spiral->orientation, int3(1, 1, 1)))).low, up};
    int lowest = lowest_reached((PlanSource){only_hall, (void *)plan}, box_grown(spiral->box, up, 1), top,
                                &(Voxels){0});
    require(top.voxel.raw[direction_axis(up)] * direction_sign(up) - lowest == height, world, plan,
            spiral->feature, "it cannot be descended");
  }
}

FOR_EACH_HALL(doorways_in_walls_are_kept_clear) {
  for (Direction side = 0; side < DIRECTION_COUNT; side++)
    for (int i = 0; i < plan->walls[side].opening_count && plan->walls[side].style != WALL_NONE; i++) {
      WallOpening opening = plan->walls[side].openings[i];
      Direction right = across(opening.up, side);
      Int3 size = box_size(opening.box, orientation_from(opening.up, side));
      Box way =
          box_grown(box_grown(opening.box, right, 1 - size.x / 2), direction_opposite(right), 1 - size.x / 2);
      way = box_grown(box_grown(way, opening.up, HEADROOM - size.y), direction_opposite(side), 3);
      require(opening.oculus || !voxels_any(&plan->solid, way), world, plan, NO_FEATURE,
              "a doorway is blocked");
    }
}

FOR_EACH_HALL(every_spot_is_on_stone) {
  PlanSource source = {only_hall, (void *)plan};
  array_each (spot, &plan->spots)
    for (int along = 0; along <= spot->length; along += STEPS_PER_VOXEL) {
      Int3 at = int3_add(spot->at, int3_scale(direction_step(spot->facing), along));
      Footing footing = {
          voxel_by(at, spot->up, direction_opposite(spot->facing), across(spot->up, spot->facing)), spot->up};
      bool seated = spot->kind == SPOT_SEAT || spot->kind == SPOT_TABLE;
      require(seated ? voxels_has(&plan->stone, int3_sub(footing.voxel, direction_step(spot->up)))
                     : walking_stands(source, footing),
              world, plan, spot->feature, "a spot has no ground");
    }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(no_two_bodies_overlap),
      cmocka_unit_test(clearances_stay_empty),
      cmocka_unit_test(every_feature_is_anchored_on_stone_that_was_there_before),
      cmocka_unit_test(every_flight_is_walked_in_both_its_gravities),
      cmocka_unit_test(every_stair_arrives_somewhere_at_both_ends),
      cmocka_unit_test(every_spiral_is_walked_from_its_landing_to_the_ground),
      cmocka_unit_test(doorways_in_walls_are_kept_clear),
      cmocka_unit_test(every_spot_is_on_stone),
  };
  return cmocka_run_group_tests(tests, make_halls, destroy_halls);
}
