// A scene's props, read from their files and ready to draw.
#pragma once

#include "mesh/mesh.h"
#include "scene/scene.h"

// One use of a shared mesh.
typedef struct {
  int prop; // into Scene.props
  int mesh; // into Props.meshes
  Double3 position;
  mat3s basis;       // a rotation, evenly scaled
  bool faces_camera; // its +Z is turned towards the eye, about its own Y
} Placement;

// Its basis, for an eye that lies in the direction `to_eye` from it.
mat3s placement_facing(const Placement *placement, vec3s to_eye);

// A file that was read, by which a picture can tell whether it is being made again from the same.
typedef struct {
  const char *name; // as the scene has it
  char hash[17];
} PropFile;

// All zeros is no props. Threads may share it once it is made.
typedef struct {
  ARRAY(Mesh) meshes;
  ARRAY(Placement) placements;
  ARRAY(PropFile) files;
  bool washed; // some vertex has a colour
} Props;

// File names are relative to `folder`. Errors name the prop. `scene` must outlive the props, and there is
// nothing to destroy after a failure.
bool props_load(Props *props, const Scene *scene, const char *folder, Error *error);
void props_destroy(Props *props);
