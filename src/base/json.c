#include "base/json.h"

#include "base/file.h"
#include <float.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"

enum { LINE_WIDTH = 120, INDENT = 2 };

static bool starts_with(const char *at, const char *end, const char *prefix) {
  return (size_t)(end - at) >= strlen(prefix) && memcmp(at, prefix, strlen(prefix)) == 0;
}

static const char *skip_space(const char *at, const char *end) {
  while (at < end && (unsigned char)*at <= ' ') at++;
  return at;
}

// What lies before a place in the text.
typedef struct {
  int line, column, depth;
  bool in_string;
  const char *last; // the last character that is not white space, or NULL
} Context;

static Context context_at(const char *text, const char *place) {
  Context context = {.line = 1, .column = 1};
  bool escaped = false;
  for (const char *at = text; at < place; at++) {
    if (*at == '\n') context.line++, context.column = 0;
    context.column += (*at & 0xc0) != 0x80;
    if ((unsigned char)*at > ' ') context.last = at;
    if (*at == '"' && !escaped) context.in_string = !context.in_string;
    if (!context.in_string) context.depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
    escaped = !escaped && *at == '\\';
  }
  return context;
}

// cJSON stops one character into a key that has no opening quote.
static const char *step_back_to_fault(const char *text, const char *place) {
  Context context = context_at(text, place > text ? place - 1 : place);
  bool after_separator = context.last && !context.in_string && strchr("{,", *context.last);
  return after_separator && (unsigned char)place[-1] > ' ' && !strchr("{[\"", place[-1]) ? place - 1 : place;
}

static const char *diagnose(Context before, Context whole, const char *at, const char *end) {
  bool after_comma = before.last && *before.last == ',';
  if (after_comma && (*at == '}' || *at == ']')) return "a comma must not follow the last item; remove it";
  if (before.depth >= CJSON_NESTING_LIMIT) return "brackets are nested past the limit of 1000";
  if (starts_with(at, end, "//") || starts_with(at, end, "/*") || *at == '#')
    return "JSON has no comments; remove this one";
  if (*at == '\'' || starts_with(at, end, "\xe2\x80\x9c") || starts_with(at, end, "\xe2\x80\x9d"))
    return "use straight double quotes (\")";
  if (starts_with(at, end, "\xc2\xa0")) return "this is a no-break space; use a plain one";
  if (before.in_string && *at == '\\') return "write a backslash as \\\\, or use / in file names";
  if (whole.in_string) return "a closing quote is missing here or earlier; is the file cut short?";
  if (whole.depth > 0) return "a closing bracket is missing; is the file cut short?";
  if (after_comma && before.last[-1] >= '0' && before.last[-1] <= '9' && *at >= '0' && *at <= '9')
    return "write decimals with a point, not a comma";
  if (before.last && before.depth == 0) return "there is more text after the end; remove it";
  if (!before.last || strchr("{[,:", *before.last))
    return "this is not JSON; names and words need double quotes, and numbers look like 0.5";
  return "a comma, colon or closing bracket is missing before this";
}

cJSON *json_parse(const char *text, size_t size, Error *error) {
  const char *end = text + size, *stop = NULL;
  if (starts_with(text, end, "\xff\xfe") || starts_with(text, end, "\xfe\xff") || memchr(text, 0, size)) {
    error_set(error, ERROR_INPUT, "this is UTF-16 or binary data; save it as UTF-8 text");
    return NULL;
  }
  if (starts_with(text, end, "\xef\xbb\xbf")) text += 3;
  if (skip_space(text, end) == end) {
    error_set(error, ERROR_INPUT, "it is empty");
    return NULL;
  }
  char *ended = memory_format("%.*s\n", (int)(end - text), text);
  end = ended + (end - text);
  cJSON *json = cJSON_ParseWithOpts(ended, &stop, true);
  if (!json) {
    stop = step_back_to_fault(ended, stop < end ? stop : end);
    Context before = context_at(ended, stop);
    error_set(error, ERROR_INPUT, "line %d, column %d: %s", before.line, before.column,
              diagnose(before, context_at(ended, end), stop, end));
  }
  free(ended);
  return json;
}

typedef ARRAY(char) Text;

static void append(Text *text, const char *more) {
  int length = (int)strlen(more);
  memcpy(array_extend(text, length), more, (size_t)length);
}

static void append_line_break(Text *text, int depth) {
  append(text, "\n");
  memset(array_extend(text, depth * INDENT), ' ', (size_t)depth * INDENT);
}

// cJSON's own printing accepts digits that come close, which would move a saved camera.
static void append_number(Text *text, double number) {
  char digits[32];
  for (int precision = DBL_DIG; precision <= DBL_DECIMAL_DIG; precision++) {
    snprintf(digits, sizeof digits, "%.*g", precision, number);
    if (strtod(digits, NULL) == number) break;
  }
  append(text, isfinite(number) ? digits : "null");
}

static void append_plain(Text *text, const cJSON *json) {
  char *printed = cJSON_PrintUnformatted(json);
  append(text, printed ? printed : "null");
  cJSON_free(printed);
}

// Gives up, with false, once a value on one line has run past `limit`.
static bool append_value(Text *text, const cJSON *json, int depth, int limit);

static bool append_members(Text *text, const cJSON *json, int depth, int limit) {
  bool object = cJSON_IsObject(json), broken = limit == 0;
  append(text, object ? "{" : "[");
  json_each (item, json) {
    if (item != json->child) append(text, broken ? "," : ", ");
    if (broken) append_line_break(text, depth + 1);
    if (object) {
      append_plain(text, &(cJSON){.type = cJSON_String, .valuestring = item->string});
      append(text, ": ");
    }
    if (!append_value(text, item, depth + 1, limit)) return false;
  }
  if (broken) append_line_break(text, depth);
  append(text, object ? "}" : "]");
  return true;
}

static bool append_value(Text *text, const cJSON *json, int depth, int limit) {
  int start = text->count;
  if (cJSON_IsNumber(json)) {
    append_number(text, json->valuedouble);
  } else if (!json->child) {
    append_plain(text, json);
  } else if (depth == 0 ||
             !append_members(text, json, depth, limit ? limit : start + LINE_WIDTH - depth * INDENT)) {
    if (limit) return false;
    text->count = start;
    append_members(text, json, depth, 0);
  }
  return !limit || text->count <= limit;
}

char *json_print(const cJSON *json) {
  Text text = {0};
  append_value(&text, json, 0, 0);
  append(&text, "\n");
  array_push(&text, 0);
  return text.items;
}

cJSON *json_put(cJSON *object, const char *name, cJSON *value) {
  if (json_get(object, name))
    cJSON_ReplaceItemInObjectCaseSensitive(object, name, value);
  else
    cJSON_AddItemToObject(object, name, value);
  return value;
}

cJSON *json_section(cJSON *object, const char *name) {
  cJSON *section = json_get(object, name);
  return cJSON_IsObject(section) ? section : json_put(object, name, cJSON_CreateObject());
}

cJSON *json_rounded(double number, int places) {
  double unit = pow(10, places);
  return cJSON_CreateNumber(round(number * unit) / unit + 0.0); // adding zero turns -0 into 0
}

cJSON *json_pair(const double pair[2], int places) {
  cJSON *list = cJSON_CreateArray();
  for (int i = 0; i < 2; i++) cJSON_AddItemToArray(list, json_rounded(pair[i], places));
  return list;
}

cJSON *json_double3(Double3 vector, int places) {
  cJSON *array = cJSON_CreateArray();
  for (int axis = 0; axis < 3; axis++) cJSON_AddItemToArray(array, json_rounded(vector.raw[axis], places));
  return array;
}

cJSON *json_read(const char *path, size_t limit, Error *error) {
  FileContents file;
  if (!file_read(path, limit, &file, error)) return NULL;
  cJSON *json = json_parse(file.bytes, file.size, error);
  if (!json) error_prefix(error, "%s", path);
  free(file.bytes);
  return json;
}
