// Choosing where to try a feature. Each choice also sets the orientation that the feature is known by.
#include "world/site.h"

enum { FALLS = 4 };

static Site nowhere(Yard *yard) {
  yard->failed = true;
  return site_from(yard, int3(0, 0, 0), 0);
}

// A voxel by chance, at least this high.
static Site in_the_air(Yard *yard, int lowest) {
  uint64_t bits = dice_bits(&yard->dice);
  Site site = site_from(yard, int3(HALL_VOXELS / 2, HALL_VOXELS / 2, HALL_VOXELS / 2),
                        (Orientation)(bits % ORIENTATION_COUNT));
  Int3 at;
  for (int axis = 0; axis < 3; axis++) {
    int low = axis == 1 ? lowest : 1;
    at.raw[axis] = low + ((uint16_t)(bits >>= 16) * (HALL_VOXELS - 3 - low) >> 16) - HALL_VOXELS / 2;
  }
  return site_chosen(site_at(site, at.x, at.y, at.z));
}

// Moves a site until it meets stone, and says whether that is flat.
static bool fall(Site *site, Direction towards) {
  Int3 step = direction_step(towards);
  int free = site_ray(*site, step);
  *site = site_at(*site, step.x * (free - 1), step.y * (free - 1), step.z * (free - 1));
  return free && site_all(*site, SET_BEARING, box_of(step.x, step.y, step.z, 1, 1, 1));
}

static Site fallen(Yard *yard, int lowest, bool to_wall, bool to_ground) {
  for (int tried = 0; tried < FALLS; tried++) {
    Site site = in_the_air(yard, lowest);
    if ((!to_wall || fall(&site, MINUS_Z)) && (!to_ground || fall(&site, MINUS_Y))) return site;
  }
  return nowhere(yard);
}

Site site_on_ground(Yard *yard) { return fallen(yard, 1, false, true); }
Site site_on_wall(Yard *yard, int lowest) { return fallen(yard, lowest, true, false); }
Site site_in_angle(Yard *yard) { return fallen(yard, 1, true, true); }

Site site_at_opening(Yard *yard, bool raised, Int3 *size) {
  *size = int3(0, 0, 0);
  Direction side = (Direction)dice_int(&yard->dice, 0, DIRECTION_COUNT - 1);
  const Wall *wall = &yard->plan->walls[side];
  if (wall->style == WALL_NONE || !wall->opening_count) return nowhere(yard);
  const WallOpening *opening = &wall->openings[dice_int(&yard->dice, 0, wall->opening_count - 1)];
  Orientation orientation = orientation_from(opening->up, direction_opposite(side));
  Site site = site_at(site_in(yard, opening->box, orientation), 0, 0, 1);
  *size = box_size(opening->box, orientation);
  bool on_foot = boxes_meet(box_grown(opening->box, direction_opposite(opening->up), 1),
                            wall_layer(direction_opposite(opening->up)));
  site_need(site, !opening->oculus && on_foot != raised);
  return site_chosen(site);
}

// Of two by chance, the one that fewer stairs have come to.
static int lonely_deck(Yard *yard) {
  int first = dice_int(&yard->dice, 0, yard->decks.count - 1);
  int second = dice_int(&yard->dice, 0, yard->decks.count - 1);
  return yard->decks.items[second].arrivals < yard->decks.items[first].arrivals ? second : first;
}

Site site_on_deck(Yard *yard, Int3 *size) {
  *size = int3(0, 0, 0);
  if (!yard->decks.count) return nowhere(yard);
  const Deck *deck = &yard->decks.items[dice_int(&yard->dice, 0, yard->decks.count - 1)];
  *size = box_size(deck->box, deck->orientation);
  return site_chosen(site_at(site_in(yard, deck->box, deck->orientation), 0, 1, 0));
}

Site site_on_edge(Yard *yard, int width) {
  static const Direction SIDES[] = {MINUS_X, PLUS_X, MINUS_Z, PLUS_Z};
  if (!yard->decks.count) return nowhere(yard);
  yard->arrives_at = lonely_deck(yard);
  const Deck *deck = &yard->decks.items[yard->arrives_at];
  Box box = deck->box;
  Orientation orientation = deck->orientation;
  const Element *element =
      &yard->plan->elements.items[dice_int(&yard->dice, 0, yard->plan->elements.count - 1)];
  if (element->type == ELEMENT_BLOCK && element->feature != NO_FEATURE) {
    box = element->box;
    orientation = dice_int(&yard->dice, 0, ORIENTATION_COUNT - 1);
    yard->arrives_at = -1;
  }
  Int3 size = box_size(box, orientation);
  Direction side = SIDES[dice_int(&yard->dice, 0, COUNT_OF(SIDES) - 1)];
  int spare = size.raw[2 - direction_axis(side)] - width;
  if (spare < 0) return nowhere(yard);
  Site site = site_on_side(site_in(yard, box, orientation), (Box){.high = size}, side);
  // The ends of an edge are favoured, since a stair there can lie along a wall.
  return site_chosen(
      site_at(site, int_clamp(site_roll(site, -spare / 2, spare + spare / 2), 0, spare), 0, 0));
}
