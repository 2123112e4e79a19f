// The camera of a picture of things built square.
#pragma once

#include <cjson/cJSON.h>

#include "base/error.h"
#include "survey/vanishing.h"

// Pixels. Each number is NAN when it is not known.
typedef struct {
  double focal;
  double principal[2];
  bool free_principal; // otherwise one that is not known is the centre
} Hints;

// The axes are the world's X, Y and Z: Y is the nearest to upright, and of the others X runs most rightwards.
typedef struct {
  Pinhole camera;
  int width, height;
  double fov, pitch, roll; // degrees
} Calibration;

// Fails, with the reason, when the segments do not fix the camera.
bool calibrate(const Segments *segments, int width, int height, Hints hints, Calibration *calibration,
               Error *error);

// A scene of one frame, of the picture's size, seen through that camera from `eye`.
cJSON *calibration_scene(const Calibration *calibration, Double3 eye);

// Pales the picture and draws the segments on it: X red, Y green, Z blue, and the rest grey. Without a
// calibration all are grey. The caller frees the RGB pixels.
uint8_t *calibration_overlay(const Calibration *calibration, const Segments *segments, const uint8_t *gray,
                             int width, int height);
