#include "scene/schema.h"

#include <stdio.h>
#include <string.h>

#include "scene/keys.h"

cJSON *schema_create(void) {
  cJSON *schema = cJSON_CreateObject();
  cJSON_AddStringToObject(schema, "$schema", "https://json-schema.org/draft/2020-12/schema");
  cJSON_AddStringToObject(schema, "title", "A scene for relativity");
  SCENE_KEY.type->describe(&SCENE_KEY, schema);
  return schema;
}

static void print_json(FILE *page, const cJSON *json) {
  char *text = cJSON_IsString(json) ? NULL : cJSON_PrintUnformatted(json);
  fprintf(page, "`%s`", text ? text : json->valuestring);
  cJSON_free(text);
}

static void print_alternatives(FILE *page, const cJSON *list, const char *between,
                               void (*print)(FILE *, const cJSON *)) {
  json_each (item, list) {
    print(page, item);
    fputs(item->next ? between : "", page);
  }
}

static void print_word(FILE *page, const cJSON *word) { fputs(word->valuestring, page); }

static double number_in(const cJSON *schema, const char *name) {
  return cJSON_GetNumberValue(json_get(schema, name));
}

static void print_form(FILE *page, const cJSON *schema) {
  const cJSON *type = json_get(schema, "type"), *items = json_get(schema, "items");
  print_alternatives(page, json_get(schema, "anyOf"), " or ", print_form);
  print_alternatives(page, json_get(schema, "enum"), ", ", print_json);
  if (json_get(schema, "const")) print_json(page, json_get(schema, "const"));
  if (items) {
    double most = number_in(schema, "maxItems");
    fprintf(page, number_in(schema, "minItems") == most ? "%g × " : "up to %g × ", most);
    print_form(page, items);
  } else if (json_get(schema, "minimum") && number_in(schema, "minimum") > -COORDINATE_LIMIT_M) {
    fprintf(page, "%.9g to %.9g", number_in(schema, "minimum"), number_in(schema, "maximum"));
  } else if (cJSON_IsString(type)) {
    print_word(page, type);
  } else {
    print_alternatives(page, type, " or ", print_word);
  }
}

static bool is_required(const cJSON *object, const char *name) {
  json_each (item, json_get(object, "required"))
    if (strcmp(item->valuestring, name) == 0) return true;
  return false;
}

static void print_table(FILE *page, const cJSON *object) {
  fputs("\n| Key | Value | Default | Meaning |\n|---|---|---|---|\n", page);
  json_each (key, json_get(object, "properties")) {
    const char *meaning = cJSON_GetStringValue(json_get(key, "description"));
    fprintf(page, "| `%s` | ", key->string);
    print_form(page, key);
    fputs(is_required(object, key->string) ? " | required" : " | ", page);
    if (json_get(key, "default")) print_json(page, json_get(key, "default"));
    fprintf(page, " | %s |\n", meaning ? meaning : "");
  }
}

static void print_sections(FILE *page, const cJSON *schema, const char *place);

static void print_members(FILE *page, const cJSON *object, const char *place) {
  json_each (key, json_get(object, "properties")) {
    char *inner = memory_format("%s%s%s", place, *place ? "." : "", key->string);
    print_sections(page, key, inner);
    free(inner);
  }
}

static void print_sections(FILE *page, const cJSON *schema, const char *place) {
  json_each (form, json_get(schema, "anyOf")) print_sections(page, form, place);
  if (json_get(schema, "items")) {
    char *inner = memory_format("%s[]", place);
    print_sections(page, json_get(schema, "items"), inner);
    free(inner);
  }
  if (!json_get(schema, "properties")) return;
  if (*place) fprintf(page, "\n## `%s`\n", place);
  print_table(page, schema);
  json_each (rule, json_get(schema, "allOf")) {
    const cJSON *selector = json_get(json_get(rule, "if"), "properties")->child;
    fprintf(page, "\nWhen `%s` is `%s`:\n", selector->string, json_get(selector, "const")->valuestring);
    print_table(page, json_get(rule, "then"));
  }
  print_members(page, schema, place);
  json_each (rule, json_get(schema, "allOf")) print_members(page, json_get(rule, "then"), place);
}

char *schema_reference(const cJSON *schema) {
  char *text = NULL;
  size_t size = 0;
  FILE *page = open_memstream(&text, &size);
  if (!page) return memory_format("%s", "");
  fputs("# Scene keys\n\nEvery key, as `relativity schema --markdown` prints them. [Scenes](scene.md) "
        "explains how they work together.\n",
        page);
  print_sections(page, schema, "");
  fclose(page);
  return text;
}
