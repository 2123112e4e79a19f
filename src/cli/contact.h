// A page of small, numbered pictures.
#pragma once

#include "scene/props.h"

typedef struct {

  int frame;
  char caption[40];
} Contact;

// Draws those frames of the scene, and writes a PNG.
bool contact_sheet_write(const Scene *scene, const Props *props, const Contact *contacts, int count,
                         int device, const char *path, Error *error);
