#include "cli/overwrite.h"

#include <sys/stat.h>

#include "base/part_file.h"
#include "cli/interrupt.h"

bool overwrite_check(const char *path, bool force, Error *error) {
  struct stat status;
  if (stat(path, &status) != 0) return true;
  // Files are renamed into place, which would take the place of a device or a pipe.
  if (!S_ISREG(status.st_mode))
    return error_set(error, ERROR_INPUT, "%s is %s; name a file to write", path,
                     S_ISDIR(status.st_mode) ? "a folder" : "not an ordinary file");
  return force ||
         error_set(error, ERROR_INPUT, "%s exists; choose another name, or replace it with --force", path);
}

bool overwrite_try(const char *path, Error *error) {
  if (!interrupt_hold(error)) return false;
  PartFile file;
  bool ok = part_file_open(&file, path, error);
  part_file_close(&file, false, error);
  interrupt_release();
  return ok;
}
