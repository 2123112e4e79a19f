// How the halls are drawn. A preset is nothing but values for the other fields. keys_style.c describes each.
#pragma once

#include <stdint.h>

#include "base/vector.h"

typedef enum { CROSSING_ACUTE, CROSSING_DIAGONAL, CROSSING_SQUARE, CROSSING_COUNT } Crossing;

typedef enum { SHADING_LIGHT, SHADING_SLOPE } Shading;

typedef struct {
  int preset;

  double spacing_mm, needle_mm, stroke_mm;
  int layers;
  int crossing; // a Crossing
  double layer_tone, cross_stroke, bundles, thinning;
  double irregularity, breaks, taper, swell, pressure, wobble, bite, flicks, crayon;

  double outline_mm, halo_mm, masonry;

  double contrast;
  double exposure; // stops
  Double3 light;   // towards the sun; any length
  double shadows, occlusion, mottle;

  int shading; // a Shading
  double steepness;
  Double3 up;
  double washes;
  uint8_t land[3], water[3], shade[3];

  uint8_t ink[3], paper[3]; // sRGB
  double grain, plate_tone;
} Style;
