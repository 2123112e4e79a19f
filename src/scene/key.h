// The table of scene keys. A row says how one JSON value becomes one field of a struct, and from the rows
// come reading, defaults, range checks, suggestions, freeing, --set, the order of writing, the schema and the
// reference page. Each section's rows are in a file keys_SECTION.c.
#pragma once

#include <stddef.h>

#include "base/json.h"
#include "base/memory.h"

#define COORDINATE_LIMIT_M 1e7
enum { LIST_LIMIT = 100000 };

typedef struct Key Key;

// One value of a KEY_VARIANT, and what choosing it does to the object that holds it.
typedef struct {
  const char *name;
  const char *help;
  const Key *keys;      // further keys that the object then takes; may be NULL
  const char *defaults; // a JSON object of defaults that replace the keys' own; may be NULL
} Variant;

// The state of one reading. After a failure `place` is the key at fault, such as camera.path[3].fov.
typedef struct {
  char place[256];
  Error *error;
} KeyReader;

typedef struct {
  // `json` is never NULL. On failure it may leave `target` partly filled, for `release`.
  bool (*read)(KeyReader *reader, const Key *key, const cJSON *json, void *target);
  void (*describe)(const Key *key, cJSON *schema); // adds to a JSON Schema
  void (*release)(const Key *key, void *target);   // may be NULL
} KeyType;

struct Key {
  const char *name;
  const KeyType *type;
  size_t offset;    // of the field, in the struct of the object that holds the key
  const char *help; // a phrase, with the unit, and no full stop

  // The default, as JSON. With none, a missing number or vector is NAN, a missing object has its keys'
  // defaults, and anything else is left alone.
  const char *fallback;
  bool required;
  const char *excludes; // names, with spaces between, that cannot stand beside it; --set removes them

  double low, high; // bounds on each number, both included; for a list, on its length. Both 0 for none
  int count;        // of numbers, where there are several

  const char *const *choices; // ends with NULL
  const Variant *variants;    // ends with {0}
  const Key *keys;            // ends with {0}
  const Key *item;            // of a list; its name and offset are not used
  size_t item_size;

  // Runs once the value is read, to check what a range cannot or to derive fields. May be NULL.
  bool (*finish)(KeyReader *reader, const cJSON *json, void *target);
};

// {"grain", FIELD(KEY_NUMBER, Style, grain), "strength of the paper's grain", "0.5", .high = 1}
#define FIELD(key_type, Struct, field) .type = &(key_type), .offset = offsetof(Struct, field)
// .item and .item_size of a list: ITEMS(Light, &KEY_OBJECT, .keys = LIGHT_KEYS)
#define ITEMS(Item, ...)                                                                                     \
  .item_size = sizeof(Item), .item = &(const Key) { .type = __VA_ARGS__ }

extern const KeyType KEY_BOOL;      // bool
extern const KeyType KEY_NUMBER;    // double, or double[count]; always finite
extern const KeyType KEY_INT;       // int, or int[count]
extern const KeyType KEY_POINT;     // Double3, within the limit on coordinates
extern const KeyType KEY_DIRECTION; // Double3 of unit length, from a vector or from "+x" and the like
extern const KeyType KEY_COLOR;     // uint8_t[3], from "#rrggbb" or "#rgb"
extern const KeyType KEY_TEXT;      // const char *, into the JSON, so it cannot have a default
extern const KeyType KEY_SEED;      // uint64_t, from a whole number or any text
extern const KeyType KEY_CHOICE;    // int or enum: a place in `choices`, in any letter case
extern const KeyType KEY_VARIANT;   // int or enum: a place in `variants`. At most one in an object's own keys
extern const KeyType KEY_OBJECT;    // a struct that `keys` describe
extern const KeyType KEY_LIST;      // an ARRAY of `item`, each zeroed and then read

// Reads `json`, which may be NULL for a missing value, into the field itself.
bool key_read(KeyReader *reader, const Key *key, const cJSON *json, void *target);
// Frees what key_read allocated, after a failure too.
void key_release(const Key *key, void *target);
// The JSON Schema of one key.
cJSON *key_schema(const Key *key);

// Finds a name among an object's keys, those of all its variants included, or gives NULL.
const Key *key_find(const Key *object, const char *name);
bool key_excludes(const Key *key, const char *name);

// Moves the reader's place inward, to blame a part: key_enter(reader, ".path[%d]", 3).
void key_enter(KeyReader *reader, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Each sets the reader's error and returns false.
#define key_fail(reader, ...) error_set((reader)->error, ERROR_INPUT, __VA_ARGS__)
// "expected a number, not the text "5"": `wanted` is "a number".
bool key_mismatch(KeyReader *reader, const cJSON *json, const char *wanted);
// Suggests the nearest of `names`, or lists them. `what` is "key" or "value".
bool key_unknown(KeyReader *reader, const char *what, const char *word, const char *const *names, int count);
