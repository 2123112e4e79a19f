#include "world/lay.h"
#include "world/stages.h"

enum {
  DOORWAY_DEPTH = 4,
  WIDEST_SMALL_OPENING = 8, // nothing may stand before any part of these; a larger one keeps only its doorway
};

static void add_block(Yard *yard, Box box) {
  yard_fill(yard, CLAIM_BLOCK, box);
  array_push(&yard->plan->elements, (Element){.type = ELEMENT_BLOCK, .box = box, .feature = NO_FEATURE});
}

static void carve(Site site, Box box) {
  for (Set set = 0; set < SET_COUNT; set++) voxels_remove(&site.yard->sets[set], site_box(site, box));
}

static void keep(Site site, ClaimRole role, Box box) {
  yard_fill(site.yard, role, box_shared(site_box(site, box), voxels_whole()));
}

static void pierce_wall(Yard *yard, const WallOpening *opening, Direction side) {
  Orientation orientation = orientation_from(opening->up, direction_opposite(side));
  Site site = site_in(yard, opening->box, orientation);
  Int3 size = box_size(opening->box, orientation);
  Box whole = {.high = size};
  int ring = size.x > WIDEST_SMALL_OPENING + 2 ? 2 : 1;
  keep(site, CLAIM_ADORNED,
       box_of(-ring, opening->oculus ? -ring : 0, 0, size.x + 2 * ring, size.y + ring * (1 + opening->oculus),
              1));
  voxels_remove(&yard->sets[SET_BEARING], opening->box);
  for (int column = 0; column < size.x; column++) {
    int closed = opening->rise - arch_opening(size.x, opening->rise, column),
        sill = opening->oculus ? closed : 0;
    carve(site, box_of(column, sill, 0, 1, size.y - closed - sill, 1));
  }
  if (size.x <= WIDEST_SMALL_OPENING) keep(site, CLAIM_VERGE, box_beside(whole, PLUS_Z, 2));
  if (!opening->oculus) {
    Box doorway = box_of((size.x - DOOR_WIDTH) / 2, 0, 1, DOOR_WIDTH, DOOR_HEIGHT, DOORWAY_DEPTH);
    keep(site, CLAIM_VERGE, doorway);
    keep(site, CLAIM_CLEAR, box_of(doorway.low.x + 1, 0, 1, DOOR_WIDTH - 2, DOOR_HEIGHT, DOORWAY_DEPTH - 1));
  }
  // Both halves of the wall are drawn facing the same way, so that their voussoirs agree.
  array_push(&yard->plan->elements,
             (Element){.type = ELEMENT_ARCHWAY,
                       .box = opening->box,
                       .orientation = orientation_from(opening->up, direction_of(direction_axis(side), 1)),
                       .feature = NO_FEATURE,
                       .measure = opening->rise,
                       .flags = (opening->oculus ? ELEMENT_OCULUS : 0U) | (ring == 1 ? ELEMENT_SLIGHT : 0U)});
}

// Whether any wall meets the edge or corner where these sides of the hall do.
static bool joins_a_wall(const World *world, Int3 hall, const Direction *sides, int count) {
  for (int across = 0; across < count; across++)
    for (unsigned crossed = 0; crossed < 1U << count; crossed++) {
      if (crossed >> across & 1) continue;
      Int3 at = hall;
      for (int i = 0; i < count; i++)
        if (crossed >> i & 1) at = int3_add(at, direction_step(sides[i]));
      if (wall_style(world, at, sides[across]) != WALL_NONE) return true;
    }
  return false;
}

static void lay_joint(Yard *yard, const World *world, const Direction *sides, int count) {
  Box box = voxels_whole();
  for (int i = 0; i < count; i++) box = box_shared(box, wall_layer(sides[i]));
  if (!voxels_all(&yard->sets[SET_STONE], box) && joins_a_wall(world, yard->plan->at, sides, count))
    add_block(yard, box);
}

void shell_lay(Yard *yard, const World *world) {
  Plan *plan = yard->plan;
  for (Direction side = 0; side < DIRECTION_COUNT; side++) {
    plan->walls[side] = wall_design(world, plan->at, side);
    if (plan->walls[side].style != WALL_NONE) add_block(yard, wall_layer(side));
  }
  for (Direction first = 0; first < DIRECTION_COUNT; first++)
    for (Direction second = (first | 1) + 1; second < DIRECTION_COUNT; second++)
      lay_joint(yard, world, (Direction[]){first, second}, 2);
  for (unsigned corner = 0; corner < 8; corner++)
    lay_joint(yard, world,
              (Direction[]){MINUS_X + (corner & 1), MINUS_Y + (corner >> 1 & 1), MINUS_Z + (corner >> 2)}, 3);
  for (Direction side = 0; side < DIRECTION_COUNT; side++)
    for (int i = 0; i < plan->walls[side].opening_count && plan->walls[side].style != WALL_NONE; i++)
      pierce_wall(yard, &plan->walls[side].openings[i], side);
}
