// From pixels of a picture whose camera is known to places in the world. Pixel (0, 0) is the centre of the
// top left pixel.
#pragma once

#include "base/cube.h"
#include "scene/scene.h"

// Either a pixel on a plane, or a figure.
typedef struct {
  const char *name;  // may be NULL
  const char *plane; // such as "y=2.5"; NULL for a figure
  double pixel[2];
  double feet[2], head[2];
  Direction up;
  double height; // metres, from the feet to the top of the head
} Measurement;

// Gives an object with its "position" or, after an error, NULL. A figure also has "head_miss_px": how far
// from the measured head that of an upright person who stands there is drawn.
cJSON *lift(const ImageSettings *image, const View *view, const Measurement *measurement, Error *error);

// Gives a list of those, for a file of "points" and named "planes". An error names the point.
cJSON *lift_file(const ImageSettings *image, const View *view, const cJSON *file, Error *error);
