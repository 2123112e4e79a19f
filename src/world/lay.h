// The parts that features share. Each adds its elements and makes their claims.
#pragma once

#include "world/masonry/masonry.h"
#include "world/site.h"

// An element that claims its whole box.
void lay_element(Site site, ElementType type, ClaimRole role, Box box);
void lay_block(Site site, Box box);

// Stone under each corner of a box.
bool has_footings(Site site, Box box);
void lay_footings(Site site, Box box);

// A way for one person along Z, with a verge on each side.
void lay_way(Site site, Box box);

// How much of one column of an arch's head is wholly open, from the springing up.
int arch_opening(int width, int rise, int column);

typedef struct {
  int bays;
  int pier;   // its least width; the end piers take what is over
  int height; // to the crown
  int rise;   // at most; the arches are round if it allows
} Arcade;

// A block with a row of archways through it along Z, which stand on its foot.
void lay_arcade(Site site, Box box, Arcade arcade);
// The opening of one of its bays.
Box arcade_bay(Box box, Arcade arcade, int bay);

enum { DOOR_WIDTH = 4, DOOR_HEIGHT = 6, APPROACH = 3 }; // the last is the ground before a door or a stair

// A niche in the face at Z = 0 from the origin, with room before it. The size takes in its voussoirs.
void lay_niche(Site site, int width, int height, NicheKind kind);
// A door or a dark doorway, from the origin.
void lay_door(Site site);

// Flights descend towards +Z from the origin, a voxel down for each voxel on, and `drop` voxels in all.
enum { FLIGHT_WIDTH = 4 };

// Keeps headroom for both peoples over these columns of the flight, and lists them as a Flight.
void lay_treads(Site site, int first, int last);
// Railings on the open sides of these columns. If it is `shared`, one of them is the other people's.
void lay_stair_rails(Site site, int first, int last, RailingKind kind, bool shared);

// A slab stepped on both sides, whose underside is walked too where there is headroom.
void lay_slender_flight(Site site, int drop, RailingKind railing);
// Solid down to the ground at its foot's level. With a radius, it is carried on half an arch.
void lay_wedge(Site site, int drop, int landing, int radius);
