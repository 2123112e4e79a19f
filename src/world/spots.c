#include "world/masonry/masonry.h"
#include "world/stages.h"

enum { SHORTEST_WALK = 8, LONGEST_WALK = 20, WALKS = 12, STANDS = 10, TRIES = 8 };

static bool is_free_ground(Site site, Box room) {
  return site_all(site, SET_BLANK, box_beside(room, MINUS_Y, 1)) && site_none(site, SET_PEOPLED, room);
}

static void add_spot(Site site, Box room, SpotKind kind, int x, int z, int length) {
  Yard *yard = site.yard;
  yard->feature = plan_owner(yard->plan, site_box(site, box_of(room.low.x, -1, room.low.z, 1, 1, 1)).low);
  site_spot(site, kind, x, z, length);
  voxels_add(&yard->sets[SET_PEOPLED], site_box(site, room));
}

static void find_lean(Yard *yard, const Element *railing) {
  Int3 size = box_size(railing->box, railing->orientation);
  if (size.x < 4 || railing->style == RAILING_POSTS || dice_percent(&yard->dice, 50)) return;
  Site site =
      site_at(site_in(yard, railing->box, railing->orientation), dice_int(&yard->dice, 2, size.x - 2), 0, 0);
  Box behind = box_of(-1, 0, -1, 2, HEADROOM, 1), over = box_of(-1, 2, 0, 2, 2, 2);
  if (!is_free_ground(site, behind) || !site_none(site, SET_PEOPLED, over)) return;
  add_spot(site, box_union(behind, over), SPOT_LEAN, 0, 0, 0);
}

// Half are on decks, in the deck's own gravity.
static Site some_ground(Yard *yard) {
  yard->failed = false;
  if (dice_percent(&yard->dice, 50)) return site_on_ground(yard);
  Int3 size;
  Site site = site_on_deck(yard, &size);
  if (size.x > size.z) {
    site = site_facing(site_at(site, 0, 0, size.z), PLUS_Y, PLUS_X);
    size = int3(size.z, 1, size.x);
  }
  int x = site_roll(site, 1, int_max(size.x - 3, 1));
  return site_at(site, x, 0, site_roll(site, 1, int_max(size.z - 3, 1)));
}

// On a bridge a lane's outer quarter metres lie over the railings' voxels, but clear of the railings.
static bool is_free_verge(Site site, int x, int z) {
  bool railed = site_all(site, SET_SOLID, box_of(x, 0, z, 1, 2, 1)) &&
                site_none(site, SET_STONE, box_of(x, 0, z, 1, 2, 1));
  return railed ? site_none(site, SET_PEOPLED, box_of(x, 2, z, 1, 2, 1))
                : is_free_ground(site, box_of(x, 0, z, 1, HEADROOM, 1));
}

static bool is_free_lane(Site site, int z) {
  return is_free_ground(site, box_of(0, 0, z, 2, HEADROOM, 1)) && is_free_verge(site, -1, z) &&
         is_free_verge(site, 2, z);
}

static bool find_walk(Site site) {
  int from = 0, to = 0;
  while (to < LONGEST_WALK && is_free_lane(site, to)) to++;
  while (to > 0 && to - from < LONGEST_WALK && is_free_lane(site, from - 1)) from--;
  if (to - from < SHORTEST_WALK) return false;
  // A voxel is kept at each end to turn in.
  add_spot(site, box_of(-1, 0, from, 4, HEADROOM, to - from), SPOT_WALK, STEPS_PER_VOXEL,
           (from + 1) * STEPS_PER_VOXEL, (to - from - 2) * STEPS_PER_VOXEL);
  return true;
}

static bool find_stand(Site site) {
  Box room = box_of(0, 0, 0, 2, HEADROOM, 2);
  if (!is_free_ground(site, room)) return false;
  add_spot(site, room, SPOT_STAND, STEPS_PER_VOXEL, STEPS_PER_VOXEL, 0);
  return true;
}

static void find_some(Yard *yard, int wanted, bool (*find)(Site)) {
  for (int tries = wanted * TRIES; wanted > 0 && tries > 0; tries--) {
    Site site = some_ground(yard);
    if (!site_failed(site)) wanted -= find(site);
  }
}

void spots_find(Yard *yard) {
  array_each (element, &yard->plan->elements) {
    if (element->type == ELEMENT_RAILING) find_lean(yard, element);
  }
  find_some(yard, WALKS, find_walk);
  find_some(yard, STANDS, find_stand);
}
