#include "image/compare/accept.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/part_file.h"
#include "image/compare/markup.h"

static bool same_format(const char *a, const char *b) {
  enum { TELLING_LETTERS = 3 }; // ".tif" and ".tiff" are one format, as are ".jpg" and ".jpeg"
  const char *first = strrchr(basename(a), '.'), *second = strrchr(basename(b), '.');
  return !first || !second || !strncasecmp(first, second, TELLING_LETTERS);
}

bool pair_accept(const Pair *pair, Error *error) {
  const char *reference = pair->sides[SIDE_REFERENCE].path, *fresh = pair->sides[SIDE_NEW].path;
  if (!same_format(reference, fresh))
    return error_set(error, ERROR_INPUT, "%s cannot replace %s, which is another kind of file", fresh,
                     reference);
  FILE *source = image_file_open(fresh, error);
  PartFile copy = {0};
  bool ok = source && part_file_open(&copy, reference, error);
  while (ok && !feof(source)) {
    char block[1 << 16];
    size_t size = fread(block, 1, sizeof block, source);
    ok = (!ferror(source) && part_file_append(&copy, block, size)) || part_file_error(&copy, error);
  }
  if (source) fclose(source);
  return part_file_close(&copy, ok, error);
}

static void add_shell_word(Markup *command, const char *path) {
  bool plain = true;
  for (const char *c = path; *c; c++)
    plain = plain && (isalnum((unsigned char)*c) || strchr("_-./+,:@%", *c));
  char *printable = text_printable(path);
  bool coded = strcmp(printable, path) != 0; // only $'...' can spell such bytes
  free(printable);
  markup_add(command, " %s%s", coded ? "$'" : plain ? "" : "'", *path == '-' ? "./" : "");
  for (const char *c = path; *c; c++)
    if (coded && !isalnum((unsigned char)*c) && !strchr("./", *c))
      markup_add(command, "\\x%02x", (unsigned char)*c);
    else if (*c == '\'')
      markup_add(command, "'\\''");
    else
      array_push(command, *c);
  if (!plain) array_push(command, '\'');
}

char *accept_command(const char *reference, const char *fresh) {
  Markup command = {0};
  markup_add(&command, "relativity compare --accept");
  add_shell_word(&command, reference);
  add_shell_word(&command, fresh);
  array_push(&command, 0);
  return command.items;
}
