// Sets of frame numbers.
#pragma once

#include "base/error.h"
#include "base/memory.h"

// Rising, with none repeated.
typedef ARRAY(int) Frames;

// Reads a list like "0-99:2,120" or "100-", of the frames from 0 to `count` - 1. NULL is all of them.
bool frames_parse(Frames *frames, const char *text, int count, Error *error);

// Keeps the `index`-th, from 1, of `count` runs whose lengths differ by one at most.
void frames_shard(Frames *frames, int index, int count);

int frames_first(const Frames *frames); // or 0, of none
bool frames_contain(const Frames *frames, int frame);
void frames_sort(Frames *frames);

// As "3-7,12", cut short when there are many runs. The caller frees it.
char *frames_describe(const Frames *frames);
