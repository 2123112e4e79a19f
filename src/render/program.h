// Shader programs, built from the files of shaders/ that are compiled into the binary.
#pragma once

#include <epoxy/gl.h>

#include "base/error.h"

// `defines` is GLSL that precedes both stages. A line `#include "name"` is replaced by that file, once.
// Gives 0 on failure.
GLuint program_create(const char *vertex_name, const char *fragment_name, const char *defines, Error *error);

// The whole text of one stage. The caller frees it.
char *program_source(const char *name, const char *defines);
