// Matches the pictures of two folders by relative name.
#include <errno.h>
#include <fts.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "image/compare/pair.h"

typedef ARRAY(char *) Names;

static bool is_picture(const char *name) {
  static const char *const EXTENSIONS[] = {".png", ".tif", ".tiff", ".jpg", ".jpeg", ".tga", ".pgm"};
  const char *extension = strrchr(name, '.');
  for (int i = 0; extension && i < COUNT_OF(EXTENSIONS); i++)
    if (!strcasecmp(extension, EXTENSIONS[i])) return true;
  return false;
}

static bool same_file(const struct stat *a, const struct stat *b) {
  return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static int by_name(const void *a, const void *b) { return strcmp(*(char *const *)a, *(char *const *)b); }

// Leaves out hidden files and folders, and the `other` folder should it lie inside this one.
static bool list_pictures(const char *folder, const struct stat *other, Names *names, Error *error) {
  char *root = memory_format("%s/.", folder);
  FTS *walk = fts_open((char *[]){root, NULL}, FTS_LOGICAL | FTS_NOCHDIR, NULL);
  bool ok = walk || error_set(error, ERROR_INPUT, "%s: %s", folder, strerror(errno));
  for (FTSENT *entry = NULL; ok && (entry = fts_read(walk));) {
    bool hidden = entry->fts_level > 0 && entry->fts_name[0] == '.';
    if (hidden || (entry->fts_info == FTS_D && same_file(entry->fts_statp, other)))
      fts_set(walk, entry, FTS_SKIP);
    else if (entry->fts_info == FTS_DNR || entry->fts_info == FTS_ERR || entry->fts_info == FTS_NS)
      ok = error_set(error, ERROR_INPUT, "%s: %s", entry->fts_path, strerror(entry->fts_errno));
    else if (!S_ISDIR(entry->fts_statp->st_mode) && is_picture(entry->fts_name))
      array_push(names, memory_format("%s", entry->fts_path + strlen(root) + 1));
  }
  if (walk) fts_close(walk);
  free(root);
  if (names->count) qsort(names->items, (size_t)names->count, sizeof *names->items, by_name);
  return ok;
}

static void match(const char *const folders[SIDE_COUNT], const Names names[SIDE_COUNT], Pairs *pairs) {
  const Names *old = &names[SIDE_REFERENCE], *fresh = &names[SIDE_NEW];
  for (int i = 0, j = 0; i < old->count || j < fresh->count;) {
    int order = i == old->count ? 1 : j == fresh->count ? -1 : strcmp(old->items[i], fresh->items[j]);
    Pair pair = {.name = memory_format("%s", order <= 0 ? old->items[i] : fresh->items[j]),
                 .sides = {{.present = order <= 0}, {.present = order >= 0}}};
    for (int side = 0; side < SIDE_COUNT; side++) {
      bool slash = folders[side][strlen(folders[side]) - 1] == '/';
      pair.sides[side].path = memory_format("%s%s%s", folders[side], slash ? "" : "/", pair.name);
    }
    array_push(pairs, pair);
    i += order <= 0;
    j += order >= 0;
  }
}

static bool find_in_folders(const char *const folders[SIDE_COUNT], const struct stat status[SIDE_COUNT],
                            Pairs *pairs, Error *error) {
  if (same_file(&status[0], &status[1]))
    return error_set(error, ERROR_INPUT, "%s and %s are the same folder", folders[0], folders[1]);
  Names names[SIDE_COUNT] = {0};
  bool ok = true;
  for (int side = 0; side < SIDE_COUNT && ok; side++)
    if (S_ISDIR(status[side].st_mode)) ok = list_pictures(folders[side], &status[!side], &names[side], error);
  if (ok) match(folders, names, pairs);
  for (int side = 0; side < SIDE_COUNT; side++) {
    array_each (name, &names[side]) free(*name);
    array_free(&names[side]);
  }
  return ok && (pairs->count || error_set(error, ERROR_INPUT, "there are no pictures in %s or in %s",
                                          folders[0], folders[1]));
}

bool pairs_find(const char *reference, const char *fresh, bool reference_optional, Pairs *pairs,
                Error *error) {
  const char *const paths[SIDE_COUNT] = {reference, fresh};
  struct stat status[SIDE_COUNT] = {0};
  bool present[SIDE_COUNT];
  for (int side = 0; side < SIDE_COUNT; side++) {
    present[side] = stat(paths[side], &status[side]) == 0;
    if (!present[side] && (errno != ENOENT || !*paths[side]))
      return error_set(error, ERROR_INPUT, "'%s': %s", paths[side], strerror(errno));
  }
  if (!present[SIDE_REFERENCE] && !present[SIDE_NEW])
    return error_set(error, ERROR_INPUT, "neither %s nor %s exists", reference, fresh);

  bool folders = S_ISDIR(status[0].st_mode) || S_ISDIR(status[1].st_mode);
  for (int side = 0; side < SIDE_COUNT && folders; side++) {
    if (S_ISDIR(status[side].st_mode) || (!present[side] && side == SIDE_REFERENCE && reference_optional))
      continue;
    if (present[side])
      return error_set(error, ERROR_INPUT,
                       "%s is a folder and %s is not: compare two pictures or two folders", paths[!side],
                       paths[side]);
    return error_set(error, ERROR_INPUT, "there is no folder %s%s", paths[side],
                     side == SIDE_REFERENCE ? "; --accept would make it" : "");
  }
  if (folders) return find_in_folders(paths, status, pairs, error);
  array_push(pairs, (Pair){.name = memory_format("%s", basename(fresh)),
                           .sides = {{.path = memory_format("%s", reference), .present = present[0]},
                                     {.path = memory_format("%s", fresh), .present = present[1]}}});
  return true;
}
