// The cut that opens a block of halls to a parallel view, like a model with its near walls taken away.
#pragma once

#include "mesh/cut.h"
#include "scene/scene.h"

// What is kept, in metres from `origin`. It has no planes when the scene has no cut. The walls that go are
// those that face the first frame's camera.
Region section_region(const Scene *scene, Double3 origin);

// Cuts the mesh of one hall, and drops what only the lost walls held up.
void section_cut(const Scene *scene, Int3 hall, Mesh *mesh);
