// The types of key that hold one plain value.
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "scene/key.h"
#include "scene/pose.h"

#define LARGEST_EXACT_NUMBER 9007199254740991.0 // 2^53 - 1

static bool read_bool(KeyReader *reader, const Key *key, const cJSON *json, void *target) {
  (void)key;
  *(bool *)target = cJSON_IsTrue(json);
  return cJSON_IsBool(json) || key_mismatch(reader, json, "true or false");
}

static void describe_bool(const Key *key, cJSON *schema) {
  (void)key;
  cJSON_AddStringToObject(schema, "type", "boolean");
}

const KeyType KEY_BOOL = {read_bool, describe_bool, NULL};

static bool bounded(const Key *key) { return key->low != 0 || key->high != 0; }

static bool read_one_number(KeyReader *reader, const Key *key, const cJSON *json, void *target, int index) {
  bool whole = key->type == &KEY_INT;
  double number = json->valuedouble;
  if (!cJSON_IsNumber(json)) return key_mismatch(reader, json, "a number");
  if (!isfinite(number)) return key_fail(reader, "the number is infinite; give a finite one");
  if (bounded(key) && (number < key->low || number > key->high))
    return key_fail(reader, "%.15g is out of range; the limits are %.15g to %.15g", number, key->low,
                    key->high);
  if (whole && (number != floor(number) || fabs(number) > INT_MAX))
    return key_mismatch(reader, json, "a whole number");
  if (whole)
    ((int *)target)[index] = (int)number;
  else
    ((double *)target)[index] = number;
  return true;
}

static bool read_numbers(KeyReader *reader, const Key *key, const cJSON *json, void *target) {
  if (key->count == 0) return read_one_number(reader, key, json, target, 0);
  if (!cJSON_IsArray(json) || cJSON_GetArraySize(json) != key->count) {
    char wanted[40];
    snprintf(wanted, sizeof wanted, "a list of %d numbers", key->count);
    return key_mismatch(reader, json, wanted);
  }
  int index = 0;
  json_each (item, json) {
    if (!read_one_number(reader, key, item, target, index)) return key_enter(reader, "[%d]", index), false;
    index++;
  }
  return true;
}

static void describe_numbers(const Key *key, cJSON *schema) {
  if (key->count) {
    cJSON_AddStringToObject(schema, "type", "array");
    cJSON_AddNumberToObject(schema, "minItems", key->count);
    cJSON_AddNumberToObject(schema, "maxItems", key->count);
    schema = json_section(schema, "items");
  }
  cJSON_AddStringToObject(schema, "type", key->type == &KEY_INT ? "integer" : "number");
  if (!bounded(key)) return;
  cJSON_AddNumberToObject(schema, "minimum", key->low);
  cJSON_AddNumberToObject(schema, "maximum", key->high);
}

const KeyType KEY_NUMBER = {read_numbers, describe_numbers, NULL};
const KeyType KEY_INT = {read_numbers, describe_numbers, NULL};

static const Key COORDINATES = {
    .type = &KEY_NUMBER, .count = 3, .low = -COORDINATE_LIMIT_M, .high = COORDINATE_LIMIT_M};

static bool read_point(KeyReader *reader, const Key *key, const cJSON *json, void *target) {
  (void)key;
  return read_numbers(reader, &COORDINATES, json, target);
}

static void describe_point(const Key *key, cJSON *schema) {
  (void)key;
  describe_numbers(&COORDINATES, schema);
}

const KeyType KEY_POINT = {read_point, describe_point, NULL};

static const char *choice_name(const Key *key, int index) {
  return key->variants ? key->variants[index].name : key->choices[index];
}

static bool read_choice(KeyReader *reader, const Key *key, const cJSON *json, void *target) {
  for (int i = 0; cJSON_IsString(json) && choice_name(key, i); i++)
    if (strcasecmp(json->valuestring, choice_name(key, i)) == 0) return *(int *)target = i, true;
  if (!cJSON_IsString(json)) {
    char wanted[80];
    snprintf(wanted, sizeof wanted, "a word such as \"%s\"", choice_name(key, 0));
    return key_mismatch(reader, json, wanted);
  }
  ARRAY(const char *) names = {0};
  for (int i = 0; choice_name(key, i); i++) array_push(&names, choice_name(key, i));
  key_unknown(reader, "value", json->valuestring, names.items, names.count);
  array_free(&names);
  return false;
}

static void describe_choice(const Key *key, cJSON *schema) {
  cJSON *names = cJSON_AddArrayToObject(schema, "enum");
  for (int i = 0; choice_name(key, i); i++)
    cJSON_AddItemToArray(names, cJSON_CreateString(choice_name(key, i)));
}

const KeyType KEY_CHOICE = {read_choice, describe_choice, NULL};
const KeyType KEY_VARIANT = {read_choice, describe_choice, NULL};

static const Key AXIS = {.type = &KEY_CHOICE, .choices = DIRECTION_NAMES};

static bool read_direction(KeyReader *reader, const Key *key, const cJSON *json, void *target) {
  Double3 *direction = target;
  if (cJSON_IsString(json)) {
    int axis = 0;
    if (!read_choice(reader, &AXIS, json, &axis)) return false;
    *direction = direction_vector((Direction)axis);
    return true;
  }
  if (!read_point(reader, key, json, target)) return false;
  if (double3_length(*direction) < 1e-12)
    return key_fail(reader, "a direction cannot be zero; try [0, 1, 0]");
  *direction = double3_unit(*direction);
  return true;
}

static void describe_direction(const Key *key, cJSON *schema) {
  (void)key;
  cJSON *forms = cJSON_AddArrayToObject(schema, "anyOf");
  cJSON_AddItemToArray(forms, key_schema(&(Key){.type = &KEY_NUMBER, .count = 3}));
  cJSON_AddItemToArray(forms, key_schema(&AXIS));
}

const KeyType KEY_DIRECTION = {read_direction, describe_direction, NULL};

static bool read_color(KeyReader *reader, const Key *key, const cJSON *json, void *target) {
  (void)key;
  const char *text = cJSON_IsString(json) ? json->valuestring : "";
  size_t digits = *text == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
  if ((digits != 3 && digits != 6) || text[digits + 1])
    return key_mismatch(reader, json, "a colour such as \"#16120f\"");
  for (size_t i = 0, each = digits / 3; i < 3; i++)
    ((uint8_t *)target)[i] =
        (uint8_t)strtoul((char[]){text[1 + i * each], text[(i + 1) * each], 0}, NULL, 16);
  return true;
}

static void describe_color(const Key *key, cJSON *schema) {
  (void)key;
  cJSON_AddStringToObject(schema, "type", "string");
  cJSON_AddStringToObject(schema, "pattern", "^#([0-9a-fA-F]{3}){1,2}$");
}

const KeyType KEY_COLOR = {read_color, describe_color, NULL};

static bool read_text(KeyReader *reader, const Key *key, const cJSON *json, void *target) {
  (void)key;
  *(const char **)target = json->valuestring;
  return cJSON_IsString(json) || key_mismatch(reader, json, "text in quotes");
}

static void describe_text(const Key *key, cJSON *schema) {
  (void)key;
  cJSON_AddStringToObject(schema, "type", "string");
}

const KeyType KEY_TEXT = {read_text, describe_text, NULL};

// Digits mean the number that they spell, so that quoting a seed does not change it.
static uint64_t seed_from_text(const char *text) {
  const char *digits = text + (*text == '-');
  errno = 0;
  uint64_t number = strtoull(text, NULL, 10);
  bool numeric = *digits && !digits[strspn(digits, "0123456789")] && errno == 0;
  return numeric ? number : hash_bytes(0, text, strlen(text));
}

static bool read_seed(KeyReader *reader, const Key *key, const cJSON *json, void *target) {
  (void)key;
  if (cJSON_IsString(json)) return *(uint64_t *)target = seed_from_text(json->valuestring), true;
  if (!cJSON_IsNumber(json) || json->valuedouble != floor(json->valuedouble))
    return key_mismatch(reader, json, "a whole number, or text in quotes");
  if (fabs(json->valuedouble) > LARGEST_EXACT_NUMBER)
    return key_fail(reader, "JSON cannot hold a number above %.0f exactly; put it in quotes",
                    LARGEST_EXACT_NUMBER);
  *(uint64_t *)target = (uint64_t)(int64_t)json->valuedouble;
  return true;
}

static void describe_seed(const Key *key, cJSON *schema) {
  (void)key;
  json_put(schema, "type", cJSON_CreateStringArray((const char *[]){"integer", "string"}, 2));
}

const KeyType KEY_SEED = {read_seed, describe_seed, NULL};
