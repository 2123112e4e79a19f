#include "base/file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "base/part_file.h"

static bool read_stream(FILE *stream, size_t limit, FileContents *contents) {
  for (size_t capacity = 1 << 16; contents->size <= limit && !feof(stream); capacity *= 2) {
    contents->bytes = memory_resize(contents->bytes, capacity + 1, 1);
    contents->size += fread(contents->bytes + contents->size, 1, capacity - contents->size, stream);
    contents->bytes[contents->size] = 0;
    if (ferror(stream)) return false;
  }
  return true;
}

bool file_read(const char *path, size_t limit, FileContents *contents, Error *error) {
  *contents = (FileContents){0};
  FILE *stream = fopen(path, "rbe");
  if (!stream) return error_set(error, ERROR_INPUT, "%s: %s", path, strerror(errno));
  struct stat status;
  bool large = fstat(fileno(stream), &status) == 0 && (size_t)status.st_size > limit;
  bool ok = large || read_stream(stream, limit, contents) ||
            error_set(error, ERROR_INPUT, "%s: %s", path, strerror(errno));
  if (large || contents->size > limit)
    ok = error_set(error, ERROR_INPUT, "%s: the file is larger than the limit of %zu MiB", path, limit >> 20);
  fclose(stream);
  if (!ok) {
    free(contents->bytes);
    *contents = (FileContents){0};
  }
  return ok;
}

bool file_make_folders(const char *path, Error *error) {
  char *folder = memory_format("%s", path);
  bool ok = true;
  for (char *slash = strchr(folder + (*folder == '/'), '/'); slash && ok; slash = strchr(slash + 1, '/')) {
    *slash = 0;
    if (mkdir(folder, 0777) != 0 && errno != EEXIST)
      ok = error_set(error, ERROR_MACHINE, "cannot create the folder %s: %s", folder, strerror(errno));
    *slash = '/';
  }
  free(folder);
  return ok;
}

bool file_write(const char *path, const void *bytes, size_t size, Error *error) {
  PartFile file;
  if (!part_file_open(&file, path, error)) return false;
  return part_file_close(&file, part_file_append(&file, bytes, size) || part_file_error(&file, error), error);
}
