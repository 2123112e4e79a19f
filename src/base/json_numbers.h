// Adds rounded numbers to JSON that people will read.
#pragma once

#include <cjson/cJSON.h>

cJSON *json_numbers(const double *numbers, int count, int decimals);
void json_add_numbers(cJSON *object, const char *name, const double *numbers, int count, int decimals);
void json_add_number(cJSON *object, const char *name, double number, int decimals);
