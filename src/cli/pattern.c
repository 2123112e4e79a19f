#include "cli/pattern.h"

#include <ctype.h>
#include <dirent.h>
#include <string.h>

#include "base/part_file.h"

enum { MOST_DIGITS = 9, NO_FRAME = -1 };

const char *path_name(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? slash + 1 : path;
}

const char *path_extension(const char *path) {
  const char *dot = strrchr(path_name(path), '.');
  return dot ? dot : strchr(path, 0);
}

char *path_folder(const char *path) {
  int length = (int)(path_name(path) - path);
  return length ? memory_format("%.*s", length, path) : memory_format("./");
}

// The length of the placeholder that starts at `text`, or 0.
static size_t placeholder_at(const char *text, int *digits) {
  size_t hashes = strspn(text, "#");
  *digits = hashes ? (int)hashes : 1;
  if (hashes || text[0] != '%') return hashes;
  if (text[1] == 'd') return strlen("%d");
  size_t zeros = text[1] == '0';
  if (text[1 + zeros] < '1' || text[1 + zeros] > '9' || text[2 + zeros] != 'd') return 0;
  *digits = text[1 + zeros] - '0';
  return strlen("%4d") + zeros;
}

Pattern pattern_parse(const char *text) {
  const char *start = strchr(text, 0);
  const char *end = start;
  int digits = 0;
  for (const char *at = path_name(text); *at;) {
    int width = 0;
    size_t length = placeholder_at(at, &width);
    if (length) start = at, end = at + length, digits = width;
    at += length ? length : 1;
  }
  return (Pattern){memory_format("%.*s", (int)(start - text), text), memory_format("%s", end), digits};
}

Pattern pattern_literal(const char *path) {
  return (Pattern){memory_format("%s", path), memory_new(1, 1), 0};
}

void pattern_destroy(Pattern *pattern) {
  free(pattern->prefix);
  free(pattern->suffix);
  *pattern = (Pattern){0};
}

char *pattern_name(const Pattern *pattern, int frame) {
  if (!pattern->digits) return memory_format("%s", pattern->prefix);
  return memory_format("%s%0*d%s", pattern->prefix, pattern->digits, frame, pattern->suffix);
}

char *pattern_show(const Pattern *pattern) {
  char *name = pattern_name(pattern, 0);
  memset(name + strlen(pattern->prefix), '#', (size_t)pattern->digits);
  return name;
}

// The frame that has the first `length` bytes of `name` as its name. With no number in the pattern it is 0.
static int frame_named(const Pattern *pattern, const char *name, size_t length) {
  const char *prefix = path_name(pattern->prefix);
  size_t before = strlen(prefix);
  size_t after = strlen(pattern->suffix);
  if (length < before + after || length > before + after + MOST_DIGITS + (size_t)pattern->digits)
    return NO_FRAME;
  char *digits = memory_format("%.*s", (int)(length - before - after), name + before);
  int frame = (int)strtol(digits, NULL, 10);
  char *path = pattern_name(pattern, frame);
  bool same = frame >= 0 && strlen(path_name(path)) == length && memcmp(path_name(path), name, length) == 0;
  free(path);
  free(digits);
  return same ? frame : NO_FRAME;
}

Frames pattern_find(const Pattern *pattern) {
  Frames frames = {0};
  char *folder = path_folder(pattern->prefix);
  DIR *listing = opendir(folder);
  for (struct dirent *entry = NULL; listing && (entry = readdir(listing));) {
    int frame = frame_named(pattern, entry->d_name, strlen(entry->d_name));
    if (frame != NO_FRAME) array_push(&frames, frame);
  }
  if (listing) closedir(listing);
  free(folder);
  frames_sort(&frames);
  return frames;
}

void pattern_clear_temporaries(const Pattern *pattern, const Frames *frames) {
  char *folder = path_folder(pattern->prefix);
  DIR *listing = opendir(folder);
  for (struct dirent *entry = NULL; listing && (entry = readdir(listing));) {
    size_t stem = part_file_stem(entry->d_name);
    int frame = stem ? frame_named(pattern, entry->d_name, stem) : NO_FRAME;
    if (frame == NO_FRAME || (pattern->digits && !frames_contain(frames, frame))) continue;
    char *temporary = memory_format("%s%s", folder, entry->d_name);
    part_file_clear_stale(temporary);
    free(temporary);
  }
  if (listing) closedir(listing);
  free(folder);
}

char *path_add_part(char *name, char *part) {
  enum { LONGEST_NAME_PART = 48 };
  for (char *at = part; *at; at++)
    if (!isalnum((unsigned char)*at) && !strchr("+-.", *at) && !(*at & 0x80)) *at = '-';
  char *longer = memory_format("%s_%.*s", name, LONGEST_NAME_PART, part);
  free(part);
  free(name);
  return longer;
}
