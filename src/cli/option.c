#include "cli/option.h"

#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <string.h>
#include <strings.h>

enum { MOST_NUMBERS = 8 };

bool option_flag(const Option *option, const char *text, void *target, Error *error) {
  (void)option, (void)text, (void)error;
  *(bool *)target = true;
  return true;
}

bool option_text(const Option *option, const char *text, void *target, Error *error) {
  *(const char **)target = text;
  return *text || error_set(error, ERROR_INPUT, "expected %s, but it is empty", option->value);
}

bool option_texts(const Option *option, const char *text, void *target, Error *error) {
  return option_text(option, text, array_extend((Texts *)target, 1), error);
}

bool option_choice(const Option *option, const char *text, void *target, Error *error) {
  const char *word = option->value;
  for (int place = 0; *word; place++) {
    size_t length = strcspn(word, "|");
    if (length == strlen(text) && strncasecmp(word, text, length) == 0) {
      *(int *)target = place;
      return true;
    }
    word += length + (word[length] == '|');
  }
  return error_set(error, ERROR_INPUT, "expected one of %s", option->value);
}

const char *option_scan(const char *text, const char *separators, double *numbers) {
  for (;; separators++, numbers++) {
    // strtod alone would take the "0x48" of a size for a hexadecimal number.
    char *digits = memory_format("%.*s", (int)strspn(text, " +-.0123456789eE"), text);
    char *end = NULL;
    *numbers = strtod(digits, &end);
    ptrdiff_t length = end - digits;
    free(digits);
    if (length == 0 || !isfinite(*numbers)) return NULL;
    text += length;
    if (!*separators) return text;
    if (tolower((unsigned char)*text++) != *separators) return NULL;
  }
}

static bool read_numbers(const Option *option, const char *text, const char *separators, bool whole,
                         double *numbers, Error *error) {
  const char *rest = option_scan(text, separators, numbers);
  if (!rest || *rest)
    return error_set(error, ERROR_INPUT, "expected %s", *separators ? option->value : "a number");
  bool bounded = option->low < option->high;
  double low = bounded ? option->low : -INT_MAX;
  double high = bounded ? option->high : INT_MAX;
  for (size_t i = 0; i <= strlen(separators); i++) {
    if (whole && numbers[i] != floor(numbers[i]))
      return error_set(error, ERROR_INPUT, "%g is not a whole number", numbers[i]);
    if ((bounded || whole) && (numbers[i] < low || numbers[i] > high))
      return error_set(error, ERROR_INPUT, "the limits are %.10g and %.10g", low, high);
  }
  return true;
}

bool option_ints(const Option *option, const char *text, const char *separators, int *target, Error *error) {
  double numbers[MOST_NUMBERS] = {0};
  if (!read_numbers(option, text, separators, true, numbers, error)) return false;
  for (size_t i = 0; i <= strlen(separators); i++) target[i] = (int)numbers[i];
  return true;
}

static const char *commas_of(const Option *option) {
  static const char COMMAS[MOST_NUMBERS] = ",,,,,,,";
  const char *commas = COMMAS + MOST_NUMBERS - 1;
  for (const char *at = option->value; *at && commas > COMMAS; at++) commas -= *at == ',';
  return commas;
}

bool option_int(const Option *option, const char *text, void *target, Error *error) {
  return option_ints(option, text, commas_of(option), target, error);
}

bool option_number(const Option *option, const char *text, void *target, Error *error) {
  return read_numbers(option, text, commas_of(option), false, target, error);
}

bool option_size(const Option *option, const char *text, void *target, Error *error) {
  return option_ints(option, text, "x", target, error);
}

char *option_word(const char *words, int place) {
  for (; place > 0; place--) words += strcspn(words, "|") + 1;
  return memory_format("%.*s", (int)strcspn(words, "|"), words);
}
