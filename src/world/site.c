#include "world/site.h"

enum {
  FILLS = 1 << SET_SOLID | 1 << SET_BARRED | 1 << SET_TAKEN | 1 << SET_PEOPLED,
  KEEPS_CLEAR = 1 << SET_BARRED | 1 << SET_TAKEN,
  FLAT = 1 << SET_BEARING | 1 << SET_BLANK,
};

// What each claim asks of the hall, and what it then does to it.
static const struct {
  Set checked;
  bool within; // the set, rather than out of it
  unsigned adds, removes;
} RULES[CLAIM_ROLE_COUNT] = {
    [CLAIM_BLOCK] = {SET_TAKEN, .adds = FILLS | 1 << SET_STONE | FLAT},
    [CLAIM_STONE] = {SET_TAKEN, .adds = FILLS | 1 << SET_STONE},
    [CLAIM_LIGHT] = {SET_TAKEN, .adds = FILLS},
    [CLAIM_RAIL] = {SET_BARRED, .adds = FILLS},
    [CLAIM_CLEAR] = {SET_SOLID, .adds = KEEPS_CLEAR},
    [CLAIM_STEPS] = {SET_SOLID, .adds = KEEPS_CLEAR | 1 << SET_PEOPLED},
    [CLAIM_VERGE] = {SET_SOLID, .adds = 1 << SET_TAKEN},
    [CLAIM_SUPPORT] = {SET_BEARING, .within = true},
    [CLAIM_FACE] = {SET_BLANK, .within = true, .removes = FLAT},
    [CLAIM_ADORNED] = {SET_COUNT, .removes = 1 << SET_BLANK},
};

static Box interior(void) { return box_of(1, 1, 1, HALL_VOXELS - 2, HALL_VOXELS - 2, HALL_VOXELS - 2); }

Mark yard_mark(const Yard *yard) {
  const Plan *plan = yard->plan;
  return (Mark){plan->elements.count, plan->claims.count, plan->flights.count,
                plan->spots.count,    yard->decks.count,  yard->failed};
}

bool yard_keep(Yard *yard, Mark mark) {
  if (!yard->failed) return true;
  yard->plan->elements.count = mark.elements;
  yard->plan->claims.count = mark.claims;
  yard->plan->flights.count = mark.flights;
  yard->plan->spots.count = mark.spots;
  yard->decks.count = mark.decks;
  yard->failed = mark.failed;
  return false;
}

void yard_fill(Yard *yard, ClaimRole role, Box box) {
  for (Set set = 0; set < SET_COUNT; set++) {
    if (RULES[role].adds >> set & 1) voxels_add(&yard->sets[set], box);
    if (RULES[role].removes >> set & 1) voxels_remove(&yard->sets[set], box);
  }
}

void yard_settle(Yard *yard) {
  for (int i = yard->first_claim; i < yard->plan->claims.count; i++)
    yard_fill(yard, yard->plan->claims.items[i].role, yard->plan->claims.items[i].box);
  yard->first_claim = yard->plan->claims.count;
}

Site site_from(Yard *yard, Int3 origin, Orientation orientation) {
  Site site = {.yard = yard, .origin = origin};
  for (int axis = 0; axis < 3; axis++) {
    Direction image = orientation_direction(orientation, direction_of(axis, 1));
    site.directions[axis] = (uint8_t)image;
    site.turn[direction_axis(image)][axis] = (int8_t)direction_sign(image);
  }
  return site;
}

Site site_in(Yard *yard, Box box, Orientation orientation) {
  return site_from(yard, box_origin(box, orientation), orientation);
}

Site site_facing(Site site, Direction up, Direction front) {
  return site_from(site.yard, site.origin,
                   orientation_from(site_direction(site, up), site_direction(site, front)));
}

Site site_on_side(Site site, Box box, Direction side) {
  Int3 corner = box_origin(box_beside(box, side, 1), orientation_from(PLUS_Y, side));
  return site_facing(site_at(site, corner.x, box.high.y, corner.z), PLUS_Y, side);
}

bool site_all(Site site, Set set, Box box) {
  box = site_box(site, box);
  return box_holds(voxels_whole(), box) && voxels_all(&site.yard->sets[set], box);
}

bool site_none(Site site, Set set, Box box) {
  box = site_box(site, box);
  return box_holds(voxels_whole(), box) && !voxels_any(&site.yard->sets[set], box);
}

// The layers beside a box that are out of a set and within the bounds. Says whether the set stopped them.
static int sweep(Site site, Set set, Box bounds, Box box, Direction side, int limit, bool *stopped) {
  Box layer = site_box(site, box_beside(box, side, 1));
  Int3 step = direction_step(site_direction(site, side));
  int count = 0;
  for (*stopped = false; count < limit && box_holds(bounds, layer); count++) {
    if ((*stopped = voxels_any(&site.yard->sets[set], layer))) break;
    layer = (Box){int3_add(layer.low, step), int3_add(layer.high, step)};
  }
  return count;
}

int site_room(Site site, Box box, Direction side, int limit) {
  bool stopped = false;
  return sweep(site, SET_TAKEN, interior(), box, side, limit, &stopped);
}

int site_gap(Site site, Box box, Direction side) {
  bool stopped = false;
  int count = sweep(site, SET_SOLID, voxels_whole(), box, side, HALL_VOXELS, &stopped);
  return stopped ? count : -1;
}

int site_ray(Site site, Int3 step) {
  Int3 at = site_box(site, box_of(0, 0, 0, 1, 1, 1)).low;
  step = int3_sub(site_point(site, step), site.origin);
  int count = 0;
  for (; voxels_within(at) && !voxels_has(&site.yard->sets[SET_SOLID], at); count++) at = int3_add(at, step);
  return count;
}

static bool is_way(ClaimRole role) { return role == CLAIM_CLEAR || role == CLAIM_STEPS; }

// Whether a feature would stand in its own way. Its railings do, at the sides of its flights, by design.
static bool trips_itself(const Yard *yard, ClaimRole role, Box box) {
  if (!is_way(role) && role > CLAIM_LIGHT) return false;
  for (int i = yard->first_claim; i < yard->plan->claims.count; i++) {
    const VoxelClaim *own = &yard->plan->claims.items[i];
    if ((is_way(role) ? own->role <= CLAIM_LIGHT : is_way(own->role)) && boxes_meet(own->box, box))
      return true;
  }
  return false;
}

void site_claim(Site site, ClaimRole role, Box box) {
  if (site_failed(site) || box_is_empty(box)) return;
  Yard *yard = site.yard;
  box = site_box(site, box);
  if (!site_need(site, box_holds(claim_is_body(role) ? interior() : voxels_whole(), box))) return;
  if (RULES[role].checked != SET_COUNT) {
    const Voxels *set = &yard->sets[RULES[role].checked];
    if (!site_need(site, RULES[role].within ? voxels_all(set, box) : !voxels_any(set, box))) return;
  }
  if (site_need(site, !trips_itself(yard, role, box)))
    array_push(&yard->plan->claims, (VoxelClaim){role, box, yard->feature});
}

void site_element(Site site, Element element) {
  if (site_failed(site)) return;
  element.box = site_box(site, element.box);
  element.orientation = site_orientation(site);
  element.feature = site.yard->feature;
  array_push(&site.yard->plan->elements, element);
}

void site_deck(Site site, Box top, int railing, bool cornice) {
  if (site_failed(site)) return;
  top.low.y = top.high.y - 1;
  array_push(&site.yard->decks,
             (Deck){site_box(site, top), site_orientation(site), site.yard->feature, railing, cornice, 0});
}

Int3 site_steps(Site site, int x, int y, int z) {
  site.origin = int3_scale(site.origin, STEPS_PER_VOXEL);
  return site_point(site, int3(x, y, z));
}

void site_spot(Site site, SpotKind kind, int x, int z, int length) {
  if (site_failed(site)) return;
  array_push(&site.yard->plan->spots, (Spot){kind, site_steps(site, x, 0, z), site_direction(site, PLUS_Y),
                                             site_direction(site, PLUS_Z), length, site.yard->feature});
}
