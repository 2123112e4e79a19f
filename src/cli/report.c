#include "cli/report.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/json.h"

enum { LONGEST_LINE = 4096 };

// One write for each line, so that the lines of threads and of processes that share a log do not mix.
__attribute__((format(printf, 2, 0))) static void print_line(const char *prefix, const char *format,
                                                             va_list arguments) {
  char line[LONGEST_LINE];
  vsnprintf(line, sizeof line, format, arguments);
  fprintf(stderr, "%s%s\n", prefix, line);
}

void report(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  print_line("relativity: ", format, arguments);
  va_end(arguments);
}

void report_warning(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  print_line("relativity: warning: ", format, arguments);
  va_end(arguments);
}

void report_status(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  print_line("", format, arguments);
  va_end(arguments);
}

int report_error(const Error *error) {
  report("%s", error->message);
  return error->kind == ERROR_NONE ? ERROR_MACHINE : (int)error->kind;
}

void report_json(cJSON *json) {
  char *text = json_print(json);
  fputs(text, stdout);
  free(text);
  cJSON_Delete(json);
}
