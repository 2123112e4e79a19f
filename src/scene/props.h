// A scene's props, read from their files and ready to draw.
#pragma once

#include "mesh/mesh.h"
#include "scene/scene.h"

// One use of a shared mesh.
typedef struct {
  int mesh; // into Props.meshes
  Double3 position;
  mat3s basis;       // a rotation, evenly scaled
  bool faces_camera; // its +Z is turned towards the eye, about its own Y
} Placement;

// All zeros is no props. Threads may share it once it is made.
typedef struct {
  ARRAY(Mesh) meshes;
  ARRAY(Placement) placements;
  bool washed; // some vertex has a colour
} Props;
