// Exact questions about what is drawn, put to the same triangles that the renderer is given.
#pragma once

#include "explore/atlas.h"
#include "scene/props.h"

typedef enum { THING_NONE, THING_WALL, THING_FEATURE, THING_PERSON, THING_PROP } Thing;

typedef struct {
  Thing thing;
  Id id;    // of a feature or a person; of a wall, only the hall
  int prop; // into the scene's props
  double distance;
  Double3 position, normal;
  Material material;
} Hit;

// It keeps the meshes of the last few halls, and is for one thread.
typedef struct Probe Probe;

// `props` may be NULL. Both must outlive it.
Probe *probe_create(const Scene *scene, const Props *props);
void probe_destroy(Probe *probe);

Atlas *probe_atlas(Probe *probe);

// What a frame shows at a place on the sheet, in pixels of the finished picture.
Hit probe_pixel(Probe *probe, int frame, double x, double y);

// Metres to the nearest stone or prop, which is 0 inside one, or to the nearest person; at most `reach`.
double probe_stone_distance(Probe *probe, Double3 point, double reach);
double probe_person_distance(Probe *probe, Double3 point, double time_s, double reach);
