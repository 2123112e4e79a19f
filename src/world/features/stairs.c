// Stairs are planned from the head down, since a slope of 45 degrees then finds its own foot.
#include "world/features/features.h"

enum { LANDING = FLIGHT_WIDTH, SHORTEST = 7 };

// The edge that a stair descends from.
typedef struct {
  Site site;
  int landing; // how much the stair must build behind the edge; 0 on an edge that stands already
  Site wall;   // where that landing meets its wall, facing out
} Head;

static Box landing_slab(void) { return box_of(0, -1, -LANDING, FLIGHT_WIDTH, 1, LANDING); }

static Head head_on_edge(Yard *yard) {
  Site site = site_on_edge(yard, FLIGHT_WIDTH);
  site_claim(site, CLAIM_SUPPORT, box_of(0, -1, -APPROACH, FLIGHT_WIDTH, 1, APPROACH));
  lay_way(site, box_of(0, 0, -APPROACH, FLIGHT_WIDTH, HEADROOM + 1, APPROACH));
  return (Head){.site = site};
}

// A landing before a door or one of a wall's arches. The stair leaves it on the given side.
static Head head_at_door(Yard *yard, Direction side) {
  Site wall = {.yard = yard};
  if (site_chance(wall, 25)) {
    Int3 opening;
    wall = site_at_opening(yard, true, &opening);
    wall = site_at(wall, (opening.x - FLIGHT_WIDTH) / 2, 0, 0);
  } else {
    wall = site_on_wall(yard);
    // It slides into a corner that is near.
    Direction back = direction_opposite(side);
    int gap = side == PLUS_Z || site_failed(wall)
                  ? -1
                  : site_gap(wall, box_of(0, -1, 0, FLIGHT_WIDTH, 1, LANDING), back);
    if (gap > 0 && gap < 10) wall = site_at(wall, gap * direction_sign(back), 0, 0);
    if (!site_failed(wall)) lay_door(wall);
  }
  site_claim(wall, CLAIM_SUPPORT, box_of(0, -1, -1, FLIGHT_WIDTH, 1, 1));
  if (site_failed(wall)) return (Head){.site = wall};
  Site site = site_on_side(wall, box_of(0, -1, 0, FLIGHT_WIDTH, 1, LANDING), side);
  site_claim(site, CLAIM_VERGE, box_beside(landing_slab(), PLUS_Y, HEADROOM + 1));
  lay_way(site, box_of(0, 0, -APPROACH, FLIGHT_WIDTH, HEADROOM + 1, APPROACH));
  yard->orientation = site.orientation;
  return (Head){site, LANDING, wall};
}

static Direction either_side(Yard *yard) { return dice_percent(&yard->dice, 50) ? MINUS_X : PLUS_X; }

static Head any_head(Yard *yard, int edge_percent) {
  if (dice_percent(&yard->dice, edge_percent)) return head_on_edge(yard);
  return head_at_door(yard, dice_percent(&yard->dice, 65) ? PLUS_Z : either_side(yard));
}

// The landing as a bare slab. The people on its underside get a door too, if there is room.
static void lay_head_slab(Head head, RailingKind railing) {
  if (!head.landing) return;
  lay_block(head.site, landing_slab());
  site_deck(head.site, landing_slab(), (int)railing, false);
  if (site_failed(head.site)) return;
  head.site.yard->decks.items[head.site.yard->decks.count - 1].arrivals++;
  Mark mark = yard_mark(head.site.yard);
  lay_door(site_facing(site_at(head.wall, FLIGHT_WIDTH, -1, 0), MINUS_Y, PLUS_Z));
  yard_keep(head.site.yard, mark);
}

// Follows the slope down to the ground, and claims the foot there.
static int find_foot(Site site, int least) {
  int drop = 1;
  while (!site_failed(site) && site_none(site, SET_SOLID, box_of(1, -drop - 1, drop - 1, 1, 1, 2))) drop++;
  site_need(site, drop >= least);
  site_claim(site, CLAIM_SUPPORT, box_of(0, -drop - 1, drop - 2, FLIGHT_WIDTH, 1, 2 + APPROACH));
  return drop;
}

// A slender flight that leaps from the ground to a wall or a deck.
void feature_flying_stair(Yard *yard) {
  Head head = any_head(yard, 45);
  int drop = find_foot(head.site, site_roll(head.site, SHORTEST + 1, 2 * SHORTEST));
  if (site_failed(head.site)) return;
  RailingKind railing = light_railing(head.site);
  lay_slender_flight(head.site, drop, railing);
  lay_head_slab(head, railing);
}

// A flight that is solid to the ground, or pierced by a rising row of arches.
static void lay_solid_flight(Head head, int drop, bool arched) {
  enum { BAY = 8 };
  Site site = head.site;
  for (int k = 0, back = -head.landing; k < drop && !site_failed(site); back = k) {
    int run = int_min(BAY - (k - back), drop - k);
    if (drop - k - run < 5) run = drop - k;
    Box pier = box_of(0, -drop, back, FLIGHT_WIDTH, drop - k - run, k + run - back);
    Int3 size = box_extent(pier);
    lay_footings(site, box_grown(pier, PLUS_Y, 1));
    if (arched && size.y)
      lay_arcade(site_on_side(site, pier, PLUS_X),
                 box_of(0, -size.y, -FLIGHT_WIDTH, size.z, size.y, FLIGHT_WIDTH),
                 (Arcade){.bays = 1, .pier = 1, .height = size.y - 1, .rise = BAY});
    else
      lay_block(site, pier);
    lay_wedge(site_at(site, 0, -k, k), run, k - back, 0);
    k += run;
  }
}

static void finish_heavy_stair(Head head, int drop) {
  RailingKind railing = heavy_railing(head.site);
  lay_treads(head.site, 0, drop);
  lay_stair_rails(head.site, 0, drop, railing, false);
  if (head.landing) site_deck(head.site, landing_slab(), (int)railing, false);
}

// Solid masonry in the angle between a floor and a wall.
void feature_corner_stair(Yard *yard) {
  Head head = dice_percent(&yard->dice, 40) ? head_on_edge(yard) : head_at_door(yard, either_side(yard));
  Site site = head.site;
  int drop = find_foot(site, SHORTEST);
  if (!site_need(site, drop <= 22)) return;
  int wall = site_all(site, SET_BEARING, box_of(-1, -1, 0, 1, 1, 1)) ? -1 : FLIGHT_WIDTH;
  site_claim(site, CLAIM_SUPPORT, box_of(wall, -1, 0, 1, 1, 1));
  site_claim(site, CLAIM_SUPPORT, box_of(wall, -drop, drop / 2, 1, 1, 1));
  if (site_failed(site)) return;
  lay_solid_flight(head, drop, site_chance(site, 50));
  finish_heavy_stair(head, drop);
}

// On half an arch that leans against what it climbs to, or on a row of arches.
void feature_arch_stair(Yard *yard) {
  Head head = any_head(yard, 50);
  Site site = head.site;
  int drop = find_foot(site, SHORTEST + 4), length = drop + head.landing;
  if (site_failed(site)) return;
  // The greatest circle that keeps two voxels from the slope; 12/17 is the cosine of 45 degrees.
  int radius = int_min((length - 3) * 12 / 17, drop - 2);
  Box abutment = box_of(0, radius - drop, -head.landing - 1, FLIGHT_WIDTH, drop - radius, 1);
  if (site_all(site, SET_BEARING, abutment) && site_chance(site, 80)) {
    site_claim(site, CLAIM_SUPPORT, abutment);
    site_claim(site, CLAIM_SUPPORT, box_of(0, -drop - 1, radius - head.landing, FLIGHT_WIDTH, 1, 1));
    lay_wedge(site, drop, head.landing, radius);
  } else {
    site_need(site, drop >= 14);
    lay_solid_flight(head, drop, true);
  }
  finish_heavy_stair(head, drop);
}

// A landing at the foot of a flight, which runs on to a door in a wall ahead or stands on a pier or a column.
// Gives the head of the next flight.
static Site lay_turn(Site foot, RailingKind railing) {
  enum { DEPTH = LANDING + 1, LONGEST = 12 };
  Box slab = box_of(0, -1, 0, FLIGHT_WIDTH, 1, DEPTH), shaft = box_of(1, -1, 2, 2, 1, 2);
  int ahead = site_gap(foot, slab, PLUS_Z), below = site_gap(foot, shaft, MINUS_Y);
  Mark mark = yard_mark(foot.yard);
  Site wall = site_facing(site_at(foot, FLIGHT_WIDTH, 0, DEPTH + ahead), PLUS_Y, MINUS_Z);
  site_need(foot, ahead >= 0 && DEPTH + ahead <= LONGEST);
  site_claim(wall, CLAIM_SUPPORT, box_of(0, -1, -1, FLIGHT_WIDTH, 1, 1));
  lay_door(wall);
  Box walk = slab;
  if (yard_keep(foot.yard, mark)) {
    walk = box_grown(slab, PLUS_Z, ahead);
  } else if (site_need(foot, below >= 2)) {
    bool column = below >= 6 && below <= 14 && site_chance(foot, 60);
    Box pier = box_beside(column ? shaft : slab, MINUS_Y, below);
    lay_footings(foot, pier);
    lay_element(foot, column ? ELEMENT_COLUMN : ELEMENT_BLOCK, column ? CLAIM_STONE : CLAIM_BLOCK, pier);
  }
  lay_block(foot, walk);
  lay_way(foot, box_beside(box_grown(walk, PLUS_Z, -1), PLUS_Y, HEADROOM));
  site_deck(foot, walk, (int)railing, false);
  Site next = site_on_side(foot, box_grown(slab, MINUS_Z, -1), either_side(foot.yard));
  lay_way(next, box_of(0, 0, -APPROACH, FLIGHT_WIDTH, HEADROOM + 1, APPROACH));
  return next;
}

// Flights that turn a corner at each landing.
void feature_landing_stair(Yard *yard) {
  Head head = any_head(yard, 50);
  Site site = head.site;
  RailingKind railing = light_railing(site);
  int upper = site_roll(site, 6, 13);
  if (site_failed(site) ||
      !site_need(site, site_none(site, SET_TAKEN, box_of(0, -upper - 1, upper, FLIGHT_WIDTH, 1, LANDING))))
    return;
  Site lower = lay_turn(site_at(site, 0, -upper, upper), railing);
  int drop = find_foot(lower, SHORTEST - 2);
  if (site_failed(site)) return;
  // The upper flight's foot rests on a lip of the landing.
  lay_block(site, box_of(0, -upper - 1, upper - 1, FLIGHT_WIDTH, 1, 1));
  lay_slender_flight(site, upper, railing);
  lay_slender_flight(lower, drop, railing);
  lay_head_slab(head, railing);
}

enum { SPIRAL_RADIUS = 4, OCTANTS = 8 };

// One column of a spiral stair, `across` and `along` voxels from the axis in one of its quarters, which are
// numbered in the order in which it descends.
static void lay_spiral_column(Site site, int drop, int quarter, int across, int along) {
  static const Direction FRONTS[] = {PLUS_Z, PLUS_X, MINUS_Z, MINUS_X};
  site = site_facing(site, PLUS_Y, FRONTS[quarter]);
  int x = -1 - across, near = across * across + along * along, far = near + 2 * (across + along + 1);
  if (!near) {
    site_claim(site, CLAIM_STONE, box_of(x, -drop, along, 1, drop + 2, 1));
    return;
  }
  bool rim = far > (SPIRAL_RADIUS - 1) * SPIRAL_RADIUS + 1;
  for (int level = 2 * quarter + (along > across); level < drop && near < SPIRAL_RADIUS * SPIRAL_RADIUS;
       level += OCTANTS) {
    int thickness = int_min(2 + (along == across), drop - level);
    site_claim(site, CLAIM_STONE, box_of(x, -level - thickness, along, 1, thickness, 1));
    if (rim) site_claim(site, CLAIM_RAIL, box_of(x, -level, along, 1, 2 + (level > 0), 1));
  }
}

// Winds down round a newel from a square landing.
void feature_spiral_stair(Yard *yard) {
  enum { WIDTH = 2 * SPIRAL_RADIUS };
  Head head = any_head(yard, 60);
  Site site = head.site;
  if (site_failed(site)) return;
  int drop = site_gap(site, box_of(0, 0, 0, WIDTH, 1, WIDTH), MINUS_Y);
  if (!site_need(site, drop >= 10 && drop <= 26)) return;
  Box well = box_of(0, -drop, 0, WIDTH, drop + HEADROOM + 1, WIDTH);
  site_claim(site, CLAIM_SUPPORT, box_beside(well, MINUS_Y, 1));
  if (!site_need(site, site_none(site, SET_TAKEN, box_grown(well, PLUS_Y, -HEADROOM - 1)))) return;
  site_claim(site, CLAIM_STEPS, well);
  Site axis = site_at(site, SPIRAL_RADIUS, 0, SPIRAL_RADIUS);
  for (int cell = 0; cell < WIDTH * WIDTH; cell++)
    lay_spiral_column(axis, drop, cell / (SPIRAL_RADIUS * SPIRAL_RADIUS),
                      cell / SPIRAL_RADIUS % SPIRAL_RADIUS, cell % SPIRAL_RADIUS);
  site_claim(site, CLAIM_STONE, box_of(0, -1, 0, SPIRAL_RADIUS, 1, SPIRAL_RADIUS));
  site_claim(site, CLAIM_RAIL, box_of(0, 0, 0, 1, 2, SPIRAL_RADIUS));
  site_element(site, (Element){.type = ELEMENT_SPIRAL, .box = box_of(0, -drop, 0, WIDTH, drop, WIDTH)});
  lay_head_slab(head, RAILING_BALUSTERS);
}
