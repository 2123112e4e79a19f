// The separate streams of chance that make a hall. Their numbers are part of every seed's meaning.
#pragma once

#include "base/hash.h"
#include "world/world.h"

typedef enum {
  CHANCE_WALL = 1,
  CHANCE_CHARACTER,
  CHANCE_FEATURE,
  CHANCE_SPOTS,
  CHANCE_DRESSING,
  CHANCE_FLIGHT_PEOPLE,
  CHANCE_SPOT_PEOPLE,
  CHANCE_GAP
} Chance;

static inline Dice chance_dice(const World *world, Int3 hall, Chance purpose, int index) {
  return (Dice){.key = hash_add(hash_int3(hash_add(world->seed, purpose), hall), (uint32_t)index)};
}
