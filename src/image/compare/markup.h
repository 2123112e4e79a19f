// HTML or XML being written, in which users' text stays text.
#pragma once

#include "base/error.h"
#include "base/memory.h"

// All zeros is empty. It has no final zero byte.
typedef ARRAY(char) Markup;

// Appends as printf would. For the project's own text only.
void markup_add(Markup *markup, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Appends `before`, then `text` escaped for an element or a quoted attribute, then `after`.
void markup_text(Markup *markup, const char *before, const char *text, const char *after);

// Writes the file and frees the markup.
bool markup_save(Markup *markup, const char *path, Error *error);

// A copy that is valid UTF-8 and has no control characters: file names need be neither, but XML, JSON and
// a line on a terminal must. Other bytes are spelled \xNN. The caller frees it.
char *text_printable(const char *text);
