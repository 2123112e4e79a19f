#include "world/lay.h"

void lay_element(Site site, ElementType type, ClaimRole role, Box box) {
  site_claim(site, role, box);
  site_element(site, (Element){.type = type, .box = box});
}

void lay_block(Site site, Box box) {
  if (!box_is_empty(box)) lay_element(site, ELEMENT_BLOCK, CLAIM_BLOCK, box);
}

enum { CORNERS = 4 };

static Box footing(Box box, int corner) {
  Int3 size = box_extent(box);
  int width = int_min(size.x, 2), depth = int_min(size.z, 2);
  return box_of(corner & 1 ? box.high.x - width : box.low.x, box.low.y - 1,
                corner & 2 ? box.high.z - depth : box.low.z, width, 1, depth);
}

bool has_footings(Site site, Box box) {
  for (int corner = 0; corner < CORNERS; corner++)
    if (!site_all(site, SET_BEARING, footing(box, corner))) return false;
  return true;
}

void lay_footings(Site site, Box box) {
  for (int corner = 0; corner < CORNERS; corner++) site_claim(site, CLAIM_SUPPORT, footing(box, corner));
}

void lay_way(Site site, Box box) {
  site_claim(site, CLAIM_VERGE, box);
  site_claim(site, CLAIM_CLEAR, box_grown(box_grown(box, MINUS_X, -1), PLUS_X, -1));
}

int arch_opening(int width, int rise, int column) {
  // In half voxels, from the arch's middle to the column's further side.
  int across = int_max(abs(2 * column - width), abs(2 * column + 2 - width)), open = 0;
  while (open < rise &&
         (open + 1) * (open + 1) * width * width <= rise * rise * (width * width - across * across))
    open++;
  return open;
}

Box arcade_bay(Box box, Arcade arcade, int bay) {
  Int3 size = box_extent(box);
  int span = (size.x - (arcade.bays + 1) * arcade.pier) / arcade.bays / 2 * 2;
  int left = box.low.x + (size.x - arcade.bays * (span + arcade.pier) + arcade.pier) / 2;
  return box_of(left + bay * (span + arcade.pier), box.low.y, box.low.z, span, arcade.height, size.z);
}

static void lay_spandrels(Site site, Box bay, int rise) {
  int span = box_extent(bay).x, springing = bay.high.y - rise;
  for (int column = 0, next = 1; column < span; column = next++) {
    int open = arch_opening(span, rise, column);
    while (next < span && arch_opening(span, rise, next) == open) next++;
    site_claim(site, CLAIM_STONE,
               (Box){int3(bay.low.x + column, springing + open, bay.low.z),
                     int3(bay.low.x + next, bay.high.y, bay.high.z)});
  }
}

void lay_arcade(Site site, Box box, Arcade arcade) {
  int span = box_extent(arcade_bay(box, arcade, 0)).x,
      rise = int_min(int_min(span / 2, arcade.rise), arcade.height);
  Box head = box_grown(box, MINUS_Y, -arcade.height), pier = box_beside(head, MINUS_Y, arcade.height);
  if (!site_need(site, span >= 2 && !box_is_empty(head))) return;
  site_claim(site, CLAIM_BLOCK, head);
  for (int i = 0; i <= arcade.bays; i++) {
    Box bay = arcade_bay(box, arcade, i);
    pier.high.x = i < arcade.bays ? bay.low.x : box.high.x;
    site_claim(site, CLAIM_BLOCK, pier);
    pier.low.x = bay.high.x;
  }
  site_element(site, (Element){.type = ELEMENT_BLOCK, .box = box});
  int ring = span > 10 && arcade.pier > 2 && box_extent(head).y > 2 ? 2 : 1;
  for (int i = 0; i < arcade.bays && !site_failed(site); i++) {
    Box bay = arcade_bay(box, arcade, i);
    lay_spandrels(site, bay, rise);
    Box jambs = box_grown(box_grown(bay, MINUS_X, 1), PLUS_X, 1);
    Box face = box_grown(box_grown(box_grown(bay, MINUS_X, ring), PLUS_X, ring), PLUS_Y, ring);
    site_claim(site, CLAIM_ADORNED, box_grown(jambs, PLUS_Y, -rise));
    site_claim(site, CLAIM_ADORNED, box_grown(face, PLUS_Z, 1 - box_extent(face).z));
    site_claim(site, CLAIM_ADORNED, box_grown(face, MINUS_Z, 1 - box_extent(face).z));
    site_element(site, (Element){.type = ELEMENT_ARCHWAY,
                                 .box = bay,
                                 .measure = rise,
                                 .flags = ELEMENT_NO_SILL | (ring == 1 ? ELEMENT_SLIGHT : 0)});
  }
}

void lay_niche(Site site, int width, int height, NicheKind kind) {
  enum { DEEP = 3 };
  bool deep =
      kind == NICHE_DARK && site_all(site, SET_BLANK, box_of(0, 0, -DEEP - 1, width, height, DEEP + 1));
  Box recess = box_beside(box_of(0, 0, 0, width, height, 1), MINUS_Z, deep ? DEEP : 1);
  site_claim(site, CLAIM_FACE, recess);
  lay_way(site, box_of(0, 0, 0, width, height, 2));
  site_element(site, (Element){.type = ELEMENT_NICHE, .box = recess, .style = (int)kind});
}

void lay_door(Site site) {
  if (!site_need(site, !site_failed(site) &&
                           site_all(site, SET_BLANK, box_of(0, 0, -1, DOOR_WIDTH, DOOR_HEIGHT, 1))))
    return;
  lay_niche(site, DOOR_WIDTH, DOOR_HEIGHT, site_chance(site, 65) ? NICHE_DARK : NICHE_DOOR);
}
