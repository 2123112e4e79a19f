// Plants, pots, statues and furniture. Each stands on the builder's origin with +Y up and +Z in front, stays
// inside the room that it is given, and chooses its own materials and parts. Each adds a fine and a coarse
// version to the caller's piece, whose detail_m should be ORNAMENT_DETAIL_M.
#pragma once

#include "base/hash.h"
#include "mesh/mesh.h"

#define ORNAMENT_DETAIL_M 0.06F

// An upright cylinder.
typedef struct {
  float radius_m, height_m;
} Room;

typedef enum {
  SPECIES_FIG,     // spreading, with sprays of broad leaves
  SPECIES_PALM,    // a ringed trunk under a head of fronds
  SPECIES_FIR,     // tiers of drooping boughs
  SPECIES_CYPRESS, // a narrow flame
  SPECIES_BARE,    // crooked branches in winter
  SPECIES_COUNT,
} Species;

// As scenes spell them, then NULL.
extern const char *const SPECIES_NAMES[SPECIES_COUNT + 1];

// One that suits the room's proportions.
Species ornament_species(Room room, Dice *dice);

void ornament_tree(Builder builder, Species species, Room room, Dice *dice); // from 2.5 to 8 m high
void ornament_shrub(Builder builder, Room room, Dice *dice);                 // about a metre high
void ornament_grass(Builder builder, Room room, Dice *dice);                 // one tuft, about 0.4 m high
void ornament_pot(Builder builder, Room room, Dice *dice);                   // with a plant in it
void ornament_urn(Builder builder, Room room, Dice *dice);
void ornament_statue(Builder builder, Room room, Dice *dice); // on a plinth, which may fill the room's square

// Furniture is made to fit people. A bench is under 0.7 m deep, and its sitters face +Z from z = 0.
void ornament_bench(Builder builder, float length_m, Dice *dice);

// A laid table and its chairs, within 1.4 m of the origin along X and Z.
void ornament_table(Builder builder, Dice *dice);

enum { TABLE_CHAIRS = 3 };

typedef struct {
  vec3s at; // on the ground under the middle of the seat
  vec3s facing;
} Chair;

Chair ornament_table_chair(int chair);
