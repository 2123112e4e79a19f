// The great masses, which break up a hall and give its stairs somewhere to go.
#include "world/features/features.h"

enum { SNAP = 5 }; // a mass closes a gap narrower than this

// Moves one side of a box out by about `wanted`, as far as there is room and ground.
static Box spread(Site site, Box box, Direction side, int wanted) {
  int room = site_room(site, box, side, wanted + SNAP), by = room < wanted + SNAP ? room : wanted;
  while (by > 0 && !has_footings(site, box_grown(box, side, by))) by--;
  return box_grown(box, side, by);
}

// A box of about this size, on the ground from the origin, with headroom over it.
static Box find_plot(Site site, Int3 wanted) {
  enum { CORE = 3 };
  Box plot = box_of(0, 0, 0, CORE, wanted.y + HEADROOM, CORE);
  if (site_failed(site) || !site_need(site, site_none(site, SET_TAKEN, plot))) return plot;
  plot = spread(site, plot, MINUS_Z, (wanted.z - CORE) / 2);
  plot = spread(site, plot, PLUS_Z, wanted.z - box_extent(plot).z);
  plot = spread(site, plot, MINUS_X, (wanted.x - CORE) / 2);
  plot = spread(site, plot, PLUS_X, wanted.x - box_extent(plot).x);
  return box_grown(plot, PLUS_Y, -HEADROOM);
}

static Int3 roll_size(Site site, Int3 least, Int3 most) {
  Int3 size;
  for (int axis = 0; axis < 3; axis++) size.raw[axis] = site_roll(site, least.raw[axis], most.raw[axis]);
  return size;
}

// An arcade whose piers stand on stone, and that can be entered from the front.
static void lay_grounded_arcade(Site site, Box box, Arcade arcade) {
  lay_footings(site, box);
  lay_arcade(site, box, arcade);
  for (int i = 0; i < arcade.bays; i++) {
    Box bay = arcade_bay(box, arcade, i);
    if (i) lay_footings(site, box_beside(bay, MINUS_X, arcade.pier));
    Box way = box_of((bay.low.x + bay.high.x - DOOR_WIDTH) / 2, 0, bay.low.z, DOOR_WIDTH, HEADROOM,
                     box_extent(bay).z + 2);
    lay_way(site, way);
  }
}

// A platform over deep arches.
void feature_terrace(Yard *yard) {
  Site site = site_in_angle(yard);
  Box box = find_plot(site, roll_size(site, int3(12, 9, 7), int3(24, 18, 11)));
  Int3 size = box_extent(box);
  if (!site_need(site, size.x >= 10 && size.z >= 6)) return;
  int height = size.y - site_roll(site, 2, 3), bays = int_max(size.x / int_min(height + 1, 12), 1);
  lay_grounded_arcade(
      site, box,
      (Arcade){.bays = bays, .pier = 2 + (size.x > 14 * bays), .height = height, .rise = height - 3});
  site_deck(site, box, (int)heavy_railing(site), true);
}

// Carries one of a wall's arches on into the hall.
static Box plot_round_opening(Site *site) {
  Int3 size;
  *site = site_at_opening(site->yard, false, &size);
  int pier = site_roll(*site, 3, 4), depth = site_roll(*site, 4, 9);
  site_need(*site, size.x >= 12);
  return box_of(-pier, 0, 0, size.x + 2 * pier, size.y + 4, depth);
}

// A barrel vault, or a single great arch across the hall.
void feature_vault(Yard *yard) {
  Site site = {.yard = yard};
  Box box;
  if (site_chance(site, 15)) {
    box = plot_round_opening(&site);
  } else {
    site = site_on_ground(yard);
    bool across = site_chance(site, 50);
    box = find_plot(site, across ? roll_size(site, int3(26, 17, 4), int3(38, 26, 6))
                                 : roll_size(site, int3(16, 13, 8), int3(24, 20, 12)));
  }
  Int3 size = box_extent(box);
  if (!site_need(site, size.x >= 16 && size.z >= 4)) return;
  int height = size.y - 3, bays = size.x > 30 && site_chance(site, 50) ? 2 : 1;
  lay_grounded_arcade(site, box, (Arcade){.bays = bays, .pier = 3, .height = height, .rise = height - 3});
  site_deck(site, box, (int)heavy_railing(site), true);
}

// Arches on columns, which fill a box two voxels deep.
static void lay_colonnade(Site site, Box box, int span) {
  enum { COLUMN = 2 };
  Arcade arcade = {.bays = (box_extent(box).x - COLUMN) / (span + COLUMN),
                   .pier = COLUMN,
                   .height = span / 2,
                   .rise = span / 2};
  int shaft = box_extent(box).y - span / 2 - 1;
  for (int i = 0; i <= arcade.bays; i++) {
    Box column = box_of(box.low.x + i * (span + COLUMN), 0, box.low.z, COLUMN, shaft, COLUMN);
    site_claim(site, CLAIM_SUPPORT, box_beside(column, MINUS_Y, 1));
    lay_element(site, ELEMENT_COLUMN, CLAIM_STONE, column);
  }
  lay_arcade(site, box_grown(box, MINUS_Y, -shaft), arcade);
}

// A covered walk with a terrace on its roof. Where no wall backs it, a second colonnade does.
void feature_cloister(Yard *yard) {
  Site site = site_in_angle(yard);
  int span = 2 * site_roll(site, 2, 3), depth = site_roll(site, 6, 8), height = span + site_roll(site, 6, 8);
  Box roof = box_of(0, height - 1, 0, 1, 1, depth);
  if (site_failed(site)) return;
  roof = box_grown(roof, MINUS_X, site_room(site, roof, MINUS_X, 16));
  roof = box_grown(roof, PLUS_X, site_room(site, roof, PLUS_X, 16));
  int bays = int_min((box_extent(roof).x - 2) / (span + 2), site_roll(site, 3, 5));
  if (!site_need(site, bays >= 2 + (span < 6))) return;
  Box box = box_of(roof.low.x, 0, 0, bays * (span + 2) + 2, height - 1, depth);
  lay_colonnade(site, box_grown(box, MINUS_Z, 2 - depth), span);
  roof.high.x = box.high.x;
  lay_block(site, roof);
  Mark mark = yard_mark(yard);
  site_claim(site, CLAIM_SUPPORT, box_of(box.low.x, height - 1, -1, 1, 1, 1));
  site_claim(site, CLAIM_SUPPORT, box_of(box.high.x - 1, height - 1, -1, 1, 1, 1));
  if (!yard_keep(yard, mark)) lay_colonnade(site, box_grown(box, PLUS_Z, 2 - depth), span);
  site_claim(site, CLAIM_CLEAR, box_of(box.low.x, 0, 2, box_extent(box).x, HEADROOM, depth - 4));
  site_claim(site, CLAIM_VERGE, box_beside(roof, PLUS_Y, HEADROOM));
  site_deck(site, roof, (int)heavy_railing(site), true);
}

// A pyramid or a cone that fills a box.
static void claim_roof(Site site, Box box) {
  Int3 size = box_extent(box);
  for (int layer = 0; layer < size.y; layer++) {
    int in = int_max(layer - 1, 0) * size.x / (2 * size.y), width = size.x - 2 * in;
    site_claim(site, CLAIM_LIGHT, box_of(box.low.x + in, box.low.y + layer, box.low.z + in, width, 1, width));
  }
}

// A storey with a pair of dark arches in each side, under a roof.
static void lay_belfry(Site site, Box storey) {
  Int3 size = box_extent(storey);
  lay_element(site, ELEMENT_BLOCK, CLAIM_STONE, storey);

  int light = size.x / 2 - 1;
  for (Direction side = 0; side < DIRECTION_COUNT; side++)
    for (int x = 1; x <= 1 + light && direction_axis(side) != 1; x += light)
      site_element(site_on_side(site, storey, side),
                   (Element){.type = ELEMENT_NICHE,
                             .box = box_of(x, 1 - size.y, -1, light, size.y - 2, 1),
                             .style = NICHE_DARK});
  Box roof = box_beside(storey, PLUS_Y, size.x / 2);
  claim_roof(site, roof);
  site_element(site, (Element){.type = ELEMENT_ROOF, .box = roof});
}

// An upright cylinder that fills a box.
static void claim_drum(Site site, Box box) {
  Int3 size = box_extent(box);
  int radius = size.x / 2;
  for (int row = 0; row < size.z; row++) {
    // The chord through the row's side that is nearer the middle.
    int half = int_min(arch_opening(size.x, radius, row + (row < radius ? 1 : -1)) + 1, radius);
    site_claim(site, CLAIM_STONE,
               box_of(box.low.x + radius - half, box.low.y, box.low.z + row, 2 * half, size.y, 1));
  }
}

static void lay_round_tower(Site site, int width, int height) {
  int roof = (int)(ROUND_TOWER_ROOF_M / VOXEL_M), crown = (int)(ROUND_TOWER_CROWN_M / VOXEL_M);
  Box shaft = box_of(1, 0, 1, width - 2, height - roof - crown, width - 2);
  site_claim(site, CLAIM_SUPPORT, box_beside(shaft, MINUS_Y, 1));
  claim_drum(site, shaft);
  claim_drum(site, box_of(0, shaft.high.y, 0, width, crown, width));
  claim_roof(site, box_of(0, height - roof, 0, width, roof, width));
  site_element(site, (Element){.type = ELEMENT_ROUND_TOWER, .box = box_of(0, 0, 0, width, height, width)});
}

// Round, or square and ending in a belfry, a platform or the ceiling.
void feature_tower(Yard *yard) {
  enum { STOREY = 9, LEAST = 18, LEAST_ROUND = 24 };
  Site site = site_on_ground(yard);
  int width = 2 * site_roll(site, 4, 5), top = site_roll(site, 0, 9);
  Box base = box_of(0, -1, 0, width, 1, width);
  if (site_failed(site)) return;
  int room = site_room(site, base, PLUS_Y, HALL_VOXELS), height = int_min(room - 2, site_roll(site, 24, 34));
  if (!site_need(site, height >= LEAST)) return;
  if (top < 3 && height >= LEAST_ROUND) {
    lay_round_tower(site, width, height);
    return;
  }
  bool to_ceiling = top < 6 && site_all(site, SET_BEARING, box_of(0, room, 0, width, 1, width));
  bool belfry = !to_ceiling && top < 8;
  height = to_ceiling ? room : height - (belfry ? width + width / 2 : HEADROOM);
  Box shaft = box_beside(base, PLUS_Y, height);
  lay_footings(site, shaft);
  if (site_chance(site, 50))
    lay_grounded_arcade(site, shaft, (Arcade){.bays = 1, .pier = 2, .height = STOREY - 2, .rise = STOREY});
  else
    lay_block(site, shaft);
  for (int level = height; level >= STOREY; level -= STOREY + 1) {
    if (level == height && !belfry) continue;
    Box course = box_of(0, level - 1, 0, width, 1, width);
    site_claim(site, CLAIM_ADORNED, course);
    site_element(site, (Element){.type = ELEMENT_COURSE, .box = course});
  }
  if (belfry) lay_belfry(site, box_beside(shaft, PLUS_Y, width));
  if (!belfry && !to_ceiling) site_deck(site, shaft, RAILING_PARAPET, true);
}
