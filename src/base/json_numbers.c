#include "base/json_numbers.h"

#include <math.h>

static cJSON *rounded(double number, int decimals) {
  double scale = pow(10, decimals);
  return cJSON_CreateNumber(round(number * scale) / scale + 0.0); // adding zero turns -0 into 0
}

cJSON *json_numbers(const double *numbers, int count, int decimals) {
  cJSON *list = cJSON_CreateArray();
  for (int i = 0; i < count; i++) cJSON_AddItemToArray(list, rounded(numbers[i], decimals));
  return list;
}

void json_add_numbers(cJSON *object, const char *name, const double *numbers, int count, int decimals) {
  cJSON_AddItemToObject(object, name, json_numbers(numbers, count, decimals));
}

void json_add_number(cJSON *object, const char *name, double number, int decimals) {
  cJSON_AddItemToObject(object, name, rounded(number, decimals));
}
