// Counter-based hashing: every chance in the world is a pure function of a seed and a place.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/vector.h"

// Folds a value into a hash. The constants are those of the SplitMix64 finaliser.
static inline uint64_t hash_add(uint64_t hash, uint64_t value) {
  uint64_t bits = (hash ^ (hash >> 32)) * 0xd1342543de82ef95U + (value + 1) * 0x9e3779b97f4a7c15U;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
  return bits ^ (bits >> 31);
}

static inline uint64_t hash_int3(uint64_t hash, Int3 at) {
  return hash_add(hash_add(hash_add(hash, (uint32_t)at.x), (uint32_t)at.y), (uint32_t)at.z);
}

static inline uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t count) {
  for (size_t i = 0; i < count; i++) hash = hash_add(hash, ((const uint8_t *)bytes)[i]);
  return hash;
}

// A stream of chances. Give each purpose its own key, so that drawing more from one moves nothing else.
// C leaves the order of arguments and initialisers open: draw once in each statement.
typedef struct {
  uint64_t key, drawn;
} Dice;

static inline uint64_t dice_bits(Dice *dice) { return hash_add(dice->key, dice->drawn++); }

// From low to high, both included.
static inline int dice_int(Dice *dice, int low, int high) {
  return low + (int)(((dice_bits(dice) >> 32) * (uint64_t)(high - low + 1)) >> 32);
}

// From low up to high.
static inline float dice_float(Dice *dice, float low, float high) {
  return low + (high - low) * (float)(dice_bits(dice) >> 40) * 0x1p-24F;
}

static inline bool dice_percent(Dice *dice, int percent) { return dice_int(dice, 0, 99) < percent; }
