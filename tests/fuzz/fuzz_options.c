// The command line's small parsers: lists of frames, names with a number, and numbers.
#include <stdint.h>

#include "cli/option.h"
#include "cli/pattern.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  char *text = memory_format("%.*s", (int)size, size ? (const char *)bytes : "");
  Error error;
  Frames frames;
  if (frames_parse(&frames, text, 1000, &error)) free(frames_describe(&frames));
  array_free(&frames);
  Pattern pattern = pattern_parse(text);
  free(pattern_show(&pattern));
  pattern_destroy(&pattern);
  int numbers[3];
  option_int(&(Option){.value = "X,Y,Z"}, text, numbers, &error);
  option_choice(&(Option){.value = "fly|walk"}, text, numbers, &error);
  free(text);
  return 0;
}
