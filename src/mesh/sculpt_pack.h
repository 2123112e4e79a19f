// Packs many boxes into few sculpt maps.
#pragma once

#include "mesh/sculpt.h"

typedef struct {
  Double3 low, high; // higher along every axis
} SculptBox;

typedef ARRAY(SculptBox) SculptBoxes;

typedef enum { SCULPT_GRID_4X256, SCULPT_GRID_32X32 } SculptGrid;

typedef struct {
  Image image; // eight-bit RGB, with each vertex as 2x2 pixels
  Stitching stitching;
  Double3 position, size; // of the box that its colours span
  int box_count;
  double largest_error; // the furthest that a face has moved, in metres
} SculptMap;

typedef ARRAY(SculptMap) SculptMaps;

// The least box that holds one or more.
SculptBox sculpt_bounds(const SculptBox *boxes, int count);

// Reorders the boxes, so that those which share a map lie close together and lose little to rounding.
SculptMaps sculpt_pack(SculptBoxes *boxes, SculptGrid grid);
void sculpt_maps_destroy(SculptMaps *maps);
