// The smaller things that stand on the ground or are let into a face.
#include "world/features/features.h"

// Claims a box that stands wholly on the ground.
static void lay_standing(Site site, ElementType type, ClaimRole role, Box box) {
  site_claim(site, CLAIM_SUPPORT, box_beside(box, MINUS_Y, 1));
  lay_element(site, type, role, box);
}

// Keeps a voxel free all round a box.
static void lay_surround(Site site, Box box) {
  for (Direction side = 0; side < DIRECTION_COUNT; side++)
    if (direction_axis(side) != 1) site_claim(site, CLAIM_VERGE, box_beside(box, side, 1));
}

// It carries the stone overhead, or else a statue.
void feature_column(Yard *yard) {
  Site site = site_on_ground(yard);
  if (site_failed(site)) return;
  int gap = site_gap(site, box_of(0, -1, 0, 2, 1, 2), PLUS_Y);
  bool bearing = gap >= 7 && gap <= 26;
  int height = bearing ? gap : site_roll(site, 10, 15), width = height > 16 ? 3 : 2;
  Box shaft = box_of(0, 0, 0, width, height, width);
  lay_standing(site, ELEMENT_COLUMN, CLAIM_STONE, shaft);
  lay_surround(site, box_grown(shaft, PLUS_Y, -1));
  if (bearing)
    site_claim(site, CLAIM_SUPPORT, box_beside(shaft, PLUS_Y, 1));
  else if (site_need(site, site_chance(site, 5)))
    lay_element(site, ELEMENT_STATUE, CLAIM_LIGHT, box_beside(shaft, PLUS_Y, 6));
}

// On a deck more often than its area alone would give, so that it is used in the deck's own gravity.
static Site on_deck_or_ground(Yard *yard, int width, int depth) {
  if (dice_percent(&yard->dice, 55)) return site_on_ground(yard);
  Int3 size;
  Site site = site_on_deck(yard, &size);
  if (!site_need(site, size.x >= width + 2 && size.z >= depth + 2)) return site;
  int x = site_roll(site, 1, size.x - width - 1);
  return site_at(site, x, 0, site_roll(site, 1, size.z - depth - 1));
}

// Moves one side of a plot out over free ground.
static Box widen(Site site, Box plot, Direction side, int limit) {
  for (int room = site_room(site, plot, side, limit); room > 0; room--) {
    // It stops a voxel short of an edge.
    if (!site_all(site, SET_BEARING, box_beside(box_beside(plot, side, 2), MINUS_Y, 1))) break;
    plot = box_grown(plot, side, 1);
  }
  return plot;
}

// A bed of shrubs and grass, with a tree or two.
void feature_garden(Yard *yard) {
  enum { SHRUBS = 3, CORE = 4, LEAST = 6, LOWEST_TREE = 8 };
  Site site = on_deck_or_ground(yard, CORE, CORE);
  Box plot = box_of(0, 0, 0, CORE, LOWEST_TREE, CORE);
  if (site_failed(site) || !site_need(site, site_none(site, SET_TAKEN, plot))) return;
  int depth = site_roll(site, LEAST, 9), width = depth * site_roll(site, 1, 2) + site_roll(site, 0, 2);
  plot = widen(site, plot, MINUS_Z, depth - CORE);
  plot = widen(site, plot, PLUS_Z, depth - box_extent(plot).z);
  plot = widen(site, plot, MINUS_X, width - CORE);
  plot = widen(site, plot, PLUS_X, width - box_extent(plot).x);
  Int3 size = box_extent(plot);
  if (!site_need(site, size.z >= LEAST - 1 && size.x >= int_max(size.z, LEAST))) return;
  site = site_at(site, plot.low.x, 0, plot.low.z);
  lay_standing(site, ELEMENT_BED, CLAIM_LIGHT, box_of(0, 0, 0, size.x, SHRUBS, size.z));
  int trees = int_min(size.x / size.z, 2), spare = size.x - trees * size.z;
  for (int i = 0; i < trees; i++) {
    Box crown = box_of(spare / 2 + i * size.z, 0, 0, size.z, SHRUBS, size.z);
    int room = site_room(site, crown, PLUS_Y, site_roll(site, size.z + 1, size.z + 4));
    site_claim(site, CLAIM_LIGHT, box_beside(crown, PLUS_Y, room));
    site_element(site, (Element){.type = ELEMENT_TREE, .box = box_grown(crown, PLUS_Y, room)});
  }
}

void feature_door(Yard *yard) {
  Site site = site_in_angle(yard);
  int larger = site_chance(site, 50) ? 2 * site_roll(site, 1, 2) : 0;
  site_claim(site, CLAIM_SUPPORT, box_of(0, -1, 0, DOOR_WIDTH + larger, 1, APPROACH));
  if (site_failed(site)) return;
  lay_niche(site, DOOR_WIDTH + larger, DOOR_HEIGHT + larger, site_chance(site, 55) ? NICHE_DOOR : NICHE_DARK);
}

// One barred window or a row of them.
void feature_window(Yard *yard) {
  Site site = site_on_wall(yard, 3);
  int count = site_roll(site, 1, 3), width = count == 1 ? 6 : 4, height = width + 1 + site_roll(site, 0, 1);
  for (int i = 0; i < count && !site_failed(site); i++)
    lay_niche(site_at(site, i * (width + 1), 0, 0), width, height, NICHE_BARRED);
  site_claim(site, CLAIM_FACE, box_of(0, -1, -1, count * (width + 1) - 1, 1, 1));
  site_claim(site, CLAIM_VERGE, box_of(0, -1, 0, count * (width + 1) - 1, 1, 1));
}

// It stands by a garden if it can.
void feature_table(Yard *yard) {
  enum { WIDTH = 6 };
  Site site = on_deck_or_ground(yard, WIDTH, WIDTH);
  array_each (garden, &yard->plan->features) {
    if (garden->kind != KIND_GARDEN || site_chance(site, 50)) continue;
    Int3 size = box_size(garden->box, garden->orientation);
    site = site_at(site_in(yard, garden->box, garden->orientation),
                   site_roll(site, 0, size.x - WIDTH + 2) - 1, 0, 0);
    site = site_at(site, 0, 0, site_chance(site, 50) ? size.z : -WIDTH);
    yard->failed = false;
    site_chosen(site);
  }
  lay_standing(site, ELEMENT_TABLE, CLAIM_LIGHT, box_of(0, 0, 0, WIDTH, 3, WIDTH));
  site_need(site, site_all(site, SET_BLANK, box_of(0, -1, 0, WIDTH, 1, WIDTH)));
  site_claim(site, CLAIM_STEPS, box_of(0, 3, 0, WIDTH, 1, WIDTH));
  site_spot(site, SPOT_TABLE, WIDTH, WIDTH, 0);
}

// With its back to a wall.
void feature_bench(Yard *yard) {
  Site site = site_in_angle(yard);
  Box bench = box_of(0, 0, 0, 4, 2, 2);
  site_claim(site, CLAIM_SUPPORT, box_beside(bench, MINUS_Z, 1));
  lay_standing(site, ELEMENT_BENCH, CLAIM_LIGHT, bench);
  site_need(site, site_all(site, SET_BLANK, box_of(0, -1, 0, 4, 1, 3)));
  site_need(site, site_none(site, SET_PEOPLED, box_of(0, 0, 0, 4, HEADROOM, 3)));
  site_claim(site, CLAIM_STEPS, box_beside(bench, PLUS_Y, 2));
  site_claim(site, CLAIM_STEPS, box_of(0, 0, 2, 4, HEADROOM, 1));
  site_spot(site, SPOT_SEAT, 2, 2, 0);
  site_spot(site, SPOT_SEAT, 6, 2, 0);
}

// Beside the foot of a flight, or in a corner of a deck, or against a wall.
static Site place_of_honour(Yard *yard) {
  int choice = dice_int(&yard->dice, 0, 2);
  if (choice == 0 && yard->plan->flights.count) {
    const Flight *flight =
        &yard->plan->flights.items[dice_int(&yard->dice, 0, yard->plan->flights.count - 1)];

    Int3 foot = int3(flight->foot.x / STEPS_PER_VOXEL, flight->foot.y / STEPS_PER_VOXEL,
                     flight->foot.z / STEPS_PER_VOXEL);
    Site site =
        site_chosen(site_from(yard, foot, orientation_from(flight->up, direction_opposite(flight->ahead))));
    return site_at(site, site_chance(site, 50) ? FLIGHT_WIDTH / 2 : -FLIGHT_WIDTH / 2 - 2, 0, -1);
  }
  if (choice == 1) return site_at(site_in_angle(yard), 0, 0, 1);
  Int3 size;
  Site site = site_on_deck(yard, &size);
  int x = site_chance(site, 50) ? 1 : size.x - 3;
  site_need(site, size.x >= 6 && size.z >= 6);
  return site_at(site, x, 0, site_chance(site, 50) ? 1 : size.z - 3);
}

void feature_statue(Yard *yard) {
  lay_standing(place_of_honour(yard), ELEMENT_STATUE, CLAIM_LIGHT, box_of(0, 0, 0, 2, 6, 2));
}

void feature_urn(Yard *yard) {
  lay_standing(place_of_honour(yard), ELEMENT_URN, CLAIM_LIGHT, box_of(0, 0, 0, 2, 3, 2));
}
