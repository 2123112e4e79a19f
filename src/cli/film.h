// Makes a film from PNG frames, through ffmpeg.
#pragma once

#include "cli/pattern.h"

#define FILM_EXTENSIONS ".mp4, .webm, .mov or .gif"

typedef struct {
  const char *path; // its extension decides the format
  const Pattern *names;
  const Frames *frames;
  double fps;
  bool transparent;
  bool quiet;
} Film;

bool film_is_named(const char *path);

// Whether the format suits, the name is free or `force` is given, and ffmpeg runs.
bool film_check(const Film *film, bool force, Error *error);

bool film_encode(const Film *film, Error *error);
