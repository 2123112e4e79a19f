// The parts that all plants are made of. Leaves are few and bold, since small ones clot into black.
#pragma once

#include "base/float3.h"
#include "world/ornaments/ornaments.h"

// Turning by this from one shoot to the next spreads any number of them evenly.
#define GOLDEN_ANGLE 2.39996F

// One plant in the making.
typedef struct {
  Builder builder;
  Dice *dice;
  Room room;
  vec3s heart; // leaves take the light as if they faced partly away from here, so a crown shades as one mass
  int first_vertex;
} Plant;

Plant plant_begin(Builder builder, Room room, Dice *dice);
// Presses whatever has outgrown the room back into it.
void plant_end(const Plant *plant);

// Up to `reach` along each axis from a point.
vec3s plant_stray(const Plant *plant, vec3s point, float reach);

// A trunk, a branch or a stem.
void plant_bough(const Plant *plant, const vec3s *path, int count, float from_radius, float to_radius);

typedef struct {
  vec3s stalk, heading; // where it starts, and the unit vector towards its tip
  vec3s face;           // roughly the way that its upper side looks
  float length, width;
  bool minor; // the coarse version leaves it out
} Leaf;

void plant_leaf(const Plant *plant, Leaf leaf);

// Leaves round the last part of a straight twig.
void plant_spray(const Plant *plant, vec3s from, vec3s tip, int leaves, float leaf_length);

// The curve of a frond or a blade, which leaves its root at one slope and sags to another. Angles are
// radians.
typedef struct {
  vec3s root;
  float bearing, rise, sag;
  float length, width;
} Arc;

// A rib with `pairs` of leaflets, which hang `droop` radians below it.
void plant_frond(const Plant *plant, Arc arc, int pairs, float droop);
// One long narrow leaf.
void plant_blade(const Plant *plant, Arc arc);
