// Wavefront OBJ, with its materials in an MTL file beside it.
#pragma once

#include "base/error.h"
#include "mesh/mesh.h"

typedef struct ObjWriter ObjWriter;

// The MTL file's path: `path` with its extension changed, and with no spaces in its name, since OBJ has no
// way to quote them. The caller frees it.
char *obj_library_path(const char *path);

// Gives NULL after a failure.
ObjWriter *obj_open(const char *path, Error *error);

// Adds the mesh's fine version as one object, turned and scaled by `basis`, which does not mirror. Corners at
// one place become one vertex, so that solids are closed.
bool obj_add(ObjWriter *writer, const char *name, const Mesh *mesh, mat3s basis, Double3 origin,
             Error *error);

long obj_triangle_count(const ObjWriter *writer);

// The files appear only if `keep`. False if they did not.
bool obj_close(ObjWriter *writer, bool keep, Error *error);
