#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/error.h"

static void *checked(void *block) {
  if (block) return block;
  fputs("relativity: out of memory\n", stderr);
  _Exit(ERROR_MACHINE);
}

void *memory_new(size_t count, size_t size) { return checked(calloc(count ? count : 1, size)); }

void *memory_resize(void *block, size_t count, size_t size) {
  return checked(reallocarray(block, count ? count : 1, size));
}

char *memory_format(const char *format, ...) {
  char *text = NULL;
  va_list arguments;
  va_start(arguments, format);
  int length = vasprintf(&text, format, arguments);
  va_end(arguments);
  return checked(length < 0 ? NULL : text);
}
