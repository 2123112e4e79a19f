// How the halls are drawn. A preset is nothing but values for the other fields.
#pragma once

#include <stdint.h>

#include "base/vector.h"

typedef struct {
  int preset;
  double spacing_mm; // between the lines of one family
  double outline_mm;
  double contrast;
  double exposure;          // stops
  Double3 light;            // towards the sun; any length
  uint8_t ink[3], paper[3]; // sRGB
  double grain;
} Style;
