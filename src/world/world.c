#include "world/world.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>

const char *const KIND_NAMES[KIND_COUNT + 1] = {
    [KIND_TERRACE] = "terrace",
    [KIND_VAULT] = "vault",
    [KIND_CLOISTER] = "cloister",
    [KIND_TOWER] = "tower",
    [KIND_BRIDGE] = "bridge",
    [KIND_GALLERY] = "gallery",
    [KIND_CORNER_STAIR] = "corner_stair",
    [KIND_FLYING_STAIR] = "flying_stair",
    [KIND_ARCH_STAIR] = "arch_stair",
    [KIND_LANDING_STAIR] = "landing_stair",
    [KIND_SPIRAL_STAIR] = "spiral_stair",
    [KIND_BALCONY] = "balcony",
    [KIND_COLUMN] = "column",
    [KIND_GARDEN] = "garden",
    [KIND_DOOR] = "door",
    [KIND_WINDOW] = "window",
    [KIND_TABLE] = "table",
    [KIND_BENCH] = "bench",
    [KIND_STATUE] = "statue",
    [KIND_URN] = "urn",
};

IdText id_text(Id id) {
  IdText name;
  (void)snprintf(name.text, sizeof name.text, "%d,%d,%d:%c%d", id.hall.x, id.hall.y, id.hall.z,
                 id.person ? 'p' : 'f', id.index);
  return name;
}

// Reads a whole number that `end` follows, and steps over both.
static bool read_number(const char **text, char end, int *number) {
  if (!isdigit((unsigned char)(*text)[**text == '-'])) return false;
  char *after = NULL;
  long long value = strtoll(*text, &after, 10);
  if (*after != end || value < INT_MIN || value > INT_MAX) return false;
  *number = (int)value;
  *text = after + 1;
  return true;
}

bool id_parse(const char *text, Id *id) {
  if (!read_number(&text, ',', &id->hall.x) || !read_number(&text, ',', &id->hall.y) ||
      !read_number(&text, ':', &id->hall.z) || (*text != 'f' && *text != 'p'))
    return false;
  id->person = *text++ == 'p';
  return read_number(&text, '\0', &id->index) && id->index >= 0;
}

World world_default(uint64_t seed) {
  World world = {.seed = seed, .density = 1, .inhabitants = 1};
  for (int kind = 0; kind < KIND_COUNT; kind++) world.weights[kind] = 1;
  return world;
}

bool world_omits(const World *world, Id id) {
  array_each (omitted, &world->omit) {
    if (int3_equal(omitted->hall, id.hall) && omitted->person == id.person && omitted->index == id.index)
      return true;
  }
  return false;
}
