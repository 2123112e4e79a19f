// The scene that a command works on: a scene file, a picture made by render, or just --seed.
#pragma once

#include "cli/command.h"
#include "scene/props.h"

typedef struct {
  Scene scene;  // with --seed, --size and --set applied
  char *name;   // to name outputs by: the file's name without folder or extension, or "halls"
  char *folder; // what the scene's file names are relative to: --assets, or the folder of the file
  int frame;    // the frame that a picture shows, or -1 when the input is not a picture
  cJSON *stamp; // the rest of what that picture remembers, or NULL
} Input;

// Reads the call's first operand or, when there is none, takes a view of the halls of its seed. Errors name
// the file. There is nothing to destroy after a failure.
bool input_load(Input *input, const Call *call, Error *error);
// The same without the search for a view, for commands that do not use the camera of a bare seed.
bool input_load_unaimed(Input *input, const Call *call, Error *error);
void input_destroy(Input *input);

// Reads the files of its props, and warns of any that is not the one that a picture was made from.
bool input_load_props(const Input *input, Props *props, Error *error);
