// A page of small, numbered pictures.
#pragma once

#include "scene/props.h"

typedef struct {
  const cJSON *source; // pictures that share a source share their halls, so keep them together
  int frame;
  char caption[40];
} Contact;

// All have one shape and the same props, which may be NULL. Writes a PNG.
bool contact_sheet_write(const Contact *contacts, int count, const Props *props, int device, const char *path,
                         Error *error);
