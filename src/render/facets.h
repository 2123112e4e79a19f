// The cameras of one tile: the main one and, under cubism, one for each cell that has something in it.
#pragma once

#include "base/index.h"
#include "render/viewer.h"
#include "scene/cells.h"

// A pixel's label has room for this many. Any further cells share the main camera.
enum { FACET_LIMIT = 1 << 15 };

typedef struct {
  Viewer viewer;
  CellManner manner;
} Facet;

typedef struct {
  ARRAY(Facet) list; // the main camera is the first
  Index places;      // of int: each cell's place in the list
  const Cubism *cubism;
  const Sheet *sheet;
  Moment moment;
  Rect area;
} Facets;

// Starts afresh with the main camera alone.
void facets_begin(Facets *facets, const Cubism *cubism, const Moment *moment, const Sheet *sheet, Rect area);
void facets_destroy(Facets *facets);

Facet facets_make(const Facets *facets, Int3 cell);

// A cell's place in the list, to which its facet is added if need be.
int facets_place(Facets *facets, Int3 cell, const Facet *facet);
