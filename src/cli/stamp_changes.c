#include "cli/stamp_changes.h"

#include <string.h>

#include "base/json.h"
#include "cli/stamp.h"
#include "image/picture_label.h"

enum { MOST_CHANGES = 12, LONGEST_VALUE = 60 };

static char *spell(const cJSON *value) {
  if (!value) return memory_format("default");
  char *text =
      cJSON_IsString(value) ? memory_format("%s", value->valuestring) : cJSON_PrintUnformatted(value);
  char *brief = memory_format("%.*s%s", LONGEST_VALUE, text, strlen(text) > LONGEST_VALUE ? "..." : "");
  free(text);
  return brief;
}

static void add_change(Pair *pair, const char *path, const cJSON *old, const cJSON *now) {
  char *was = spell(old), *is = spell(now);
  array_push(&pair->changes, pair->changes.count < MOST_CHANGES ? memory_format("%s %s → %s", path, was, is)
                                                                : memory_format("and more"));
  free(was);
  free(is);
}

static void find_changes(Pair *pair, const char *path, const cJSON *old, const cJSON *now);

static void find_in_member(Pair *pair, const char *path, const char *key, const cJSON *old,
                           const cJSON *now) {
  char *inner = memory_format("%s%s%s", path, *path ? "." : "", key);
  find_changes(pair, inner, json_get(old, key), json_get(now, key));
  free(inner);
}

static void find_in_list(Pair *pair, const char *path, const cJSON *old, const cJSON *now) {
  for (int i = 0; old || now; i++, old = old ? old->next : NULL, now = now ? now->next : NULL) {
    char *inner = memory_format("%s[%d]", path, i);
    find_changes(pair, inner, old, now);
    free(inner);
  }
}

static void find_changes(Pair *pair, const char *path, const cJSON *old, const cJSON *now) {
  if (pair->changes.count > MOST_CHANGES || (!old && !now)) return;
  if ((!old || cJSON_IsObject(old)) && (!now || cJSON_IsObject(now))) {
    json_each (member, old) find_in_member(pair, path, member->string, old, now);
    json_each (member, now) {
      if (!json_get(old, member->string)) find_in_member(pair, path, member->string, old, now);
    }
  } else if (old && now && cJSON_IsArray(old) && cJSON_IsArray(now) && cJSON_IsObject(old->child)) {
    find_in_list(pair, path, old->child, now->child);
  } else if (!cJSON_Compare(old, now, true)) {
    add_change(pair, path, old, now);
  }
}

void stamp_find_changes(Pair *pair) {
  cJSON *stamps[SIDE_COUNT];
  for (int side = 0; side < SIDE_COUNT; side++) {
    char *note = picture_label_read(pair->sides[side].path, false).note;
    stamps[side] = stamp_parse(note);
    free(note);
  }
  const cJSON *old = stamps[SIDE_REFERENCE], *now = stamps[SIDE_NEW];
  if (old && now) {
    find_in_member(pair, "", "renderer", old, now);
    find_in_member(pair, "", "driver", old, now);
    pair->other_renderer = pair->changes.count > 0;
    find_changes(pair, "", json_get(old, "scene"), json_get(now, "scene"));
    static const char *const OTHERS[] = {"frame", "options", "props", "program"};
    for (int i = 0; i < COUNT_OF(OTHERS); i++) find_in_member(pair, "", OTHERS[i], old, now);
  }
  for (int side = 0; side < SIDE_COUNT; side++) cJSON_Delete(stamps[side]);
}
