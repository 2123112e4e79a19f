// Allocation that never returns NULL, and growable arrays. Running out of memory ends the program with exit
// status 3: it is the one failure that is not passed upward, since no caller could do better.
#pragma once

#include <stddef.h>
#include <stdlib.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

// Zeroed. Release with free().
void *memory_new(size_t count, size_t size) __attribute__((returns_nonnull, malloc));
void *memory_resize(void *block, size_t count, size_t size) __attribute__((returns_nonnull));
char *memory_format(const char *format, ...) __attribute__((returns_nonnull, format(printf, 1, 2)));

// All zeros is an empty array. Growing it moves its items.
#define ARRAY(Type)                                                                                          \
  struct {                                                                                                   \
    Type *items;                                                                                             \
    int count, capacity;                                                                                     \
  }

// Appends n items, not initialised, and gives the first.
#define array_extend(array, n)                                                                               \
  ((array)->items = memory_reserve((array)->items, (array)->count + (n), &(array)->capacity,                 \
                                   sizeof(__typeof__(*(array)->items))),                                     \
   (array)->count += (n), (array)->items + (array)->count - (n))

#define array_push(array, ...)                                                                               \
  do {                                                                                                       \
    __typeof__(*(array)->items) pushed_ = __VA_ARGS__;                                                       \
    *array_extend(array, 1) = pushed_;                                                                       \
  } while (0)

#define array_each(item, array)                                                                              \
  for (__typeof__(*(array)->items) *item = (array)->items; item && item < (array)->items + (array)->count;   \
       item++)

#define array_free(array)                                                                                    \
  (free((array)->items), (array)->items = NULL, (array)->count = (array)->capacity = 0)

static inline void *memory_reserve(void *items, int wanted, int *capacity, size_t size) {
  if (items && wanted <= *capacity) return items;
  *capacity = wanted + wanted / 2 + 8;
  return memory_resize(items, (size_t)*capacity, size);
}
