// A map from places in a lattice to pointers, kept in the order of its keys.
#pragma once

#include "base/memory.h"
#include "base/vector.h"

typedef struct {
  Int3 key;
  void *value;
} IndexEntry;

// All zeros is empty. Release it with array_free(); the values are the caller's.
typedef ARRAY(IndexEntry) Index;

// Gives NULL when the key is absent.
void *index_find(const Index *index, Int3 key);

// The value of `key`, first added as `size` zeroed bytes if it is absent.
void *index_obtain(Index *index, Int3 key, size_t size);

// The key must be present. Its value is not freed.
void index_remove(Index *index, Int3 key);

// Frees each value and empties the index.
void index_destroy(Index *index);

int int3_compare(Int3 a, Int3 b);
