// The voxels that a mesh of one piece takes. It lies within its hall.
#pragma once

#include "mesh/mesh.h"
#include "world/voxels.h"

// Those whose centres are inside it. Its parts may overlap, and need not be quite closed.
void voxelise_inside(const Mesh *mesh, Voxels *voxels);

// Those that its surface passes through. A face on a voxel's side takes the voxel behind it, and
// one that stands less than half a voxel out from `stone` takes none, so that a floor can be walked on.
void voxelise_surface(const Mesh *mesh, const Voxels *stone, Voxels *voxels);
