#include "world/lay.h"
#include "world/stages.h"

enum { RAIL_HEIGHT = 2 };

// Each takes a site on a deck's edge, facing out, and a voxel along that edge.
static bool wants_railing(Site site, int x) {
  return site_none(site, SET_BARRED, box_of(x, 0, -1, 1, RAIL_HEIGHT, 1)) &&
         site_none(site, SET_STONE, box_of(x, -1, 0, 1, 2, 1));
}

static bool wants_cornice(Site site, int x) { return site_none(site, SET_TAKEN, box_of(x, -1, 0, 1, 1, 1)); }

// Finds the next run of at least two voxels, at or after *from.
static bool next_run(Site site, bool (*wanted)(Site, int), int length, int *from, int *to) {
  for (*from = *to; *from < length; *from = *to + 1) {
    for (*to = *from; *to < length && wanted(site, *to);) ++*to;
    if (*to - *from >= 2) return true;
  }
  return false;
}

static void lay_optional(Site site, ClaimRole role, Element element) {
  Mark mark = yard_mark(site.yard);
  site_claim(site, role, element.box);
  site_element(site, element);
  yard_keep(site.yard, mark);
}

static void trim_edge(Site site, const Deck *deck, int length) {
  for (int from = 0, to = 0; next_run(site, wants_railing, length, &from, &to);)
    lay_optional(site, CLAIM_RAIL,
                 (Element){.type = ELEMENT_RAILING,
                           .box = box_of(from, 0, -1, to - from, RAIL_HEIGHT, 1),
                           .style = deck->railing});
  for (int from = 0, to = 0; deck->cornice && next_run(site, wants_cornice, length, &from, &to);) {
    bool returns = to == length && site_none(site, SET_TAKEN, box_of(to, -1, -1, 1, 1, 2));
    lay_optional(site, CLAIM_LIGHT,
                 (Element){.type = ELEMENT_CORNICE,
                           .box = box_of(from, -1, 0, to - from + returns, 1, 1),
                           .flags = returns ? ELEMENT_RETURNS : 0});
  }
}

static bool wants_wall_cornice(Site site, int x) {
  return wants_cornice(site, x) && site_all(site, SET_BLANK, box_of(x, -1, -1, 1, 1, 1));
}

// Over the wall's first arches, which tells whose wall it is.
static void trim_wall(Yard *yard, Direction side) {
  enum { ABOVE = 4, SHORTEST = 10 };
  const Wall *wall = &yard->plan->walls[side];
  if (wall->style != WALL_ARCADE && wall->style != WALL_GRAND_ARCH) return;
  Orientation orientation = orientation_from(wall->openings[0].up, direction_opposite(side));
  int level = 1 + box_size(wall->openings[0].box, orientation).y + ABOVE;
  Site site = site_at(site_in(yard, wall_layer(side), orientation), 1, level, 1);
  yard->feature = NO_FEATURE;
  for (int from = 0, to = 0; next_run(site, wants_wall_cornice, HALL_VOXELS - 2, &from, &to);)
    if (to - from >= SHORTEST)
      lay_optional(site, CLAIM_LIGHT,
                   (Element){.type = ELEMENT_CORNICE, .box = box_of(from, -1, 0, to - from, 1, 1)});
  yard_settle(yard);
}

void trim_lay(Yard *yard) {
  array_each (deck, &yard->decks) {

    yard->feature = deck->feature;
    Box top = {.high = box_size(deck->box, deck->orientation)};
    for (Direction side = 0; side < DIRECTION_COUNT; side++)
      if (direction_axis(side) != 1)
        trim_edge(site_on_side(site_in(yard, deck->box, deck->orientation), top, side), deck,
                  top.high.raw[2 - direction_axis(side)]);
    yard_settle(yard);
  }
  for (Direction side = 0; side < DIRECTION_COUNT; side++) trim_wall(yard, side);
}
