#include "base/index.h"

#include <string.h>

int int3_compare(Int3 a, Int3 b) {
  for (int axis = 0; axis < 3; axis++)
    if (a.raw[axis] != b.raw[axis]) return a.raw[axis] < b.raw[axis] ? -1 : 1;
  return 0;
}

static int first_not_before(const Index *index, Int3 key) {
  int low = 0, high = index->count;
  while (low < high) {
    int middle = (low + high) / 2;
    if (int3_compare(index->items[middle].key, key) < 0)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

void *index_find(const Index *index, Int3 key) {
  int at = first_not_before(index, key);
  return at < index->count && int3_equal(index->items[at].key, key) ? index->items[at].value : NULL;
}

void *index_obtain(Index *index, Int3 key, size_t size) {
  void *value = index_find(index, key);
  if (value) return value;
  int at = first_not_before(index, key), later = index->count - at;
  IndexEntry *entry = array_extend(index, 1) - later;
  memmove(entry + 1, entry, (size_t)later * sizeof *entry);
  *entry = (IndexEntry){key, memory_new(1, size)};
  return entry->value;
}

void index_remove(Index *index, Int3 key) {
  int at = first_not_before(index, key);
  memmove(&index->items[at], &index->items[at + 1], (size_t)(--index->count - at) * sizeof(IndexEntry));
}

void index_destroy(Index *index) {
  array_each (entry, index) free(entry->value);
  array_free(index);
}
