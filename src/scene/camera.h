// The camera's path: its keys, and the smooth motion through them.
#pragma once

#include "base/memory.h"
#include "scene/projection.h"

// Radial, in metres from the eye. Both are infinite when there is none.
typedef struct {
  double start, end;
} Fog;

#define FOG_USUAL ((Fog){20, 34})
#define FOG_NONE ((Fog){INFINITY, INFINITY})
enum { FOG_LIMIT_M = 200 };

// The numbers that change along the path, each on a curve of its own.
enum { CHANNEL_COUNT = 11 };
typedef union {
  struct {
    Double3 position;
    Double3 light;
    Fog fog;     // zero where there is none
    double zoom; // see projection_view()
    double exposure;
    double cubism;
  };
  double raw[CHANNEL_COUNT];
} Channels;

typedef struct {
  // As written, with NAN for what was not.
  double time, fov, height;
  Double3 position, look_at, up;
  double quaternion[4];

  Channels value;                     // with the scene's own values in the gaps
  versors written_rotation, rotation; // before and after the projection aligns it

  // Filled by camera_prepare().
  double knot;    // the curves' parameter at this key
  double arrival; // when the camera gets here
  Channels slope;
  Double3 spin; // radians about each axis, for a unit of the parameter
} CameraKey;

typedef struct {
  double film_s, path_s;
} Retiming;

typedef enum { SPEED_KEYED, SPEED_CONSTANT } Speed;
typedef enum { EASE_NONE, EASE_IN, EASE_OUT, EASE_BOTH } Ease;

typedef struct {
  ARRAY(CameraKey) path;
  ARRAY(Retiming) retime;
  Speed speed;
  Ease ease;
  bool loop;
  Projection projection;
  Double3 up;
  double fov, height; // for keys that give none
  double scale;       // 200 for 1:200, or 0
  bool scale_bar;     // parallel projections only
  bool cut;           // the extent's walls that face the eye are taken away; parallel projections only
} Camera;

// Fits the curves to checked keys.
void camera_prepare(Camera *camera);

// The film's first and last times.
double camera_start(const Camera *camera);
double camera_end(const Camera *camera);

// Outside the film a loop goes round again, and any other path stands still.
Pose camera_at(const Camera *camera, double film_s, Channels *channels);
