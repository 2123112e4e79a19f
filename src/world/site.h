// Placing features. A feature is written once, in a site's own frame: +Y is up, and lengths are voxels. Each
// of its claims is checked against the hall as it stood before, and it goes in whole or not at all.
#pragma once

#include "base/hash.h"
#include "world/plan.h"

typedef enum {
  SET_STONE,
  SET_SOLID,
  SET_BARRED,  // to railings: solid or kept clear
  SET_TAKEN,   // that, or a verge
  SET_BEARING, // stone whose open faces are flat
  SET_BLANK,   // that, and unadorned
  SET_PEOPLED, // solid, over a flight or round a spot
  SET_COUNT,
} Set;

// A level top that is railed once the stairs have come to it.
typedef struct {
  Box box; // its top layer
  Orientation orientation;
  int feature;
  int railing; // a RailingKind
  bool cornice;
  int arrivals; // stairs and bridges
} Deck;

// A hall while it is planned.
typedef struct {
  Plan *plan;
  Voxels sets[SET_COUNT];
  ARRAY(Deck) decks;
  // The feature being tried.
  int feature, first_claim;
  Dice dice;
  bool failed;
  int arrives_at; // a deck, or -1
  Direction up, front;
} Yard;

// A frame in the hall. Pass it by value.
typedef struct {
  Yard *yard;
  Int3 origin;
  uint8_t directions[3]; // where its +X, +Y and +Z point in the hall
  int8_t turn[3][3];     // the same as a matrix, by rows
} Site;

// How far a draft has got.
typedef struct {
  int elements, claims, flights, spots, decks;
  bool failed;
} Mark;

Mark yard_mark(const Yard *yard);
// Takes back all since the mark if any of it failed, and says whether it stands. So a part can be optional.
bool yard_keep(Yard *yard, Mark mark);
// Enters the draft's claims in the hall's voxels.
void yard_settle(Yard *yard);
void yard_fill(Yard *yard, ClaimRole role, Box box);

Site site_from(Yard *yard, Int3 origin, Orientation orientation);
Site site_in(Yard *yard, Box box, Orientation orientation); // at the box's lowest corner
Site site_facing(Site site, Direction up, Direction front);
// At the top left corner of one of a box's four sides, facing out.
Site site_on_side(Site site, Box box, Direction side);

// These three give the same in the hall's frame.
static inline Direction site_direction(Site site, Direction direction) {
  return site.directions[direction_axis(direction)] ^ (direction_sign(direction) < 0);
}

static inline Int3 site_point(Site site, Int3 point) {
  for (int axis = 0; axis < 3; axis++)
    site.origin.raw[axis] +=
        site.turn[axis][0] * point.x + site.turn[axis][1] * point.y + site.turn[axis][2] * point.z;
  return site.origin;
}

static inline Box site_box(Site site, Box box) {
  return box_between(site_point(site, box.low), site_point(site, box.high));
}

static inline Site site_at(Site site, int x, int y, int z) {
  site.origin = site_point(site, int3(x, y, z));
  return site;
}

static inline Orientation site_orientation(Site site) {
  return orientation_from(site.directions[1], site.directions[2]);
}

static inline int site_roll(Site site, int low, int high) { return dice_int(&site.yard->dice, low, high); }
static inline bool site_chance(Site site, int percent) { return dice_percent(&site.yard->dice, percent); }
static inline bool site_failed(Site site) { return site.yard->failed; }
static inline bool site_need(Site site, bool condition) { return !(site.yard->failed |= !condition); }

// Whether a box is within the hall and wholly in a set, or wholly out of it.
bool site_all(Site site, Set set, Box box);
bool site_none(Site site, Set set, Box box);

// The layers beside a box that are vacant, up to a limit.
int site_room(Site site, Box box, Direction side, int limit);
// The layers between a box and the first solid beside it, or -1 if there is none.
int site_gap(Site site, Box box, Direction side);

// How many voxels are empty, from the one at the origin on by `step`. They end at a solid or the hall's
// border.
int site_ray(Site site, Int3 step);

// The feature is known by this site's orientation.
static inline Site site_chosen(Site site) {
  site.yard->up = site.directions[1];
  site.yard->front = site.directions[2];
  return site;
}

void site_claim(Site site, ClaimRole role, Box box);
void site_element(Site site, Element element); // whose box is in the site's frame
void site_deck(Site site, Box top, int railing, bool cornice);
void site_spot(Site site, SpotKind kind, int x, int z, int length); // on Y = 0, facing +Z; in steps
Int3 site_steps(Site site, int x, int y, int z);                    // a point in steps, in the hall's frame

// These choose a site by chance, in any orientation, and fail the feature if they find none.
Site site_on_ground(Yard *yard);           // with stone below the origin
Site site_on_wall(Yard *yard, int lowest); // with stone behind it, at least this high in the hall
Site site_in_angle(Yard *yard);            // with both
// On the sill of an opening in a wall, at its left jamb, facing into the hall. Gives its size.
Site site_at_opening(Yard *yard, bool raised, Int3 *size);
// On a deck, at its lowest corner.
Site site_on_deck(Yard *yard, Int3 *size);
// At the left end of a stretch of some deck's or block's edge, facing out over the drop.
Site site_on_edge(Yard *yard, int width);
