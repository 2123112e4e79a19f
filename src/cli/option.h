// A row in a command's table of options, and the readers of their values.
#pragma once

#include <stddef.h>

#include "base/error.h"
#include "base/memory.h"

typedef ARRAY(const char *) Texts;

typedef struct Option Option;

// Stores the meaning of `text` at `target`. An error says what was expected; the option's name is added.
typedef bool OptionReader(const Option *option, const char *text, void *target, Error *error);

struct Option {
  const char *name;  // without the dashes
  const char *value; // as the help shows it: "FILE", "X,Y", "fly|walk"; NULL for a flag
  const char *help;  // a phrase, with no full stop
  OptionReader *read;
  size_t offset;    // of the target
  double low, high; // bounds on each number, both included; leave both 0 for none
  char letter;      // of the short form, if it has one
};

// {"count", "K", "how many views", READ(option_int, Options, count), .low = 1, .high = 99}
#define READ(reader, Type, field) .read = (reader), .offset = offsetof(Type, field)

OptionReader option_flag;   // bool
OptionReader option_text;   // const char *, never empty
OptionReader option_texts;  // Texts, with an item for each use of the option
OptionReader option_choice; // int or enum: the place of the word among those of a `value` like "fly|walk"
OptionReader option_size;   // int[2], from WxH

// As many numbers, with commas between them, as `value` has parts: one for "N", three for "X,Y,Z".
OptionReader option_int;    // int, int[] or Int3
OptionReader option_number; // double, double[] or Double3; finite. Default one to NAN to see if it was given

// For readers of other forms: reads finite numbers with the given characters between them, so "x++" reads
// four from "64x48+10+20". Gives the text that follows, or NULL when it does not match.
const char *option_scan(const char *text, const char *separators, double *numbers);
// The same for whole numbers within the option's bounds, with nothing after them.
bool option_ints(const Option *option, const char *text, const char *separators, int *target, Error *error);

// The word at a place among those of "fly|walk". The caller frees it.
char *option_word(const char *words, int place);
