#include "cli/examples.h"

#include <string.h>

#include "cli/pattern.h"

static const char *const FOLDERS[] = {"../share/relativity/scenes", "scenes"};

char *examples_find(const char *name) {
  if (strncmp(name, "scenes/", strlen("scenes/")) == 0) name += strlen("scenes/");
  char *program = strchr(name, '/') ? NULL : realpath("/proc/self/exe", NULL);
  if (!program) return NULL;
  char *home = path_folder(program);
  char *found = NULL;
  for (int i = 0; i < COUNT_OF(FOLDERS) && !found; i++) {
    char *path = memory_format("%s%s/%s%s", home, FOLDERS[i], name,
                               strcmp(path_extension(name), ".json") != 0 ? ".json" : "");
    found = realpath(path, NULL);
    free(path);
  }
  free(home);
  free(program);
  return found;
}
