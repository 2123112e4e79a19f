// The table of keys, for editors and for people.
#pragma once

#include <cjson/cJSON.h>

cJSON *schema_create(void);

// A Markdown page with a table for each object in the schema. The caller frees it.
char *schema_reference(const cJSON *schema);
