// JSON text as people write and read it.
#pragma once

#include <cjson/cJSON.h>

#include "base/error.h"
#include "base/vector.h"

// Gives NULL after an error, which has the line and column and says what is wrong there.
cJSON *json_parse(const char *text, size_t size, Error *error);

// The same from a file of at most `limit` bytes. Errors name the path.
cJSON *json_read(const char *path, size_t limit, Error *error);

// Indented, with whatever fits kept on one line, and a final newline. Numbers read back to the same bits.
// The caller frees it.
char *json_print(const cJSON *json);

// Adds `value` to an object, or replaces what has that name. Gives `value`.
cJSON *json_put(cJSON *object, const char *name, cJSON *value);
// The object of that name, which is added if there is none.
cJSON *json_section(cJSON *object, const char *name);

// Numbers rounded to so many decimal places, for people to read.
cJSON *json_rounded(double number, int places);
cJSON *json_pair(const double pair[2], int places);
cJSON *json_double3(Double3 vector, int places);

static inline cJSON *json_get(const cJSON *object, const char *name) {
  return cJSON_GetObjectItemCaseSensitive(object, name);
}

#define json_each(item, json) for (cJSON *item = (json) ? (json)->child : NULL; item; item = item->next)
