// What commands say: messages on standard error, and data on standard output.
#pragma once

#include <cjson/cJSON.h>

#include "base/error.h"

// Each prints one line. The first two begin "relativity: " and "relativity: warning: ".
void report(const char *format, ...) __attribute__((format(printf, 1, 2)));
void report_warning(const char *format, ...) __attribute__((format(printf, 1, 2)));
void report_status(const char *format, ...) __attribute__((format(printf, 1, 2)));

// Gives the exit status.
int report_error(const Error *error);

// Prints `json` on standard output and deletes it. Failed writes there are caught once, on leaving main.
void report_json(cJSON *json);
