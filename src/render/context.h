// An OpenGL 4.3 core context with no surface, current on the thread that makes it.
#pragma once

#include "render/device.h"

typedef struct {
  void *display, *handle;
} Context;

bool context_create(Context *context, const Device *device, Error *error);
void context_destroy(Context *context);

// Fails if OpenGL has reported an error since the last call.
bool context_check(Error *error);
