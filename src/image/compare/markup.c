#include "image/compare/markup.h"

#include <locale.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

#include "base/file.h"

void markup_add(Markup *markup, const char *format, ...) {
  va_list arguments, again;
  va_start(arguments, format);
  va_copy(again, arguments);
  int size = vsnprintf(NULL, 0, format, arguments) + 1;
  vsnprintf(array_extend(markup, size), (size_t)size, format, again);
  markup->count--;
  va_end(again);
  va_end(arguments);
}

void markup_text(Markup *markup, const char *before, const char *text, const char *after) {
  char *printable = text_printable(text);
  markup_add(markup, "%s", before);
  for (const char *c = printable; *c; c++)
    if (strchr("&<>\"'", *c))
      markup_add(markup, "&#%d;", *c);
    else
      array_push(markup, *c);
  markup_add(markup, "%s", after);
  free(printable);
}

bool markup_save(Markup *markup, const char *path, Error *error) {
  bool ok = file_write(path, markup->items, (size_t)markup->count, error);
  array_free(markup);
  return ok;
}

static bool is_printable(wchar_t code) {
  enum { LAST_CODE = 0x10ffff, NONCHARACTER_BITS = 0xfffe };
  return !iswcntrl((wint_t)code) && code <= LAST_CODE && (code & NONCHARACTER_BITS) != NONCHARACTER_BITS;
}

char *text_printable(const char *text) {
  locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL), before = uselocale(utf8);
  Markup copy = {0};
  for (const char *end = text + strlen(text); text < end;) {
    wchar_t code = 0;
    size_t size = mbrtowc(&code, text, (size_t)(end - text), &(mbstate_t){0});
    if (size <= (size_t)(end - text) && is_printable(code)) {
      markup_add(&copy, "%.*s", (int)size, text);
      text += size;
    } else {
      markup_add(&copy, "\\x%02x", (unsigned char)*text++);
    }
  }
  array_push(&copy, 0);
  uselocale(before);
  if (utf8) freelocale(utf8);
  return copy.items;
}
