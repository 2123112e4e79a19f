#include "cli/frames.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { MOST_RUNS_NAMED = 8, DESCRIPTION_BYTES = 256 };

typedef struct {
  long first, last, step;
} Run;

static bool read_number(const char **text, long *number) {
  if (!isdigit((unsigned char)**text)) return false;
  *number = strtol(*text, (char **)text, 10);
  return true;
}

static bool read_run(const char **text, int count, Run *run) {
  *text += strspn(*text, " ");
  if (!read_number(text, &run->first)) return false;
  run->last = run->first;
  run->step = 1;
  if (**text != '-') return true;
  ++*text;
  if (!read_number(text, &run->last) && run->first < count) run->last = count - 1;
  if (**text != ':') return true;
  ++*text;
  return read_number(text, &run->step) && run->step > 0;
}

static bool mark_runs(bool *chosen, const char *text, int count, Error *error) {
  do {
    Run run;
    if (!read_run(&text, count, &run) || (*text && *text != ','))
      return error_set(error, ERROR_INPUT, "expected frames and runs of frames, like 0-99:2,120");
    if (run.last < run.first)
      return error_set(error, ERROR_INPUT, "%ld-%ld runs backwards; put the lower first", run.first,
                       run.last);
    if (run.last >= count)
      return error_set(error, ERROR_INPUT, "there is no frame %ld; the frames are 0 to %d", run.last,
                       count - 1);
    for (long i = 0; i <= (run.last - run.first) / run.step; i++) chosen[run.first + i * run.step] = true;
  } while (*text++);
  return true;
}

bool frames_parse(Frames *frames, const char *text, int count, Error *error) {
  *frames = (Frames){0};
  bool *chosen = memory_new((size_t)count, sizeof *chosen);
  bool ok =
      mark_runs(chosen, text ? text : "0-", count, error) || error_prefix(error, "--frames %.100s", text);
  for (int frame = 0; frame < count && ok; frame++)
    if (chosen[frame]) array_push(frames, frame);
  free(chosen);
  return ok;
}

void frames_shard(Frames *frames, int index, int count) {
  int start = (int)((long)frames->count * (index - 1) / count);
  frames->count = (int)((long)frames->count * index / count) - start;
  for (int i = 0; i < frames->count; i++) frames->items[i] = frames->items[start + i];
}

int frames_first(const Frames *frames) { return frames->count > 0 ? frames->items[0] : 0; }

static int compare(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

bool frames_contain(const Frames *frames, int frame) {
  return frames->count > 0 && bsearch(&frame, frames->items, (size_t)frames->count, sizeof frame, compare);
}

void frames_sort(Frames *frames) {
  if (frames->count > 0) qsort(frames->items, (size_t)frames->count, sizeof *frames->items, compare);
}

char *frames_describe(const Frames *frames) {
  char text[DESCRIPTION_BYTES] = "";
  char *end = text;
  int next = 0;
  for (int runs = 0; next < frames->count && runs < MOST_RUNS_NAMED; runs++) {
    int first = frames->items[next++];
    int last = first;
    while (next < frames->count && frames->items[next] == last + 1) last = frames->items[next++];
    end += sprintf(end, "%s%d", runs ? "," : "", first);
    if (last > first) end += sprintf(end, "-%d", last);
  }
  if (next == frames->count) return memory_format("%s", text);
  return memory_format("%s and %d more", text, frames->count - next);
}
