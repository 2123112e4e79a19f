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

// A landing before a doorway in the wall behind the site. The stair leaves it on the given side.
static Head head_at_wall(Site wall, Direction side) {
  site_claim(wall, CLAIM_SUPPORT, box_of(0, -1, -1, FLIGHT_WIDTH, 1, 1));
  if (site_failed(wall)) return (Head){wall, 0, wall};
  Site site = site_chosen(site_on_side(wall, box_of(0, -1, 0, FLIGHT_WIDTH, 1, LANDING), side));
  site_claim(site, CLAIM_VERGE, box_beside(landing_slab(), PLUS_Y, HEADROOM + 1));
  lay_way(site, box_of(0, 0, -APPROACH, FLIGHT_WIDTH, HEADROOM + 1, APPROACH));
  return (Head){site, LANDING, wall};
}

static Head head_at_arch(Yard *yard, Direction side) {
  Int3 opening;
  Site sill = site_at_opening(yard, true, &opening);
  return head_at_wall(site_at(sill, (opening.x - FLIGHT_WIDTH) / 2, 0, 0), side);
}

// One that is left sideways slides back into a corner that is near.
static Head head_at_door(Site wall, Direction side) {
  enum { NEAR = 10 };
  Direction back = direction_opposite(side);
  if (side != PLUS_Z && !site_failed(wall)) {
    int gap = site_ray(site_at(wall, back == PLUS_X ? FLIGHT_WIDTH : -1, -1, 1), direction_step(back));
    if (gap < NEAR) wall = site_at(wall, gap * direction_sign(back), 0, 0);
  }
  lay_door(wall);
  return head_at_wall(wall, side);
}

static Direction either_side(Yard *yard) { return dice_percent(&yard->dice, 50) ? MINUS_X : PLUS_X; }

static Direction any_side(Yard *yard) { return dice_percent(&yard->dice, 70) ? PLUS_Z : either_side(yard); }

enum { ON_EDGE = 4, AT_ARCH = 1 }; // heads in ten; the rest are at doors

// For a stair that may end anywhere.
static Head any_head(Yard *yard) {
  enum { LOWEST = 14 };
  Direction side = any_side(yard);
  int choice = dice_int(&yard->dice, 0, 9);
  if (choice < ON_EDGE) return head_on_edge(yard);
  return choice < ON_EDGE + AT_ARCH ? head_at_arch(yard, side)
                                    : head_at_door(site_on_wall(yard, LOWEST), side);
}

// For one that must stand on the ground, about this far below.
static Head head_over_ground(Yard *yard, Direction side, int least, int most) {
  int height = dice_int(&yard->dice, least, most), choice = dice_int(&yard->dice, 0, 9);
  if (choice < ON_EDGE) return head_on_edge(yard);
  return choice < ON_EDGE + AT_ARCH ? head_at_arch(yard, side)
                                    : head_at_door(site_at(site_in_angle(yard), 0, height, 0), side);
}

// The people on a landing's underside get a door too, if there is room.
static void lay_under_door(Site wall) {
  Mark mark = yard_mark(wall.yard);
  lay_door(site_facing(site_at(wall, FLIGHT_WIDTH, -1, 0), MINUS_Y, PLUS_Z));
  yard_keep(wall.yard, mark);
}

static void lay_head_slab(Head head, RailingKind railing) {
  if (!head.landing) return;
  lay_block(head.site, landing_slab());
  site_deck(head.site, landing_slab(), (int)railing, false);
  lay_under_door(head.wall);
}

// How far the slope runs before it meets something.
static int slope_length(Site site) {
  return site_failed(site) ? 0 : site_ray(site_at(site, 1, -1, 0), int3(0, -1, 1));
}

static void lay_foot_on_ground(Site site, int drop) {
  site_claim(site, CLAIM_SUPPORT, box_of(0, -drop - 1, drop - 2, FLIGHT_WIDTH, 1, 2 + APPROACH));
  if (site_failed(site)) return;
  // To the other people this is the head, and the ground a wall, so they have a door in it if there is room.
  Mark mark = yard_mark(site.yard);
  lay_niche(site_facing(site_at(site, FLIGHT_WIDTH, -drop, drop), PLUS_Z, PLUS_Y), DOOR_WIDTH, DOOR_HEIGHT,
            NICHE_DOOR);
  yard_keep(site.yard, mark);
}

// Follows the slope down to the ground.
static int find_foot(Site site, int least) {
  int drop = slope_length(site);
  if (site_need(site, drop >= least)) lay_foot_on_ground(site, drop);
  return drop;
}

// Landings at the foot of a flight have a lip for it to rest on, and the other people's headroom.
enum { FOOT_LANDING = HEADROOM + 1, LONGEST_FOOT_LANDING = 10 };

static void lay_foot_slab(Site foot, int length, RailingKind railing) {
  lay_block(foot, box_of(0, -1, -1, FLIGHT_WIDTH, 1, length + 1));
  lay_way(foot, box_of(0, 0, 0, FLIGHT_WIDTH, HEADROOM, length - 1));
  site_deck(foot, box_of(0, -1, 0, FLIGHT_WIDTH, 1, length), (int)railing, false);
}

// A door in the wall at one side of such a landing, which then hangs on that wall.
static bool try_foot_door(Site foot, int length, Direction side) {
  Box end = box_of(0, -1, length - LANDING, FLIGHT_WIDTH, 1, LANDING);
  if (!site_all(foot, SET_BEARING, box_beside(end, side, 1))) return false;
  Site wall = site_on_side(foot, box_beside(end, side, 1), direction_opposite(side));
  Mark mark = yard_mark(foot.yard);
  site_claim(wall, CLAIM_SUPPORT, box_of(0, -1, -1, FLIGHT_WIDTH, 1, 1));
  lay_door(wall);
  lay_under_door(wall);
  return yard_keep(foot.yard, mark);
}

// Ends a slender flight on the ground, or else on a landing before a door. Gives its drop.
static int find_slender_foot(Site site, int least, RailingKind railing) {
  int reach = slope_length(site);
  if (!site_need(site, reach >= least)) return 0;
  Mark mark = yard_mark(site.yard);
  lay_foot_on_ground(site, reach);
  if (yard_keep(site.yard, mark)) return reach;
  for (int drop = reach - FOOT_LANDING; drop >= least && reach - drop <= LONGEST_FOOT_LANDING; drop--) {
    Site foot = site_at(site, 0, -drop, drop);
    if (try_foot_door(foot, reach - drop, PLUS_Z) || try_foot_door(foot, reach - drop, MINUS_X) ||
        try_foot_door(foot, reach - drop, PLUS_X)) {
      lay_foot_slab(foot, reach - drop, railing);
      return drop;
    }
  }
  site_need(site, false);
  return 0;
}

// A slender flight that leaps from the ground to a wall or a deck, or from wall to wall.
void feature_flying_stair(Yard *yard) {
  Head head = any_head(yard);
  if (site_failed(head.site)) return;
  RailingKind railing = light_railing(head.site);
  int drop = find_slender_foot(head.site, site_roll(head.site, SHORTEST + 2, 3 * SHORTEST), railing);
  if (site_failed(head.site)) return;
  lay_slender_flight(head.site, drop, railing);
  lay_head_slab(head, railing);
}

// A flight that is solid to the ground, or pierced by a rising row of arches.
static void lay_solid_flight(Head head, int drop, bool arched) {
  enum { BAY = 8, NARROWEST_BAY = 5 };
  Site site = head.site;
  for (int k = 0, back = -head.landing; k < drop && !site_failed(site); back = k) {
    int run = int_min(BAY - (k - back), drop - k);
    if (drop - k - run < NARROWEST_BAY) run = drop - k;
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
  enum { HIGHEST_DOOR = 16, LONGEST = 22 };
  Head head = head_over_ground(yard, either_side(yard), SHORTEST, HIGHEST_DOOR);
  Site site = head.site;
  int drop = find_foot(site, SHORTEST);
  if (!site_need(site, drop <= LONGEST)) return;
  int wall = site_all(site, SET_BEARING, box_of(-1, -1, 0, 1, 1, 1)) ? -1 : FLIGHT_WIDTH;
  site_claim(site, CLAIM_SUPPORT, box_of(wall, -1, 0, 1, 1, 1));
  site_claim(site, CLAIM_SUPPORT, box_of(wall, -drop, drop / 2, 1, 1, 1));
  if (site_failed(site)) return;
  lay_solid_flight(head, drop, site_chance(site, 50));
  finish_heavy_stair(head, drop);
}

// On half an arch that leans against what it climbs to, or on a row of arches.
void feature_arch_stair(Yard *yard) {
  enum { LEAST = 11, LEAST_ARCADED = 14, HIGHEST_DOOR = 20 };
  Head head = head_over_ground(yard, any_side(yard), LEAST, HIGHEST_DOOR);
  Site site = head.site;
  int drop = find_foot(site, LEAST), length = drop + head.landing;
  if (site_failed(site)) return;
  // The greatest circle that keeps two voxels from the slope; 12/17 is the cosine of 45 degrees.
  int radius = int_min((length - 3) * 12 / 17, drop - 2);
  Box abutment = box_of(0, radius - drop, -head.landing - 1, FLIGHT_WIDTH, drop - radius, 1);
  if (site_all(site, SET_BEARING, abutment) && site_chance(site, 80)) {
    site_claim(site, CLAIM_SUPPORT, abutment);
    site_claim(site, CLAIM_SUPPORT, box_of(0, -drop - 1, radius - head.landing, FLIGHT_WIDTH, 1, 1));
    lay_wedge(site, drop, head.landing, radius);
  } else {
    site_need(site, drop >= LEAST_ARCADED);
    lay_solid_flight(head, drop, true);
  }
  finish_heavy_stair(head, drop);
}

// Carries a landing on a column or a pier.
static void lay_landing_pier(Site foot) {
  Box slab = box_of(0, -1, 0, FLIGHT_WIDTH, 1, FOOT_LANDING), shaft = box_of(1, -1, 2, 2, 1, 2);
  int below = site_ray(site_at(foot, 1, -2, 2), int3(0, -1, 0));
  bool column = below >= 6 && below <= 14 && site_chance(foot, 60);
  Box pier = box_beside(column ? shaft : slab, MINUS_Y, below);
  site_need(foot, below > 0);
  lay_footings(foot, pier);
  lay_element(foot, column ? ELEMENT_COLUMN : ELEMENT_BLOCK, column ? CLAIM_STONE : CLAIM_BLOCK, pier);
}

// Two flights, which turn a corner at a landing. That hangs on the wall ahead or stands on a pier.
void feature_landing_stair(Yard *yard) {
  Head head = any_head(yard);
  Site site = head.site;
  int longest = slope_length(site) - FOOT_LANDING;
  if (!site_need(site, longest >= SHORTEST - 1)) return;
  RailingKind railing = light_railing(site);
  int upper = longest;
  if (!try_foot_door(site_at(site, 0, -upper, upper), FOOT_LANDING, PLUS_Z)) {
    upper = site_roll(site, SHORTEST - 1, int_min(longest, 2 * SHORTEST));
    lay_landing_pier(site_at(site, 0, -upper, upper));
  }
  if (site_failed(site)) return;
  Site foot = site_at(site, 0, -upper, upper);
  Box turn = box_of(0, -1, FOOT_LANDING - LANDING, FLIGHT_WIDTH, 1, LANDING);
  Site left = site_on_side(foot, turn, MINUS_X), right = site_on_side(foot, turn, PLUS_X);
  Site lower = slope_length(left) > slope_length(right) ? left : right;
  int drop = find_slender_foot(lower, SHORTEST - 2, railing);
  if (site_failed(site)) return;
  lay_way(lower, box_of(0, 0, -APPROACH, FLIGHT_WIDTH, HEADROOM + 1, APPROACH));
  lay_foot_slab(foot, FOOT_LANDING, railing);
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
  enum { WIDTH = 2 * SPIRAL_RADIUS, LEAST = 10, MOST = 26 };
  Head head = head_over_ground(yard, PLUS_Z, LEAST + 2, MOST - 2);
  Site site = head.site;
  if (site_failed(site)) return;
  int drop = site_ray(site_at(site, SPIRAL_RADIUS, -1, SPIRAL_RADIUS), int3(0, -1, 0));
  if (!site_need(site, drop >= LEAST && drop <= MOST)) return;
  Box well = box_of(0, -drop, 0, WIDTH, drop + HEADROOM + 1, WIDTH);
  site_claim(site, CLAIM_SUPPORT, box_beside(well, MINUS_Y, 1));
  if (!site_need(site, site_none(site, SET_TAKEN, box_grown(well, PLUS_Y, -HEADROOM - 1)))) return;
  site_claim(site, CLAIM_VERGE, well);
  Site axis = site_at(site, SPIRAL_RADIUS, 0, SPIRAL_RADIUS);
  for (int cell = 0; cell < WIDTH * WIDTH; cell++)
    lay_spiral_column(axis, drop, cell / (SPIRAL_RADIUS * SPIRAL_RADIUS),
                      cell / SPIRAL_RADIUS % SPIRAL_RADIUS, cell % SPIRAL_RADIUS);
  site_claim(site, CLAIM_STONE, box_of(0, -1, 0, SPIRAL_RADIUS, 1, SPIRAL_RADIUS));
  site_claim(site, CLAIM_RAIL, box_of(0, 0, 0, 1, 2, SPIRAL_RADIUS));
  site_element(site, (Element){.type = ELEMENT_SPIRAL, .box = box_of(0, -drop, 0, WIDTH, drop, WIDTH)});
  lay_head_slab(head, RAILING_BALUSTERS);
}
