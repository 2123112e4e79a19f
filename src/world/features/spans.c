// What is carried across the void or out from a wall.
#include "world/features/features.h"

enum { BRIDGE_WIDTH = 4, SHORTEST_BRIDGE = 10 };

// The end of a bridge, facing along it: it goes on over level stone, or through a door.
static void lay_bridge_end(Site site) {
  Mark mark = yard_mark(site.yard);
  site_claim(site, CLAIM_SUPPORT, box_of(0, -1, -3, BRIDGE_WIDTH, 1, 3));
  lay_way(site, box_of(0, 0, -3, BRIDGE_WIDTH, HEADROOM, 3));
  if (!yard_keep(site.yard, mark)) lay_door(site);
}

// One arch, from a deck or a door to the next stone ahead.
void feature_bridge(Yard *yard) {
  Site site = dice_percent(&yard->dice, 45) ? site_on_edge(yard, BRIDGE_WIDTH) : site_on_wall(yard, 9);
  if (site_failed(site)) return;
  int length = site_ray(site_at(site, 1, -1, 0), int3(0, 0, 1));
  if (!site_need(site, length >= SHORTEST_BRIDGE &&
                           site_all(site, SET_BEARING, box_of(0, -1, length, BRIDGE_WIDTH, 1, 1))))
    return;
  Site far = site_facing(site_at(site, BRIDGE_WIDTH, 0, length), PLUS_Y, MINUS_Z);
  lay_bridge_end(site);
  lay_bridge_end(far);
  if (site_failed(site)) return;
  int depth = int_min(length / 2, length / 5 + 3) + 1;
  while (depth > 3 && !(site_all(site, SET_STONE, box_of(0, -depth, -1, BRIDGE_WIDTH, depth, 1)) &&
                        site_all(far, SET_STONE, box_of(0, -depth, -1, BRIDGE_WIDTH, depth, 1))))
    depth--;
  site_need(site, depth > 1 + length / 8);
  site_claim(site, CLAIM_SUPPORT, box_of(0, -depth, -1, BRIDGE_WIDTH, depth, 1));
  site_claim(far, CLAIM_SUPPORT, box_of(0, -depth, -1, BRIDGE_WIDTH, depth, 1));
  Box body = box_of(0, -depth, 0, BRIDGE_WIDTH, depth, length);
  site_need(site, site_none(site, SET_SOLID, box_of(0, -depth - 2, 2, BRIDGE_WIDTH, depth, length - 4)));
  lay_arcade(site_on_side(site, body, PLUS_X), box_of(0, -depth, -BRIDGE_WIDTH, length, depth, BRIDGE_WIDTH),
             (Arcade){.bays = 1, .pier = 0, .height = depth - 1, .rise = depth - 1});
  lay_way(site, box_of(0, 0, 0, BRIDGE_WIDTH, HEADROOM + 1, length));
  site_deck(site, body, (int)heavy_railing(site), false);
}

// A slab out from the wall at Z = 0, with its top at Y = 0.
static void lay_shelf(Site site, Box slab, RailingKind railing) {
  Int3 size = box_extent(slab);
  site_claim(site, CLAIM_SUPPORT, box_beside(slab, MINUS_Z, 1));
  lay_block(site, slab);
  site_claim(site, CLAIM_VERGE, box_beside(slab, PLUS_Y, HEADROOM));
  site_claim(site, CLAIM_CLEAR, box_of(slab.low.x + 1, 0, 0, size.x - 2, HEADROOM, size.z - 1));
  site_deck(site, slab, (int)railing, false);
}

static void lay_corbel(Site site, int x, int reach) {
  Box corbel = box_of(x, -1 - reach, 0, 1, reach, reach);
  site_claim(site, CLAIM_SUPPORT, box_beside(corbel, MINUS_Z, 1));
  lay_element(site, ELEMENT_CORBEL, CLAIM_STONE, corbel);
}

// How far a gallery can run on from its first column, with wall behind it and headroom over it.
static int gallery_run(Site site, Direction side, int depth, int limit) {
  int room = site_room(site, box_of(0, -1, 0, 1, 1, depth), side, limit), run = 0;
  for (int x = direction_sign(side); run < room; x += direction_sign(side), run++)
    if (!site_all(site, SET_BEARING, box_of(x, -1, -1, 1, 1, 1)) ||
        !site_none(site, SET_SOLID, box_of(x, 0, 0, 1, HEADROOM, depth)))
      break;
  return run;
}

// A long walk on corbels, before a row of arches or a door.
void feature_gallery(Yard *yard) {
  enum { DEPTH = 4, SHORTEST = 14, CORBEL_PITCH = 4 };
  Int3 opening = {0};
  bool at_arches = dice_percent(&yard->dice, 70);
  Site site = at_arches ? site_at_opening(yard, true, &opening) : site_on_wall(yard, 9);
  if (site_failed(site) ||
      !site_need(site, site_none(site, SET_SOLID, box_of(0, -7, 0, DOOR_WIDTH, 6, DEPTH))))
    return;
  if (!at_arches) lay_door(site);
  if (site_failed(site)) return;
  int reach = at_arches ? HALL_VOXELS : site_roll(site, 8, 16);
  int left = gallery_run(site, MINUS_X, DEPTH, reach), right = 1 + gallery_run(site, PLUS_X, DEPTH, reach);
  if (!site_need(site, left + right >= SHORTEST && right > DOOR_WIDTH)) return;
  Box slab = box_of(-left, -1, 0, left + right, 1, DEPTH);
  lay_shelf(site, slab, heavy_railing(site));
  int corbels = 0, length = box_extent(slab).x;
  for (int x = slab.low.x + (length - 1) % CORBEL_PITCH / 2; x < slab.high.x; x += CORBEL_PITCH) {
    Mark mark = yard_mark(yard);
    lay_corbel(site, x, DEPTH - 1);
    corbels += yard_keep(yard, mark);
  }
  site_need(site, 2 * corbels * CORBEL_PITCH > length);
}

// It has a door, and a basement door beneath: on the ground if that is near, or else for the people who walk
// on its underside.
void feature_balcony(Yard *yard) {
  enum { WIDTH = DOOR_WIDTH + 2, DEPTH = 3 };
  bool over_ground = dice_percent(&yard->dice, 60);
  int height = dice_int(&yard->dice, DOOR_HEIGHT + 2, DOOR_HEIGHT + 5);
  Site site = over_ground ? site_at(site_in_angle(yard), 0, height, 0) : site_on_wall(yard, 8);
  if (site_failed(site)) return;
  lay_door(site_at(site, 1, 0, 0));
  lay_shelf(site, box_of(0, -1, 0, WIDTH, 1, DEPTH), heavy_railing(site));
  lay_corbel(site, 0, DEPTH - 1);
  lay_corbel(site, WIDTH - 1, DEPTH - 1);
  if (over_ground) {
    site_claim(site, CLAIM_SUPPORT, box_of(1, -height - 1, 0, DOOR_WIDTH, 1, 2));
    lay_door(site_at(site, 1, -height, 0));
  } else {
    lay_door(site_facing(site_at(site, WIDTH - 1, -1, 0), MINUS_Y, PLUS_Z));
  }
}
