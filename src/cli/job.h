// What one run of render is to make.
#pragma once

#include "cli/input.h"
#include "cli/pattern.h"
#include "image/tint.h"
#include "render/renderer.h"

#define QUALITY_WORDS "draft|standard|fine"
#define PASS_WORDS "ink|tone|depth|normal|outline"

typedef struct {
  Input input;
  Props props;
  RenderOptions options;
  double scale;
  Rect crop; // of the finished picture, after any mirror; the whole of it when there is none
  Tint tint;
  PictureFormat format; // but for its note
  char *stamp;          // what the notes of all its frames share
  Pattern names;
  Frames frames;
  bool quiet;
} Job;

// How a scene's tiles become pixels.
Tint job_tint(const Scene *scene, const Props *props, RenderOptions options);
bool job_has_grain(const Scene *scene, Pass pass);

void job_destroy(Job *job);
