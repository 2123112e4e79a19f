// A failure, passed upward until the command line reports it.
#pragma once

#include <stdbool.h>

// The values are the program's exit statuses.
typedef enum {
  ERROR_NONE = 0,
  ERROR_INPUT = 2,   // the user can mend it: a bad scene, option or file
  ERROR_MACHINE = 3, // the machine failed us: no EGL, a full disk
} ErrorKind;

typedef struct {
  ErrorKind kind;
  char message[1024]; // names the cause and, where there is one, the fix
} Error;

// Each returns false, so that a function can end with `return error_set(...)`.
bool error_set(Error *error, ErrorKind kind, const char *format, ...) __attribute__((format(printf, 3, 4)));

// Puts "CONTEXT: " before the message.
bool error_prefix(Error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));
