#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

bool error_set(Error *error, ErrorKind kind, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(error->message, sizeof error->message, format, arguments);
  va_end(arguments);
  error->kind = kind;
  return false;
}

bool error_prefix(Error *error, const char *format, ...) {
  char context[sizeof error->message / 2];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(context, sizeof context, format, arguments);
  va_end(arguments);
  Error cause = *error;
  return error_set(error, cause.kind, "%s: %s", context, cause.message);
}
