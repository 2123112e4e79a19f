#include "base/part_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/random.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"

static const char SUFFIX[] = ".part";
enum { TAG_DIGITS = 8 };

bool part_file_open(PartFile *file, const char *path, Error *error) {
  *file = (PartFile){0};
  if (!file_make_folders(path, error)) return false;
  // Process ids would not do: machines that share a folder have the same ones.
  uint32_t tag = 0;
  if (getrandom(&tag, sizeof tag, 0) != sizeof tag) tag = (uint32_t)gettid();
  char *temporary = memory_format("%s.%0*x%s", path, TAG_DIGITS, tag, SUFFIX);
  int descriptor = open(temporary, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (descriptor < 0) {
    error_set(error, ERROR_MACHINE, "cannot write %s: %s", path, strerror(errno));
    free(temporary);
    return false;
  }
  flock(descriptor, LOCK_EX);
  *file = (PartFile){memory_format("%s", path), temporary, descriptor};
  return true;
}

bool part_file_append(PartFile *file, const void *bytes, size_t size) {
  for (size_t done = 0; done < size;) {
    ssize_t written = write(file->descriptor, (const char *)bytes + done, size - done);
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) done += (size_t)written;
  }
  return true;
}

bool part_file_error(const PartFile *file, Error *error) {
  return error_set(error, ERROR_MACHINE, "cannot write %s: %s", file->path, strerror(errno));
}

bool part_file_close(PartFile *file, bool keep, Error *error) {
  if (!file->temporary) return false;
  // A network file system reports a full disk only on closing.
  bool closed = close(file->descriptor) == 0;
  if (keep && (!closed || rename(file->temporary, file->path) != 0)) keep = part_file_error(file, error);
  if (!keep) unlink(file->temporary);
  free(file->path);
  free(file->temporary);
  *file = (PartFile){0};
  return keep;
}

size_t part_file_stem(const char *name) {
  size_t length = strlen(name);
  size_t added = 1 + TAG_DIGITS + strlen(SUFFIX);
  if (length <= added) return 0;
  const char *dot = name + length - added;
  bool tagged = *dot == '.' && strspn(dot + 1, "0123456789abcdef") == TAG_DIGITS;
  return tagged && strcmp(dot + 1 + TAG_DIGITS, SUFFIX) == 0 ? length - added : 0;
}

void part_file_clear_stale(const char *temporary) {
  int descriptor = open(temporary, O_RDWR | O_CLOEXEC | O_NONBLOCK);
  if (descriptor < 0) return;
  if (flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) unlink(temporary);
  close(descriptor);
}
