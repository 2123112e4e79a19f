// The walk over the table: objects, lists, defaults and the messages that all keys share.
#include "scene/key.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_WORD = 40, LONGEST_LIST = 700 };

typedef ARRAY(char) AnyArray;
typedef ARRAY(const char *) Names;

void key_enter(KeyReader *reader, const char *format, ...) {
  size_t length = strlen(reader->place);
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(reader->place + length, sizeof reader->place - length, format, arguments);
  va_end(arguments);
}

bool key_mismatch(KeyReader *reader, const cJSON *json, const char *wanted) {
  if (cJSON_IsString(json)) {
    cJSON *inside = cJSON_ParseWithOpts(json->valuestring, NULL, true);
    const char *advice = inside ? "; remove the quotes" : "";
    cJSON_Delete(inside);
    return key_fail(reader, "expected %s, not the text \"%.*s\"%s", wanted, LONGEST_WORD, json->valuestring,
                    advice);
  }
  if (cJSON_IsNumber(json)) return key_fail(reader, "expected %s, not %.15g", wanted, json->valuedouble);
  if (cJSON_IsArray(json))
    return key_fail(reader, "expected %s, not a list of %d", wanted, cJSON_GetArraySize(json));
  if (cJSON_IsObject(json)) return key_fail(reader, "expected %s, not an object", wanted);
  return key_fail(reader, "expected %s, not %s", wanted,
                  cJSON_IsNull(json)   ? "null"
                  : cJSON_IsTrue(json) ? "true"
                                       : "false");
}

// Letters added, dropped, changed or swapped, in any case.
static int edit_distance(const char *a, const char *b) {
  int rows = (int)strnlen(a, LONGEST_WORD), columns = (int)strnlen(b, LONGEST_WORD);
  int cost[LONGEST_WORD + 1][LONGEST_WORD + 1] = {0};
  for (int i = 0; i <= rows; i++)
    for (int j = 0; j <= columns; j++) {
      cost[i][j] = i + j;
      if (i == 0 || j == 0) continue;
      int changed =
          cost[i - 1][j - 1] + (tolower((unsigned char)a[i - 1]) != tolower((unsigned char)b[j - 1]));
      cost[i][j] = int_min(changed, int_min(cost[i - 1][j], cost[i][j - 1]) + 1);
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        cost[i][j] = int_min(cost[i][j], cost[i - 2][j - 2] + 1);
    }
  return cost[rows][columns];
}

bool key_unknown(KeyReader *reader, const char *what, const char *word, const char *const *names, int count) {
  const char *nearest = NULL;
  size_t length = strnlen(word, LONGEST_WORD);
  int least = (int)length / 4 + 2;
  char list[LONGEST_LIST] = "";
  for (int i = 0; i < count; i++) {
    bool lacks_unit = strncasecmp(names[i], word, length) == 0 && names[i][length] == '_';
    int distance = lacks_unit ? 1 : edit_distance(word, names[i]);
    if (distance < least && distance < (int)strlen(names[i])) least = distance, nearest = names[i];
    snprintf(list + strlen(list), sizeof list - strlen(list), "%s%s", i ? ", " : "", names[i]);
  }
  if (nearest)
    return key_fail(reader, "unknown %s \"%.*s\"; did you mean \"%s\"?", what, LONGEST_WORD, word, nearest);
  return key_fail(reader, "unknown %s \"%.*s\"; use one of %s", what, LONGEST_WORD, word, list);
}

static const Key *find_in(const Key *keys, const char *name) {
  for (const Key *key = keys; key && key->name; key++)
    if (strcmp(key->name, name) == 0) return key;
  return NULL;
}

static const Key *selector_of(const Key *object) {
  for (const Key *key = object->keys; key && key->name; key++)
    if (key->variants) return key;
  return NULL;
}

const Key *key_find(const Key *object, const char *name) {
  const Key *found = find_in(object->keys, name), *selector = selector_of(object);
  for (int i = 0; !found && selector && selector->variants[i].name; i++)
    found = find_in(selector->variants[i].keys, name);
  return found;
}

bool key_excludes(const Key *key, const char *name) {
  for (const char *word = key->excludes; word && *word; word += strspn(word, " ")) {
    size_t length = strcspn(word, " ");
    if (strncmp(word, name, length) == 0 && !name[length]) return true;
    word += length;
  }
  return false;
}

static bool read_missing(KeyReader *reader, const Key *key, void *target) {
  if (key->required) return key_fail(reader, "missing; give %s", key->help);
  if (key->fallback || key->type == &KEY_OBJECT) {
    cJSON *fallback = cJSON_Parse(key->fallback ? key->fallback : "{}");
    bool ok =
        fallback ? key_read(reader, key, fallback, target) : key_fail(reader, "its default is not JSON");
    cJSON_Delete(fallback);
    return ok;
  }
  int numbers = key->type == &KEY_NUMBER ? int_max(key->count, 1) : 0;
  if (key->type == &KEY_POINT || key->type == &KEY_DIRECTION) numbers = 3;
  for (int i = 0; i < numbers; i++) ((double *)target)[i] = NAN;
  return true;
}

bool key_read(KeyReader *reader, const Key *key, const cJSON *json, void *target) {
  if (!json) return read_missing(reader, key, target);
  return key->type->read(reader, key, json, target) && (!key->finish || key->finish(reader, json, target));
}

void key_release(const Key *key, void *target) {
  if (key->type->release) key->type->release(key, target);
}

cJSON *key_schema(const Key *key) {
  cJSON *schema = cJSON_CreateObject();
  if (key->help) cJSON_AddStringToObject(schema, "description", key->help);
  if (key->fallback) cJSON_AddItemToObject(schema, "default", cJSON_Parse(key->fallback));
  key->type->describe(key, schema);
  return schema;
}

static bool read_member(KeyReader *reader, const Key *key, const cJSON *json, void *holder) {
  size_t length = strlen(reader->place);
  key_enter(reader, "%s%s", length ? "." : "", key->name);
  if (!key_read(reader, key, json, (char *)holder + key->offset)) return false;
  reader->place[length] = 0;
  return true;
}

static bool refuse_name(KeyReader *reader, const Key *object, const Variant *variant, const char *name) {
  if (variant->name && key_find(object, name))
    return key_fail(reader, "does not apply when \"%s\" is \"%s\"", selector_of(object)->name, variant->name);
  Names names = {0};
  for (const Key *key = object->keys; key->name; key++) array_push(&names, key->name);
  for (const Key *key = variant->keys; key && key->name; key++) array_push(&names, key->name);
  key_unknown(reader, "key", name, names.items, names.count);
  array_free(&names);
  return false;
}

static bool check_name(KeyReader *reader, const Key *object, const Variant *variant, const cJSON *json,
                       const cJSON *member) {
  const Key *key = find_in(object->keys, member->string);
  if (!key) key = find_in(variant->keys, member->string);
  if (!key) return refuse_name(reader, object, variant, member->string);
  if (json_get(json, member->string) != member) return key_fail(reader, "the key is repeated; keep one");
  json_each (other, json)
    if (key_excludes(key, other->string))
      return key_fail(reader, "cannot be given with \"%s\"; keep one", other->string);
  return true;
}

static bool check_names(KeyReader *reader, const Key *object, const Variant *variant, const cJSON *json) {
  json_each (member, json)
    if (!check_name(reader, object, variant, json, member)) {
      key_enter(reader, "%s%.*s", *reader->place ? "." : "", LONGEST_WORD, member->string);
      return false;
    }
  return true;
}

static bool read_members(KeyReader *reader, const Key *keys, const cJSON *json, const cJSON *defaults,
                         void *target) {
  for (const Key *key = keys; key && key->name; key++) {
    const cJSON *value = json_get(json, key->name);
    if (!read_member(reader, key, value ? value : json_get(defaults, key->name), target)) return false;
  }
  return true;
}

static const Variant *variant_of(const Key *object, const void *target) {
  static const Variant PLAIN = {0};
  const Key *selector = selector_of(object);
  return selector ? &selector->variants[*(const int *)((const char *)target + selector->offset)] : &PLAIN;
}

static bool read_object(KeyReader *reader, const Key *key, const cJSON *json, void *target) {
  if (!cJSON_IsObject(json)) return key_mismatch(reader, json, "an object in { }");
  const Key *selector = selector_of(key);
  if (selector && !read_member(reader, selector, json_get(json, selector->name), target)) return false;
  const Variant *variant = variant_of(key, target);
  cJSON *defaults = variant->defaults ? cJSON_Parse(variant->defaults) : NULL;
  bool ok = (defaults || !variant->defaults ||
             key_fail(reader, "the defaults of \"%s\" are not JSON", variant->name)) &&
            check_names(reader, key, variant, json) && check_names(reader, key, variant, defaults) &&
            read_members(reader, key->keys, json, defaults, target) &&
            read_members(reader, variant->keys, json, defaults, target);
  cJSON_Delete(defaults);
  return ok;
}

static void release_members(const Key *keys, void *target) {
  for (const Key *key = keys; key && key->name; key++) key_release(key, (char *)target + key->offset);
}

static void release_object(const Key *key, void *target) {
  release_members(variant_of(key, target)->keys, target);
  release_members(key->keys, target);
}

static void describe_members(const Key *keys, cJSON *schema) {
  for (const Key *key = keys; key->name; key++) {
    json_put(json_section(schema, "properties"), key->name, key_schema(key));
    if (!key->required) continue;
    if (!json_get(schema, "required")) cJSON_AddArrayToObject(schema, "required");
    cJSON_AddItemToArray(json_get(schema, "required"), cJSON_CreateString(key->name));
  }
}

static cJSON *describe_variant(const Key *selector, const Variant *variant) {
  cJSON *rule = cJSON_CreateObject(), *condition = json_section(rule, "if");
  cJSON_AddStringToObject(json_section(json_section(condition, "properties"), selector->name), "const",
                          variant->name);
  describe_members(variant->keys, json_section(rule, "then"));
  return rule;
}

static void describe_object(const Key *key, cJSON *schema) {
  cJSON_AddStringToObject(schema, "type", "object");
  describe_members(key->keys, schema);
  const Key *selector = selector_of(key);
  cJSON *rules = NULL;
  for (int i = 0; selector && selector->variants[i].name; i++) {
    if (!selector->variants[i].keys) continue;
    if (!rules) rules = cJSON_AddArrayToObject(schema, "allOf");
    cJSON_AddItemToArray(rules, describe_variant(selector, &selector->variants[i]));
  }
  cJSON_AddFalseToObject(schema, rules ? "unevaluatedProperties" : "additionalProperties");
}

const KeyType KEY_OBJECT = {read_object, describe_object, release_object};

static int longest_list(const Key *key) { return key->high > 0 ? (int)key->high : LIST_LIMIT; }

static bool read_list(KeyReader *reader, const Key *key, const cJSON *json, void *target) {
  if (!cJSON_IsArray(json)) return key_mismatch(reader, json, "a list in [ ]");
  int count = cJSON_GetArraySize(json);
  if (count < key->low) return key_fail(reader, "has %d items, and needs at least %g", count, key->low);
  if (count > longest_list(key))
    return key_fail(reader, "has %d items, and the limit is %d", count, longest_list(key));
  AnyArray list = {memory_new((size_t)count, key->item_size), count, count};
  memcpy(target, &list, sizeof list);
  size_t length = strlen(reader->place), index = 0;
  json_each (item, json) {
    key_enter(reader, "[%zu]", index);
    if (!key_read(reader, key->item, item, list.items + index++ * key->item_size)) return false;
    reader->place[length] = 0;
  }
  return true;
}

static void release_list(const Key *key, void *target) {
  AnyArray list;
  memcpy(&list, target, sizeof list);
  for (int i = 0; i < list.count; i++) key_release(key->item, list.items + (size_t)i * key->item_size);
  free(list.items);
  memset(target, 0, sizeof list);
}

static void describe_list(const Key *key, cJSON *schema) {
  cJSON_AddStringToObject(schema, "type", "array");
  if (key->low > 0) cJSON_AddNumberToObject(schema, "minItems", key->low);
  cJSON_AddNumberToObject(schema, "maxItems", longest_list(key));
  json_put(schema, "items", key_schema(key->item));
}

const KeyType KEY_LIST = {read_list, describe_list, release_list};
